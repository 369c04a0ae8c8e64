//! Compiles the C halves of `src/thread.rs` and `src/file.rs`.

fn main() {
    let file = cfg!(feature = "archive").then_some("src/file.c");
    let sources = ["src/thread.c"].into_iter().chain(file);
    let sources = sources.inspect(|source| println!("cargo::rerun-if-changed={source}"));
    cc::Build::new().files(sources).compile("nirpack_c");
}
