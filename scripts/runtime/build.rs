//! Chooses the back end, and tells the games how to link it.
//!
//! The variable `TINY_BUILD` asks for a build to study: `symbols` links an
//! ordinary ELF file of the same code, and `no-panic` makes the link fail if
//! any path reaches the panic handler.

use std::env;

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn main() {
    println!("cargo::rerun-if-changed=link.ld");
    println!("cargo::rerun-if-env-changed=TINY_BUILD");
    println!("cargo::rustc-check-cfg=cfg(bare, no_panic)");

    let for_size: bool = matches!(variable("OPT_LEVEL").as_str(), "s" | "z");
    if !(for_size && variable("TARGET") == "x86_64-unknown-linux-gnu") {
        return;
    }
    let script: String = format!("-T{}/link.ld", variable("CARGO_MANIFEST_DIR"));
    let mut arguments: Vec<&str> =
        vec!["-nostartfiles", "-nostdlib", "-static", "-no-pie", "-Wl,--build-id=none", &script];
    if variable("TINY_BUILD") != "symbols" {
        arguments.push("-Wl,--oformat=binary");
    }
    if variable("TINY_BUILD") == "no-panic" {
        println!("cargo::rustc-cfg=no_panic");
    }
    println!("cargo::rustc-cfg=bare");
    // Tabs part the arguments, because the path may hold spaces.
    println!("cargo::metadata=link_args={}", arguments.join("\t"));
}
