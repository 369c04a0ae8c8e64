//! Compiles the interface's own C, and the program that the `reflect` target runs.

fn main() {
    let sources = ["../../capi/src/thread.c", "../../capi/src/file.c", "walk.c"];
    let include = "../../capi/include";
    for path in sources.iter().chain([&include]) {
        println!("cargo::rerun-if-changed={path}");
    }
    let mut build = cc::Build::new();
    build.include(include).files(sources).compile("nirpack_c");
}
