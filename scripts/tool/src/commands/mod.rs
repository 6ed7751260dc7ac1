//! One module for each script. A new one needs a line here, and a copy of any `scripts/*.sh`.

mod bench;
mod chart;
mod check;
mod dist;
mod explain;
mod ladder;
mod map;
mod new;
mod picture;
mod shave;
mod size;
mod tricks;

use crate::arguments::Arguments;
use crate::failure::{Result, fail};
use crate::system;
use crate::workspace::Workspace;
use std::ffi::OsString;
use std::path::Path;

/// Says whether every check passed.
type Run = fn(&Workspace, &Arguments) -> Result<bool>;

pub fn run(root: &Path, name: &str, words: &[OsString]) -> Result<bool> {
    let (help, run): (&str, Run) = match name {
        "bench" => (bench::HELP, bench::run),
        "chart" => (chart::HELP, chart::run),
        "check" => (check::HELP, check::run),
        "dist" => (dist::HELP, dist::run),
        "explain" => (explain::HELP, explain::run),
        "ladder" => (ladder::HELP, ladder::run),
        "map" => (map::HELP, map::run),
        "new" => (new::HELP, new::run),
        "picture" => (picture::HELP, picture::run),
        "shave" => (shave::HELP, shave::run),
        "size" => (size::HELP, size::run),
        "tricks" => (tricks::HELP, tricks::run),
        _ => return fail("the tool has no such command"),
    };
    let mut options = words.iter().take_while(|word| *word != "--");
    if options.any(|word| word == "-h" || word == "--help") {
        return system::print(help).map(|()| true);
    }
    run(&Workspace::open(root)?, &Arguments::parse(words, help)?)
}
