use crate::arguments::Arguments;
use crate::build::Settings;
use crate::draw::bytes::{listing, page};
use crate::failure::{Result, fail};
use crate::study::Study;
use crate::subject::Subject;
use crate::system;
use crate::workspace::Workspace;

pub const HELP: &str = "\
Usage: explain.sh [--tsv | --html] GAME | FOLDER | FILE

Accounts for each byte of a tiny executable. It prints the source with the
bytes of each line in the margin, and a summary by function. GAME is reverse,
othello or g2048, FOLDER is a project that new.sh made, and FILE is a Rust file
that uses tiny_runtime, such as a lesson's before.rs.

  --tsv   Print a row for each header field, instruction and text, in file
          order, with the columns offset, bytes, kind, source and meaning.
  --html  Print one page that has the bytes, the source and the disassembly
          side by side: explain.sh --html reverse > reverse.html

Offsets are decimal. It is for x86-64 Linux, and needs binutils. It fails
unless the code that it studied is the shipped code, byte for byte.
";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    match (arguments.has("--tsv"), arguments.has("--html")) {
        (false, false) => show(workspace, arguments, listing::source),
        (true, false) => show(workspace, arguments, listing::tsv),
        (false, true) => show(workspace, arguments, page::draw),
        (true, true) => fail("give either --tsv or --html, not both"),
    }
}

/// Studies what the one operand names, and prints it.
pub fn show(
    workspace: &Workspace,
    arguments: &Arguments,
    draw: fn(&Study) -> String,
) -> Result<bool> {
    arguments.only("game, folder or file")?;
    let subject = Subject::named(workspace, &arguments.operands[0])?;
    system::print(&draw(&Study::of(&subject, &Settings::native(workspace))?)).map(|()| true)
}
