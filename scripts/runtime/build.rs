//! Chooses the back end, and tells the games how to link it.
//!
//! The variable `TINY_BUILD` asks for a build to study:
//!
//! - `symbols`: an ordinary ELF file of the same code, for `objdump` and `gdb`.
//! - `no-panic`: the link fails if any path reaches the panic handler.
//! - `hosted`: the hosted back end, whatever the profile.
//! - `unlinked`: the bare back end, with the link arguments left to the caller.

use std::env;

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn main() {
    println!("cargo::rerun-if-changed=link.ld");
    println!("cargo::rerun-if-env-changed=TINY_BUILD");
    println!("cargo::rustc-check-cfg=cfg(bare, no_panic)");

    let study: String = variable("TINY_BUILD");
    let for_size: bool = matches!(variable("OPT_LEVEL").as_str(), "s" | "z");
    if !for_size || variable("TARGET") != "x86_64-unknown-linux-gnu" || study == "hosted" {
        return;
    }
    println!("cargo::rustc-cfg=bare");
    let script: String = format!("-T{}/link.ld", variable("CARGO_MANIFEST_DIR"));
    let mut arguments: Vec<&str> =
        vec!["-nostartfiles", "-nostdlib", "-static", "-no-pie", "-Wl,--build-id=none", &script];
    match study.as_str() {
        "unlinked" => return,
        "symbols" => {}
        _ => arguments.push("-Wl,--oformat=binary"),
    }
    if study == "no-panic" {
        println!("cargo::rustc-cfg=no_panic");
    }
    // Tabs part the arguments, because the path may hold spaces.
    println!("cargo::metadata=link_args={}", arguments.join("\t"));
}
