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

/// A package's manifest, build script and linker scripts, and all such files under its `src`.
pub fn sources(package: &Path) -> Vec<PathBuf> {
    let ends_in: fn(&Path, &str) -> bool = |path: &Path, ending: &str| {
        path.extension().is_some_and(|own: &std::ffi::OsStr| own == ending)
    };
    let mut files: Vec<PathBuf> = system::files_under(&package.join("src"));
    files.retain(|file: &PathBuf| ends_in(file, "rs") || ends_in(file, "ld"));
    for entry in std::fs::read_dir(package).into_iter().flatten().flatten() {
        let file: PathBuf = entry.path();
        if file.ends_with("Cargo.toml") || file.ends_with("build.rs") || ends_in(&file, "ld") {
            files.push(file);
        }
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
        let mut files: Vec<PathBuf> = sources(&folder_of(package));
        let main: PathBuf = target["src_path"].text().into();
        if !files.contains(&main) {
            files.push(main);
        }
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
