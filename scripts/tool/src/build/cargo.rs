//! Release builds by Cargo, in folders apart from the user's own.

use super::compiler::File;
use super::program::{Attempt, Program, Refusal, Settings};
use crate::failure::{Result, fail};
use crate::json::Json;
use crate::subject::{Form, Subject};
use crate::system::{self, Scratch, is_installed};
use crate::workspace::{RUNTIME, Workspace, cargo, rustc_version};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

pub const AARCH64: &str = "aarch64-unknown-linux-gnu";
pub const AARCH64_GCC: &str = "aarch64-linux-gnu-gcc";

/// Builds a package's executable. A file on the runtime becomes the one executable of a package
/// that is set up as a game is.
pub fn attempt(subject: &Subject, settings: &Settings) -> Result<Attempt> {
    system::need(&["cc"])?;
    let (workspace, scratch) = (subject.workspace, Scratch::new()?);
    // Cargo starts here, which decides its settings and rustup's choice of compiler.
    let is_package = matches!(subject.form, Form::Package { .. });
    let root = if is_package { &subject.root } else { &workspace.root };
    // Cargo would take two projects of one name for the same, so each of a user's starts afresh.
    let target = if *root == workspace.root { &workspace.target } else { &scratch.0 };
    let target = target.join("measure").join(settings.folder);
    // Another run waits for this, or it could replace the executable before it is copied.
    system::make_folder(&target)?;
    let lock = system::at(&target, std::fs::File::create(target.join(".lock")))?;
    system::at(&target, lock.lock())?;

    // `cargo rustc` adds flags to the project's own, where RUSTFLAGS would replace them.
    let mut command = cargo(root);
    command.args(["rustc", "--quiet", "--release", "--color=never", "--message-format=json"]);
    command.arg("--target-dir").arg(&target).envs(settings.variables.iter().copied());
    command.args(settings.target.iter().map(|target| format!("--target={target}")));
    let linker = "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER";
    let is_wanted = settings.target.as_deref() == Some(AARCH64) || is_installed(AARCH64_GCC);
    if is_wanted && workspace.host != AARCH64 && std::env::var_os(linker).is_none() {
        system::need(&[AARCH64_GCC])?;
        command.env(linker, AARCH64_GCC);
    }
    match &subject.form {
        Form::Package { folder, features } => {
            command.args(["--bin", &subject.name, "--features", features]);
            run(command, root, &folder.join("Cargo.toml"), &settings.flags)
        }
        Form::Rust(source) | Form::C(source) => {
            let file = File::new(source, &settings.flags)?;
            // Cargo goes by a file's date, which moving another into its place need not advance.
            let mut hasher = DefaultHasher::new();
            (&file.path, &source.text).hash(&mut hasher);
            let name = format!("file_{:x}", hasher.finish());
            let package = target.join("file/Cargo.toml");
            system::write(&package, manifest(workspace, &name, &file.path)?)?;
            Ok(run(command, root, &package, file.flags)?.map_err(|refusal| {
                let errors = refusal.errors.replace(&*file.path.to_string_lossy(), &subject.name);
                Refusal { errors: errors.replace(&name, &subject.name), ..refusal }
            }))
        }
    }
}

fn run(mut cargo: Command, root: &Path, manifest: &Path, flags: &[String]) -> Result<Attempt> {
    let output = system::run(cargo.arg("--manifest-path").arg(manifest).arg("--").args(flags))?;
    let messages: Vec<Json> = system::text(&output.stdout).lines().map(Json::parse).collect();
    let build = [&["cargo".into()], flags].concat().join(" ");
    if !output.status.success() {
        let errors = (messages.iter().map(|said| &said["message"]))
            .filter(|message| message["level"].text() == "error")
            .map(|message| message["rendered"].text());
        let errors = errors.collect::<String>() + &system::text(&output.stderr);
        return Ok(Err(Refusal { build, errors }));
    }
    let paths = messages.iter().map(|said| said["executable"].text());
    let [executable] = paths.filter(|path| !path.is_empty()).collect::<Vec<_>>()[..] else {
        return fail("Cargo's settings name several targets; pick one with CARGO_BUILD_TARGET");
    };
    let compiler = rustc_version(root)? + &toolchain(&messages).unwrap_or_default();
    Program::copy_of(executable.as_ref(), build, compiler).map(Ok)
}

/// It has the games' profile and build script, and may use their libraries.
fn manifest(workspace: &Workspace, name: &str, main: &Path) -> Result<String> {
    let ours = system::read_text(&workspace.root.join("Cargo.toml"))?;
    let (_, rest) = ours.split_once("\n[profile.release]").ok_or("Cargo.toml has no profile")?;
    let mut text = format!(
        "[package]\nname = 'file'\nedition = '2024'\nbuild = {}\n[workspace]\n\
         [[bin]]\nname = '{name}'\npath = {}\n\
         [profile.release]{}\n\
         [dependencies]\ntiny-runtime.path = {}\n",
        quoted(&workspace.games[0].folder.join("build.rs")),
        quoted(main),
        rest.split("\n[").next().unwrap_or(rest),
        quoted(&workspace.root.join(RUNTIME)),
    );
    for game in &workspace.games {
        text += &format!("{}.path = {}\n", game.tiny(), quoted(&game.folder));
    }
    Ok(text)
}

/// A string of TOML.
fn quoted(path: &Path) -> String {
    let escaped = |letter: char| match letter.is_control() || "\"\\".contains(letter) {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    format!("\"{}\"", path.to_string_lossy().chars().map(escaped).collect::<String>())
}

/// Follows rustc's version: the target, and rustc's flags if it has any. Only a build script learns
/// what Cargo has made of its variables and configuration files, so the runtime's reports them.
fn toolchain(messages: &[Json]) -> Option<String> {
    let mut variables = messages.iter().flat_map(|said| said["env"].items());
    let report = variables.find(|pair| pair.holds("TINY_TOOLCHAIN"))?.items()[1].text();
    Some(format!(", {}", report.trim_end().replacen(' ', ", ", 1)))
}
