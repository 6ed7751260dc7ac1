//! Links the executables as the runtime asks.

fn main() {
    let argument = |index: u32| std::env::var(format!("DEP_TINY_RUNTIME_LINK_ARG_{index}")).ok();
    for argument in (0..).map_while(argument) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
