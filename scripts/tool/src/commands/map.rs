use super::explain;
use crate::arguments::Arguments;
use crate::draw::bytes::listing;
use crate::failure::Result;
use crate::workspace::Workspace;

pub const HELP: &str = "\
Usage: map.sh GAME | FOLDER | FILE

Shows where an executable's bytes go, and its disassembly, with decimal offsets.
It takes what explain.sh takes, which shows the same by source line. GAME may
also be a full edition, such as othello-full. Code that lies in a header field
counts as code.
";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    explain::show(workspace, arguments, listing::map)
}
