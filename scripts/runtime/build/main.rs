//! Decides between the bare and the hosted back end, and tells the games how to link.
//!
//! A release build for x86-64 or aarch64 Linux is bare if a trial program links
//! that way with the user's own compiler, flags and linker.
//!
//! The variable `TINY_BUILD` asks for a build to study:
//!
//! - `symbols`: an ordinary ELF file of the same code, for `objdump` and `gdb`.
//! - `no-panic`: the link fails if any path reaches the panic handler.
//! - `plain-header`: the 104-byte ELF header, even where the packed one would do.
//! - `hosted`: the hosted back end, whatever the profile.
//! - `unlinked`: the bare back end, with the link arguments left to the caller.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, io};

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// `rustc` as Cargo will run it.
fn rustc() -> Command {
    let mut command: Command = Command::new(variable("RUSTC"));
    command.args(["--target", &variable("TARGET"), "-Cpanic=abort", "-Copt-level=z"]);
    if let Ok(linker) = env::var("RUSTC_LINKER") {
        command.arg(format!("-Clinker={linker}"));
    }
    command.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    command
}

/// The linkers that can write a flat file, best first. A distribution's Rust may
/// lack the first.
fn linkers() -> [PathBuf; 3] {
    let printed: io::Result<Output> =
        Command::new(variable("RUSTC")).arg("--print=sysroot").output();
    let sysroot: Vec<u8> = printed.map(|output: Output| output.stdout).unwrap_or_default();
    let sysroot: PathBuf = String::from_utf8_lossy(&sysroot).trim_end().into();
    let own: PathBuf = sysroot.join("lib/rustlib").join(variable("HOST")).join("bin/rust-lld");
    [own, "ld.lld".into(), "ld.bfd".into()]
}

/// Sets `link.sh` up as the linker, and gives the arguments that make the C
/// compiler use it, whichever linker the user has chosen.
fn install(linker: &Path, study: &str) -> io::Result<Vec<String>> {
    let quoted = |text: &str| -> String { format!("'{}'", text.replace('\'', r"'\''")) };
    let folder: PathBuf = variable("OUT_DIR").into();
    let script: String = format!(
        "#!/bin/sh\nLINKER={} PROCESSOR={} TINY_BUILD={} exec /bin/sh {} \"$@\"\n",
        quoted(&linker.to_string_lossy()),
        variable("CARGO_CFG_TARGET_ARCH"),
        quoted(study),
        quoted(&(variable("CARGO_MANIFEST_DIR") + "/build/link.sh")),
    );
    // gcc looks for the first name before any other, and clang for the second.
    for name in ["real-ld", "ld.bfd"] {
        fs::write(folder.join(name), &script)?;
        #[cfg(unix)]
        fs::set_permissions(
            folder.join(name),
            std::os::unix::fs::PermissionsExt::from_mode(0o755),
        )?;
    }
    let mut arguments: Vec<String> = vec![format!("-B{}", folder.display()), "-fuse-ld=bfd".into()];
    // Only clang takes this option, and there it overrides the others.
    if variable("CARGO_ENCODED_RUSTFLAGS").contains("--ld-path=") {
        arguments.push(format!("--ld-path={}", folder.join("ld.bfd").display()));
    }
    Ok(arguments)
}

/// Links `trial.rs` bare. Gives the link arguments, or the first thing that went wrong.
fn trial(linker: &Path, study: &str) -> Result<Vec<String>, String> {
    let arguments: Vec<String> =
        install(linker, study).map_err(|error: io::Error| error.to_string())?;
    let program: PathBuf = Path::new(&variable("OUT_DIR")).join("trial");
    let mut command: Command = rustc();
    command.args(["--edition=2024", "--cap-lints=allow", "build/trial.rs", "-o"]).arg(&program);
    command.args(arguments.iter().map(|argument: &String| format!("-Clink-arg={argument}")));
    let output: Output = command.output().map_err(|error: io::Error| error.to_string())?;
    let messages: String = String::from_utf8_lossy(&output.stderr).into_owned();
    // Without a ready-made `core` there can be no trial: Cargo builds its own, or says what is missing.
    if output.status.success() || messages.contains("error[E0463]") {
        return Ok(arguments);
    }
    // A failed link is reported in general first, and then by the linker.
    let errors: Vec<&str> =
        messages.lines().filter_map(|line: &str| Some(line.split_once("error: ")?.1)).collect();
    let specific: Option<&&str> =
        errors.iter().find(|error: &&&str| !error.starts_with("linking with"));
    Err((*specific.or(errors.first()).unwrap_or(&"rustc failed")).to_owned())
}

/// The link arguments of a bare build, or why there can be none.
fn bare(study: &str) -> Result<Vec<String>, String> {
    let target: String = variable("TARGET");
    let known: bool = matches!(variable("CARGO_CFG_TARGET_ARCH").as_str(), "x86_64" | "aarch64")
        && variable("CARGO_CFG_TARGET_OS") == "linux"
        && variable("CARGO_CFG_TARGET_ENDIAN") == "little"
        && variable("CARGO_CFG_TARGET_POINTER_WIDTH") == "64";
    if !known {
        return Err(format!("there is no bare back end for {target}"));
    }
    if study == "unlinked" {
        return Ok(Vec::new());
    }
    let mut cause: Option<String> = None;
    for linker in linkers() {
        if Command::new(&linker).arg("--version").output().is_ok() {
            match trial(&linker, study) {
                Ok(arguments) => return Ok(arguments),
                Err(error) => cause = cause.or(Some(error)),
            }
        }
    }
    let cause: String = cause.unwrap_or("neither LLD nor GNU ld is installed".into());
    let flags: String = variable("CARGO_ENCODED_RUSTFLAGS").replace('\x1f', " ");
    Err(format!("a bare program does not link with the flags [{flags}]: {cause}"))
}

fn main() {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=src/tiny");
    println!("cargo::rerun-if-env-changed=TINY_BUILD");
    println!("cargo::rustc-check-cfg=cfg(bare, linked, no_panic)");
    // size.sh reads this from Cargo's messages.
    let flags: String = variable("CARGO_ENCODED_RUSTFLAGS").replace('\x1f', " ");
    println!("cargo::rustc-env=TINY_TOOLCHAIN={} {flags}", variable("TARGET"));

    let study: String = variable("TINY_BUILD");
    if variable("PROFILE") != "release" || study == "hosted" {
        return;
    }
    match bare(&study) {
        Err(cause) => println!("cargo::warning=the games are hosted, not tiny, because {cause}"),
        Ok(arguments) => {
            println!("cargo::rustc-cfg=bare");
            if !arguments.is_empty() {
                println!("cargo::rustc-cfg=linked");
            }
            if study == "no-panic" {
                println!("cargo::rustc-cfg=no_panic");
            }
            // Tabs part the arguments, because a path may hold spaces.
            println!("cargo::metadata=link_args={}", arguments.join("\t"));
        }
    }
}
