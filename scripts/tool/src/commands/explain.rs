use crate::arguments::Arguments;
use crate::draw::bytes::{listing, page};
use crate::failure::{Result, fail};
use crate::json::Json;
use crate::study::{Study, Subject};
use crate::system;
use crate::toolchain::Toolchain;
use crate::workspace::{Game, Workspace, metadata};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Usage: explain.sh [--tsv | --html] GAME
       explain.sh [--tsv | --html] FOLDER

Accounts for each byte of a tiny executable. It prints the source with the
bytes of each line in the margin, and a summary by function. GAME is reverse,
othello or g2048, and FOLDER is a project that new.sh made.

  --tsv   Print a row for each header field, instruction and text, in file
          order, with the columns offset, bytes, kind, source and meaning.
  --html  Print one page that has the bytes, the source and the disassembly
          side by side: explain.sh --html reverse > reverse.html

It is for x86-64 Linux, and needs binutils. It fails unless the code that it
studied is the shipped code, byte for byte.
";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let arguments: Arguments = Arguments::parse(words, &["--tsv", "--html"])?;
    let draw: fn(&Study) -> String = match (arguments.has("--tsv"), arguments.has("--html")) {
        (false, false) => listing::source,
        (true, false) => listing::tsv,
        (false, true) => page::draw,
        (true, true) => return fail("give either --tsv or --html, not both"),
    };
    let word: String = arguments.only("game or folder")?;
    let path: &Path = arguments.operands[0].as_ref();
    let ours: Workspace = Workspace::open(root)?;
    let folder: Option<PathBuf> =
        path.canonicalize().ok().filter(|folder: &PathBuf| folder.join("Cargo.toml").is_file());
    let study: Study = match (folder, ours.game(&word)) {
        (Some(folder), _) => project(&folder)?,
        (None, Ok(game)) => edition(&ours, &Toolchain::new(&ours, None)?, game, &word)?,
        (None, Err(_)) if path.exists() => return fail(format!("{word} has no Cargo.toml")),
        (None, Err(unknown)) => return fail(unknown.message + ", or a project's folder"),
    };
    system::print(&draw(&study)).map(|()| true)
}

/// The full edition if the word asks for it, and otherwise the tiny one.
pub fn edition(ours: &Workspace, toolchain: &Toolchain, game: &Game, word: &str) -> Result<Study> {
    let name: String = if word.contains("-full") { game.full() } else { game.tiny() };
    Study::of(&Subject::edition(ours, toolchain, game, &name)?)
}

fn project(folder: &Path) -> Result<Study> {
    let metadata: Json = metadata(folder)?;
    let workspace: Workspace = Workspace {
        root: metadata["workspace_root"].text().into(),
        target: metadata["target_directory"].text().into(),
        version: String::new(),
        host: String::new(),
        games: Vec::new(),
    };
    Study::of(&Subject::package(&workspace, &Toolchain::new(&workspace, None)?, folder, None)?)
}
