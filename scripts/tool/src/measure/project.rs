//! A user's Cargo project: a row for each executable of its release build.

use super::{Measured, attempt, executable, source};
use crate::failure::{Result, fail};
use crate::figures::Row;
use crate::json::Json;
use crate::release::{self, Built};
use crate::system::{self, Scratch};
use crate::toolchain::rustc_version;
use crate::workspace::{cargo, folder_of, metadata};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What the executable whose root is `main` is made of: its package's manifest, build script and
/// linker scripts, and all the Rust under `src` but the other executables'.
pub fn sources(package: &Path, main: &Path) -> Vec<PathBuf> {
    let bin: PathBuf = package.join("src/bin");
    let own_folder: Option<&Path> =
        main.parent().filter(|folder: &&Path| folder.parent() == Some(&bin));
    let mut files: Vec<PathBuf> = system::files_under(&package.join("src"));
    files.retain(|file: &PathBuf| {
        let is_of_an_executable: bool = file.starts_with(&bin) || file.ends_with("src/main.rs");
        let is_own: bool = own_folder.is_some_and(|folder: &Path| file.starts_with(folder));
        file.extension() == Some("rs".as_ref()) && (is_own || !is_of_an_executable)
    });
    for entry in std::fs::read_dir(package).into_iter().flatten().flatten() {
        let file: PathBuf = entry.path();
        if file.ends_with("Cargo.toml")
            || file.ends_with("build.rs")
            || file.extension() == Some("ld".as_ref())
        {
            files.push(file);
        }
    }
    if !files.iter().any(|file: &PathBuf| file == main) {
        files.push(main.into());
    }
    files
}

pub fn measure(
    row: &Row,
    folder: &Path,
    encoding: Option<&str>,
    flags: &[String],
    measured: &mut Measured,
) -> Result<()> {
    let metadata: Json = metadata(folder)?;
    let mut programs: Vec<(&Json, &Json)> = Vec::new();
    for package in metadata["packages"].items() {
        for target in package["targets"].items() {
            if metadata["workspace_default_members"].holds(package["id"].text())
                && target["kind"].holds("bin")
                && is_built_by_default(package, target)
            {
                programs.push((package, target));
            }
        }
    }
    if programs.is_empty() {
        return fail(format!("{} builds no executable", folder.display()));
    }
    let scratch: Scratch = Scratch::new()?;
    for &(package, target) in &programs {
        let name: &str = target["name"].text();
        let files: Vec<PathBuf> = sources(&folder_of(package), target["src_path"].text().as_ref());
        let mut row: Row = Row {
            build: [&["cargo".into()], flags].concat().join(" "),
            source: source::total(&files, encoding)?,
            compiler: rustc_version(folder)?,
            ..row.clone()
        };
        if programs.len() > 1 {
            row.program += &format!(" ({name})");
        }
        // `cargo rustc` adds flags to the project's own, where RUSTFLAGS would replace them.
        let mut command: Command = release::quietly(cargo(folder), "rustc");
        command.args(["--package", package["id"].text(), "--bin", name, "--target-dir"]);
        let built: Built = Built::attempt(command.arg(&scratch.0).arg("--").args(flags))?;
        if built.succeeded {
            row.executable = Some(executable::measure(&built.executable(name)?)?);
        } else {
            attempt::complain(&row, &built.report());
        }
        measured.add(vec![row]);
    }
    Ok(())
}

fn is_built_by_default(package: &Json, target: &Json) -> bool {
    let defaults: &Json = &package["features"]["default"];
    target["required-features"].items().iter().all(|feature: &Json| defaults.holds(feature.text()))
}
