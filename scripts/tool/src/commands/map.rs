use super::explain;
use crate::arguments::Arguments;
use crate::draw::bytes::listing;
use crate::failure::Result;
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "\
Usage: map.sh GAME | FOLDER | FILE

Shows where an executable's bytes go, and its disassembly, with decimal offsets.
It takes what explain.sh takes, which shows the same by source line. GAME may
also be a full edition, such as othello-full. Code that lies in a header field
counts as code.
";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    explain::show(root, &Arguments::parse(words, &[])?, listing::map)
}
