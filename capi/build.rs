//! Compiles the C half of `src/system.rs`.

fn main() {
    println!("cargo::rerun-if-changed=src/system.c");
    cc::Build::new().file("src/system.c").compile("system");
}
