use crate::arguments::Arguments;
use crate::build::Settings;
use crate::draw::bytes::page;
use crate::failure::Result;
use crate::study::{Study, is_bare};
use crate::subject::Subject;
use crate::system::{self, Scratch, output};
use crate::workspace::{Workspace, machine};
use std::path::PathBuf;
use std::process::Command;

pub const HELP: &str = "\
Usage: dist.sh [--target TARGET] [FOLDER]

Makes a release archive of the six executables, a README, the licence and their
checksums in FOLDER, by default target/dist, and prints its path. The same
source and toolchain give the same archive. For x86-64 it also has each tiny
game's page from explain.sh --html.

  --target TARGET  Build for another machine, such as aarch64-unknown-linux-gnu.
                   By default it is the one that Cargo's settings name.
";

const REPRODUCIBLY: &str =
    "--sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let chosen = arguments.optional("folder")?.map(PathBuf::from);
    system::need(&["tar", "gzip", "sha256sum"])?;
    let settings = Settings { target: arguments.text("--target"), ..Settings::default() };

    let scratch = Scratch::new()?;
    let inside = scratch.0.join("files");
    system::write(&inside.join("README"), include_str!("dist.txt"))?;
    system::write(&inside.join("LICENSE"), system::read(&workspace.root.join("LICENSE"))?)?;
    let mut name = String::new();
    for game in &workspace.games {
        let [tiny, full] =
            [game.tiny(), game.full()].map(|its| Subject::edition(workspace, game, &its));
        full.build(&settings)?.keep(&inside.join(&full.name))?;
        let program = tiny.build(&settings)?;
        program.keep(&inside.join(&tiny.name))?;
        if is_bare(&system::read(&program.path)?) {
            let page = page::draw(&Study::of(&tiny, &settings)?);
            system::write(&inside.join(format!("{}.html", tiny.name)), page)?;
        }
        name = archive_name(&workspace.version, &program.compiler);
    }
    let files = system::files_under(&inside);
    let names = files.iter().filter_map(|file| file.file_name());
    let sums = output(Command::new("sha256sum").args(names).current_dir(&inside))?;
    system::write(&inside.join("SHA256SUMS"), sums)?;
    std::fs::rename(&inside, scratch.0.join(&name))?;

    let mut tar = Command::new("tar");
    tar.current_dir(&scratch.0).args(REPRODUCIBLY.split(' '));
    output(tar.args(["-I", "gzip -9n", "-cf", "archive", &name]))?;
    let archive = chosen.unwrap_or(workspace.target.join("dist")).join(name + ".tar.gz");
    system::write(&archive, system::read(&scratch.0.join("archive"))?)?;
    system::print(&format!("{}\n", archive.display())).map(|()| true)
}

fn archive_name(version: &str, compiler: &str) -> String {
    let libc = if compiler.contains("-musl") { "-musl" } else { "" };
    format!("tiny-games-{version}-{}{libc}", machine(compiler))
}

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
