use super::explain;
use crate::arguments::Arguments;
use crate::draw::bytes::listing;
use crate::failure::Result;
use crate::study::Study;
use crate::system;
use crate::toolchain::Toolchain;
use crate::workspace::{Game, Workspace};
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "\
Usage: map.sh GAME

Shows where an executable's bytes go, and its disassembly. GAME is reverse,
othello or g2048, or an executable's name such as othello-full. Code that lies
in a header field counts as code. explain.sh shows the same by source line.
";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let word: String = Arguments::parse(words, &[])?.only("game")?;
    let workspace: Workspace = Workspace::open(root)?;
    let game: &Game = workspace.game(&word)?;
    let study: Study = explain::edition(&workspace, &Toolchain::native(&workspace)?, game, &word)?;
    system::print(&listing::map(&study)).map(|()| true)
}
