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

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The programs that Cargo puts before `rustc`, outermost first.
const WRAPPERS: [&str; 2] = ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER"];

fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

/// The user's flags for `rustc`, as one line.
fn flags() -> String {
    variable("CARGO_ENCODED_RUSTFLAGS").replace(['\x1f', '\n'], " ")
}

/// `rustc` as Cargo starts it.
fn rustc() -> Command {
    let names = WRAPPERS.into_iter().chain(["RUSTC"]);
    let mut programs = names.filter_map(env::var_os).filter(|program| !program.is_empty());
    let mut command = Command::new(programs.next().expect("Cargo sets RUSTC"));
    command.args(programs);
    command
}

/// Asks Cargo to run this script again when `path` changes, or is no longer there.
fn watch(path: &str) {
    println!("cargo::rerun-if-changed={}", path.replace('\n', " "));
}

/// The installed linkers that can write a flat file, best first. A distribution's
/// Rust may lack its own.
fn linkers() -> Result<Vec<String>> {
    let sysroot = rustc().arg("--print=sysroot").output()?.stdout;
    let sysroot = String::from_utf8_lossy(&sysroot);
    let own = format!("{}/lib/rustlib/{}/bin/rust-lld", sysroot.trim_end(), variable("HOST"));
    if Path::new(&own).exists() {
        watch(&own);
    }
    let installed = |linker: &String| Command::new(linker).arg("--version").output().is_ok();
    Ok([own, "ld.lld".into(), "ld.bfd".into()].into_iter().filter(installed).collect())
}

/// Sets `link.sh` up to run `linker`, and gives the arguments that make the C
/// compiler use it, whichever linker the user has chosen.
fn install(linker: &str) -> Result<Vec<String>> {
    let folder = env::var("OUT_DIR").ok().filter(|folder| !folder.contains('\n'));
    let folder = folder.ok_or("the target folder's path is not one line of UTF-8")?;
    let quoted = |text: &str| format!("'{}'", text.replace('\'', r"'\''"));
    let script = format!(
        "#!/bin/sh\nLINKER={} PROCESSOR={} TINY_BUILD={} exec /bin/sh {} \"$@\"\n",
        quoted(linker),
        variable("CARGO_CFG_TARGET_ARCH"),
        quoted(&variable("TINY_BUILD")),
        quoted(&(variable("CARGO_MANIFEST_DIR") + "/build/link.sh")),
    );
    // gcc looks for the first name before any other, and clang for the second.
    for name in ["real-ld", "ld.bfd"] {
        let path = Path::new(&folder).join(name);
        fs::write(&path, &script)?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    let mut arguments = vec![format!("-B{folder}"), "-fuse-ld=bfd".into()];
    // Only clang takes this option, and there it overrides the others.
    if flags().contains("--ld-path=") {
        arguments.push(format!("--ld-path={folder}/ld.bfd"));
    }
    Ok(arguments)
}

/// Links `trial.rs` bare with `linker`. Gives the link arguments that did it.
fn trial(linker: &str) -> Result<Vec<String>> {
    let arguments = install(linker)?;
    let mut command = rustc();
    command.args(["build/trial.rs", "--edition=2024", "--cap-lints=allow"]);
    command.args(["--target", &variable("TARGET"), "--out-dir", &variable("OUT_DIR")]);
    command.args(["-Cpanic=abort", "-Copt-level=z"]);
    // Cargo does not say how the profile stores debug information, so try the hardest way.
    if variable("DEBUG") == "true" {
        command.args(["-Cdebuginfo=1", "-Csplit-debuginfo=packed"]);
    }
    command.args(env::var("RUSTC_LINKER").map(|driver| format!("-Clinker={driver}")));
    command.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    command.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    let output = command.output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    // Without a ready-made `core` there can be no trial: Cargo builds its own, or says what is missing.
    if output.status.success() || messages.contains("error[E0463]") {
        return Ok(arguments);
    }
    // A failed link is reported in general first, and then by the linker.
    let errors = messages.lines().filter_map(|line| Some(line.split_once("error: ")?.1));
    let cause = errors.min_by_key(|error| error.starts_with("linking with"));
    let cause = cause.unwrap_or("rustc failed");
    Err(format!("a bare program does not link with the flags [{}]: {cause}", flags()).into())
}

/// The link arguments of a bare build, or why there can be none.
fn bare() -> Result<Vec<String>> {
    let known = matches!(variable("CARGO_CFG_TARGET_ARCH").as_str(), "x86_64" | "aarch64")
        && variable("CARGO_CFG_TARGET_OS") == "linux"
        && variable("CARGO_CFG_TARGET_ENDIAN") == "little"
        && variable("CARGO_CFG_TARGET_POINTER_WIDTH") == "64";
    if !known {
        return Err(format!("there is no bare back end for {}", variable("TARGET")).into());
    }
    if variable("TINY_BUILD") == "unlinked" {
        return Ok(Vec::new());
    }

    // The link names the sources and the target folder by their full paths, so this
    // script must run again when either has moved. Its own executable is in the second.
    watch(&(variable("CARGO_MANIFEST_DIR") + "/build"));
    watch(&(variable("CARGO_MANIFEST_DIR") + "/src/tiny"));
    watch(&env::current_exe()?.to_string_lossy());
    for name in WRAPPERS {
        println!("cargo::rerun-if-env-changed={name}");
    }

    let mut first_error = None;
    for linker in linkers()? {
        match trial(&linker) {
            Ok(arguments) => return Ok(arguments),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or("neither LLD nor GNU ld is installed".into()))
}

fn main() {
    println!("cargo::rerun-if-env-changed=TINY_BUILD");
    println!("cargo::rustc-check-cfg=cfg(bare, linked, no_panic)");
    // size.sh reads this from Cargo's messages.
    println!("cargo::rustc-env=TINY_TOOLCHAIN={} {}", variable("TARGET"), flags());

    let study = variable("TINY_BUILD");
    if variable("PROFILE") != "release" || study == "hosted" {
        return;
    }
    match bare() {
        Err(cause) => println!("cargo::warning=the games are hosted, not tiny, because {cause}"),
        Ok(arguments) => {
            println!("cargo::rustc-cfg=bare");
            if study != "unlinked" {
                println!("cargo::rustc-cfg=linked");
            }
            if study == "no-panic" {
                println!("cargo::rustc-cfg=no_panic");
            }
            // One key for each argument, because a path may hold any separator.
            for (index, argument) in arguments.iter().enumerate() {
                println!("cargo::metadata=link_arg_{index}={argument}");
            }
        }
    }
}
