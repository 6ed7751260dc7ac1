use crate::arguments::Arguments;
use crate::draw::markdown;
use crate::draw::text::{figure, grouped};
use crate::failure::Result;
use crate::figures::{self, RECORD, Row};
use crate::limits;
use crate::measure::source::Source;
use crate::release;
use crate::system;
use crate::toolchain::Toolchain;
use crate::workspace::{Game, Workspace, cargo};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const HELP: &str = "\
Usage: shave.sh GAME

Builds the tiny edition of reverse, othello or g2048, and prints its bytes and
its signature's characters against the record. Then it runs a quick test of the
play of both. The exit status is 1 if that fails.
";

/// The tests of the game's harness that are run.
const QUICK: [&str; 4] = ["tiny::", "sig::", "--skip", "long::"];

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let word: String = Arguments::parse(words, &[])?.only("game")?;
    let workspace: Workspace = Workspace::open(root)?;
    let game: &Game = workspace.game(&word)?;
    let toolchain: Toolchain = Toolchain::native(&workspace)?;
    let name: String = game.tiny();
    let built: PathBuf = release::games(&workspace, &toolchain, Some(&name))?.executable(&name)?;

    let record: Vec<Row> = figures::read(&root.join(RECORD))?;
    let row: Row = Row {
        build: "cargo".into(),
        compiler: toolchain.describe(root)?,
        ..Row::named(&game.name, &name)
    };
    let was: Option<&Row> = limits::counterpart(&record, &row);
    let signature: String = format!("{name}/sig.rs");
    let characters: Option<u64> = Source::read(&root.join(&signature), None)?.counts().characters;
    system::print(&markdown::table(&[
        ["program", "now", "record", "change"].map(String::from),
        line(
            &format!("{name}, bytes"),
            system::read(&built)?.len() as u64,
            was.and_then(Row::size),
        ),
        line(
            &format!("{signature}, characters"),
            characters.unwrap_or(0),
            figures::find(&record, &signature).and_then(|was: &Row| was.source.characters),
        ),
    ]))?;
    if let Some(was) = was.filter(|was: &&Row| was.compiler != row.compiler) {
        system::print(&format!("The record is for another toolchain: {}.\n", was.compiler))?;
    }

    let mut test: Command = cargo(root);
    test.args(["test", "--quiet", "--package", &name, "--test", "play"]);
    toolchain.select(&mut test)?;
    test.env("GAMES_DIR", built.with_file_name("")).env_remove("GAMES_RUNNER");
    let output: Output = system::run(test.arg("--").args(QUICK))?;
    let said: String = system::text(&[output.stdout, output.stderr].concat());
    let passed: Option<u64> = (said.split_once("test result: ok. "))
        .and_then(|(_, after): (&str, &str)| after.split(' ').next()?.parse().ok());
    if let (true, Some(count @ 1..)) = (output.status.success(), passed) {
        system::print(&format!("It plays: {count} quick tests passed.\n")).map(|()| true)
    } else {
        eprintln!("{said}{name} or its signature does not play right.");
        Ok(false)
    }
}

fn line(name: &str, now: u64, recorded: Option<u64>) -> [String; 4] {
    let change: Option<String> = recorded.map(|was: u64| format!("{:+}", now as i64 - was as i64));
    [name.into(), grouped(now), figure(recorded), change.unwrap_or_default()]
}
