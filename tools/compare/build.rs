//! Links SMOL-V in, if `SMOLV` names the folder of its source.

use std::env;
use std::path::Path;

const BRIDGE: &str = "src/peers/smolv.cpp";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(smolv)");
    println!("cargo::rerun-if-env-changed=SMOLV");
    let Some(folder) = env::var_os("SMOLV").filter(|folder| !folder.is_empty()) else {
        return;
    };
    let folder = Path::new(&folder);
    let source = folder.join("smolv.cpp");
    if !source.is_file() {
        println!("cargo::error=no {source:?}: SMOLV must be the absolute path of its folder");
        return;
    }
    for input in [Path::new(BRIDGE), &source, &folder.join("smolv.h")] {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    cc::Build::new()
        .cpp(true)
        .define("NDEBUG", None)
        .warnings(false)
        .include(folder)
        .files([Path::new(BRIDGE), &source])
        .compile("smolv");
    println!("cargo::rustc-cfg=smolv");
}
