//! Links the executables as the runtime asks.

fn main() {
    let arguments: String = std::env::var("DEP_TINY_RUNTIME_LINK_ARGS").unwrap_or_default();
    for argument in arguments.split_terminator('\t') {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
