//! The program to study, and its two builds.

use crate::failure::{Result, fail};
use crate::json::Json;
use crate::release::{self, Built};
use crate::toolchain::{Toolchain, machine};
use crate::workspace::{Game, Workspace, folder_of, metadata};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Subject<'a> {
    pub workspace: &'a Workspace,
    toolchain: &'a Toolchain,
    /// The executable's.
    pub name: String,
    pub main: PathBuf,
    pub runtime: PathBuf,
    /// What tells Cargo to build it.
    selection: Vec<String>,
}

impl<'a> Subject<'a> {
    /// One edition of one of our games.
    pub fn edition(
        workspace: &'a Workspace,
        toolchain: &'a Toolchain,
        game: &Game,
        name: &str,
    ) -> Result<Self> {
        let mut subject: Self = Self::package(workspace, toolchain, &game.folder, Some(name))?;
        subject.selection = vec![
            format!("--package={}", game.tiny()),
            "--features=full".into(),
            format!("--bin={name}"),
        ];
        Ok(subject)
    }

    /// The package in a folder: its executable of that name, or the one that `cargo run` starts.
    pub fn package(
        workspace: &'a Workspace,
        toolchain: &'a Toolchain,
        folder: &Path,
        name: Option<&str>,
    ) -> Result<Self> {
        if machine(&toolchain.target) != "x86_64-linux" {
            let target: &str = &toolchain.target;
            return fail(format!(
                "this reads x86-64 Linux code only, and the build is for {target}"
            ));
        }
        let metadata: Json = metadata(folder)?;
        let Some(package) = metadata["packages"]
            .items()
            .iter()
            .find(|package: &&Json| folder_of(package) == folder)
        else {
            return fail(format!("{} is a workspace; name one of its packages", folder.display()));
        };
        let name: &str = name.unwrap_or(package["default_run"].text());
        let programs: Vec<&Json> = (package["targets"].items().iter())
            .filter(|target: &&Json| target["kind"].holds("bin"))
            .filter(|target: &&Json| name.is_empty() || target["name"].text() == name)
            .collect();
        let [program] = programs[..] else {
            let folder: std::path::Display = folder.display();
            return fail(format!("{folder} needs one executable, or a default-run among several"));
        };
        let Some(runtime) = (package["dependencies"].items().iter())
            .find(|dependency: &&Json| dependency["name"].text() == "tiny-runtime")
            .map(|dependency: &Json| dependency["path"].text())
            .filter(|path: &&str| !path.is_empty())
        else {
            let folder: std::path::Display = folder.display();
            return fail(format!(
                "{folder} has no copy of tiny-runtime; new.sh makes one that has"
            ));
        };
        let name: String = program["name"].text().into();
        let selection: Vec<String> =
            vec![format!("--package={}", package["id"].text()), format!("--bin={name}")];
        let main: PathBuf = program["src_path"].text().into();
        Ok(Self { workspace, toolchain, name, main, runtime: runtime.into(), selection })
    }

    fn build_in(&self, folder: &str, variables: &[(&str, &str)]) -> Result<PathBuf> {
        let mut command: Command =
            release::command(self.workspace, self.toolchain, "rustc", folder)?;
        command.args(&self.selection).envs(variables.iter().copied());
        if !variables.is_empty() {
            command.args(["--", "-Cllvm-args=-use-unknown-locations=Enable"]);
        }
        Built::by(&mut command)?.executable(&self.name)
    }

    /// The executable as users get it.
    pub fn build(&self) -> Result<PathBuf> {
        self.build_in("measure", &[])
    }

    pub fn build_with_symbols(&self) -> Result<PathBuf> {
        let variables: [(&str, &str); 4] = [
            ("TINY_BUILD", "symbols"),
            ("CARGO_PROFILE_RELEASE_STRIP", "false"),
            ("CARGO_PROFILE_RELEASE_DEBUG", "limited"),
            ("CARGO_PROFILE_RELEASE_SPLIT_DEBUGINFO", "off"),
        ];
        self.build_in("symbols", &variables)
    }
}
