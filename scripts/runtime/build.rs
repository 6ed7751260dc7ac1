//! Chooses the back end, and tells the games how to link it.

use std::env;

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn main() {
    println!("cargo::rerun-if-changed=link.ld");
    println!("cargo::rustc-check-cfg=cfg(bare)");

    let for_size: bool = matches!(variable("OPT_LEVEL").as_str(), "s" | "z");
    if !(for_size && variable("TARGET") == "x86_64-unknown-linux-gnu") {
        return;
    }
    let script: String = format!("-T{}/link.ld", variable("CARGO_MANIFEST_DIR"));
    let arguments: [&str; 7] = [
        "-nostartfiles",
        "-nostdlib",
        "-static",
        "-no-pie",
        "-Wl,--build-id=none",
        "-Wl,--oformat=binary",
        &script,
    ];
    println!("cargo::rustc-cfg=bare");
    // Tabs part the arguments, because the path may hold spaces.
    println!("cargo::metadata=link_args={}", arguments.join("\t"));
}
