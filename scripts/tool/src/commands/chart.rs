use crate::arguments::Arguments;
use crate::draw::chart;
use crate::failure::{Result, fail};
use crate::figures::{self, RECORD};
use crate::system;
use crate::workspace::Workspace;
use std::path::PathBuf;

pub const HELP: &str = "\
Usage: chart.sh [FILE]

Prints an SVG chart of the contest: C against Rust, in bytes and characters.
FILE holds the output of size.sh --tsv; by default it is the record,
scripts/data/sizes.tsv.
";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let file = arguments.optional("file")?.map_or(workspace.root.join(RECORD), PathBuf::from);
    if !file.exists() {
        return fail(format!("there is no file called {}", file.display()));
    }
    match chart::draw(&figures::read(&file)?) {
        Some(picture) => system::print(&picture).map(|()| true),
        None => fail(format!("{} has no game's figures", file.display())),
    }
}
