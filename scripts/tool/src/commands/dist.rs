use crate::arguments::Arguments;
use crate::draw::bytes::page;
use crate::failure::Result;
use crate::release::{self, Built};
use crate::study::{Study, Subject, is_bare};
use crate::system::{self, Scratch, output};
use crate::toolchain::{Toolchain, machine};
use crate::workspace::{Game, Workspace};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const HELP: &str = "\
Usage: dist.sh [--target TARGET] [FOLDER]

Makes a release archive of the six executables, the licence and their
checksums in FOLDER, by default target/dist, and prints its path. The same
source and toolchain give the same archive. For x86-64 it also has each tiny
game's page from explain.sh --html.

  --target TARGET  Build for another machine, such as aarch64-unknown-linux-gnu.
                   By default it is the one that Cargo's settings name.
";

const REPRODUCIBLY: &str =
    "--sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let arguments: Arguments = Arguments::parse(words, &["--target a target"])?;
    let chosen: Option<PathBuf> = arguments.optional("folder")?.map(PathBuf::from);
    system::need(&["tar", "gzip", "sha256sum"])?;
    let workspace: Workspace = Workspace::open(root)?;
    let toolchain: Toolchain = Toolchain::new(&workspace, arguments.text("--target").as_deref())?;
    let built: Built = release::games(&workspace, &toolchain, None)?;

    let name: String = archive_name(&workspace.version, &toolchain.target);
    let scratch: Scratch = Scratch::new()?;
    let inside: PathBuf = scratch.0.join(&name);
    system::make_folder(&inside)?;
    let mut files: Vec<PathBuf> = vec![root.join("LICENSE")];
    for edition in workspace.games.iter().flat_map(|game: &Game| [game.tiny(), game.full()]) {
        files.push(built.executable(&edition)?);
    }
    let mut names: Vec<OsString> = Vec::new();
    for file in &files {
        let own: OsString = file.file_name().unwrap_or_default().into();
        system::at(file, std::fs::copy(file, inside.join(&own)))?;
        names.push(own);
    }
    for game in &workspace.games {
        if is_bare(&system::read(&built.executable(&game.tiny())?)?) {
            let subject: Subject = Subject::edition(&workspace, &toolchain, game, &game.tiny())?;
            let own: String = format!("{}.html", game.tiny());
            system::write(&inside.join(&own), page::draw(&Study::of(&subject)?))?;
            names.push(own.into());
        }
    }
    names.sort();
    let sums: String = output(Command::new("sha256sum").args(names).current_dir(&inside))?;
    system::write(&inside.join("SHA256SUMS"), sums)?;

    let mut tar: Command = Command::new("tar");
    output(
        tar.current_dir(&scratch.0).args(REPRODUCIBLY.split(' ')).args(["-cf", "all.tar", &name]),
    )?;
    output(Command::new("gzip").current_dir(&scratch.0).args(["-9n", "all.tar"]))?;
    let archive: PathBuf = chosen.unwrap_or(workspace.target.join("dist")).join(name + ".tar.gz");
    system::write(&archive, system::read(&scratch.0.join("all.tar.gz"))?)?;
    system::print(&format!("{}\n", archive.display())).map(|()| true)
}

fn archive_name(version: &str, target: &str) -> String {
    let libc: &str = if target.contains("-musl") { "-musl" } else { "" };
    format!("tiny-games-{version}-{}{libc}", machine(target))
}

#[cfg(test)]
mod tests {
    use super::archive_name;

    #[test]
    fn an_archive_is_named_after_its_target() {
        for (target, name) in [
            ("x86_64-unknown-linux-gnu", "tiny-games-1.2-x86_64-linux"),
            ("x86_64-unknown-linux-musl", "tiny-games-1.2-x86_64-linux-musl"),
            ("aarch64-unknown-linux-gnu", "tiny-games-1.2-aarch64-linux"),
        ] {
            assert_eq!(archive_name("1.2", target), name);
        }
    }
}
