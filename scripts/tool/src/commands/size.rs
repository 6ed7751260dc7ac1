use crate::arguments::Arguments;
use crate::draw::size_table;
use crate::failure::{Result, fail};
use crate::figures::{self, Kind, ON_AARCH64, RECORD, Row};
use crate::measure::{Measured, games, originals, users};
use crate::system;
use crate::toolchain::Toolchain;
use crate::workspace::Workspace;
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "\
Usage: size.sh [--tsv] [--all] [--originals DIR]
       size.sh [--tsv] [OPTION...] FILE...

Builds the games and their twins in C, and prints their characters and
executable bytes beside those of the C originals.

  --tsv              Print every figure, as plain tab-separated numbers.
  --all              Print every row and figure in the table too.
  --originals DIR    Measure the C originals that are in DIR, in place of their
                     recorded figures.

FILE is your own .rs or .c file, or a Cargo project's folder. It is measured by
the same rules, and is built but never run. The exit status is 1 if one does not
compile.

  --against GAME     Compare with reverse, othello or g2048.
  --cflags FLAGS     Add these, parted by blanks, to each build of a C file.
  --rustflags FLAGS  The same for Rust.
  --encoding NAME    Read files that have no byte-order mark as NAME, which is
                     one of iconv's names, such as SHIFT_JIS. The default is UTF-8.
";

const OPTIONS: [&str; 7] = [
    "--tsv",
    "--all",
    "--originals a folder",
    "--against a game",
    "--cflags some flags",
    "--rustflags some flags",
    "--encoding a name",
];

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let arguments: Arguments = Arguments::parse(words, &OPTIONS)?;
    let measured: Measured = if arguments.operands.is_empty() {
        ours(root, &arguments)?
    } else {
        theirs(root, &arguments)?
    };
    system::print(&match arguments.has("--tsv") {
        true => figures::tsv(&measured.rows),
        false => size_table::draw(&measured.rows, arguments.has("--all")),
    })?;
    Ok(measured.compiled)
}

fn ours(root: &Path, arguments: &Arguments) -> Result<Measured> {
    for option in ["--against", "--cflags", "--rustflags"] {
        if arguments.has(option) {
            return fail(format!("{option} is for your own files, so name one; see --help"));
        }
    }
    let originals: Measured = match (arguments.value("--originals"), arguments.text("--encoding")) {
        (Some(folder), encoding) => originals::measure(root, folder.as_ref(), encoding.as_deref())?,
        (None, Some(_)) => return fail("--encoding needs a file to read; see --help"),
        (None, None) => originals::recorded(root)?,
    };
    let workspace: Workspace = Workspace::open(root)?;
    games::measure(&workspace, &Toolchain::new(&workspace, None)?, originals)
}

fn theirs(root: &Path, arguments: &Arguments) -> Result<Measured> {
    if arguments.has("--originals") {
        return fail("give either --originals or files, not both");
    }
    let rivals: Vec<Row> = match arguments.text("--against") {
        Some(word) => rivals(root, &Workspace::open(root)?.game(&word)?.name)?,
        None => Vec::new(),
    };
    let options: users::Options = users::Options {
        encoding: arguments.text("--encoding"),
        c_flags: arguments.words("--cflags"),
        rust_flags: arguments.words("--rustflags"),
    };
    let mut measured: Measured = users::measure(&arguments.operands, &options)?;
    if let Some(original) = rivals.first() {
        for row in &mut measured.rows {
            row.game.clone_from(&original.game);
            row.compare_with(original);
        }
    }
    if !arguments.has("--tsv") {
        measured.rows.extend(rivals);
    }
    Ok(measured)
}

/// From the record: a game's original, and then our signatures and tiny editions.
fn rivals(root: &Path, game: &str) -> Result<Vec<Row>> {
    let record: Vec<Row> = figures::read(&root.join(RECORD))?;
    let ours: Vec<&Row> = (record.iter())
        .filter(|row: &&Row| row.game == game && row.kind != Kind::Original)
        .filter(|row: &&Row| !row.is_full() && !row.program.ends_with(ON_AARCH64))
        .collect();
    let Some(original) = figures::original(&record, game, false) else {
        return fail(format!("{RECORD} has no original for {game}"));
    };
    Ok([original].into_iter().chain(ours).map(Row::as_recorded).collect())
}
