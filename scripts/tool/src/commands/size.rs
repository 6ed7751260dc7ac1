use crate::arguments::Arguments;
use crate::build::Settings;
use crate::draw::{contest, size_table};
use crate::failure::{Result, fail};
use crate::figures::{self, Kind, ON_AARCH64, RECORD, Row};
use crate::measure::games::{self, Extent};
use crate::measure::{Measured, originals, users};
use crate::system;
use crate::workspace::{RECORDED_MACHINE, Workspace};
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "\
Usage: size.sh [--tsv] [--all] [--originals DIR]
       size.sh [--tsv] [OPTION...] FILE...

Builds the games in Rust and in C, and prints the contest: their executables'
bytes, their signatures' characters, and who wins.

  --all              Print every program and figure, with the compilers.
  --tsv              Print the figures as plain tab-separated numbers.
  --originals DIR    Measure the C originals that are in DIR, in place of their
                     recorded figures, and print them all.

FILE is your own .rs or .c file, or a Cargo project's folder. It is measured by
the same rules, and is built but never run. A file that uses tiny_runtime, or
includes tiny.h, is built on our runtime and header. The exit status is 1 if one
does not compile.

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
    let arguments = Arguments::parse(words, &OPTIONS)?;
    let workspace = Workspace::open(root)?;
    let measured = match arguments.operands.is_empty() {
        true => ours(&workspace, &arguments)?,
        false => theirs(&workspace, &arguments)?,
    };
    system::print(&if arguments.has("--tsv") {
        figures::tsv(&measured.rows)
    } else if arguments.operands.is_empty() && extent(&arguments) == Extent::Contest {
        the_contest(root, &measured.rows)?
    } else {
        size_table::draw(&measured.rows)
    })?;
    Ok(measured.compiled)
}

fn extent(arguments: &Arguments) -> Extent {
    if arguments.has("--all") {
        Extent::All
    } else if arguments.has("--tsv") || arguments.has("--originals") {
        Extent::Record
    } else {
        Extent::Contest
    }
}

/// Bytes for one machine say nothing against bytes for another.
fn the_contest(root: &Path, rows: &[Row]) -> Result<String> {
    let mut built = rows.iter().filter(|row| row.kind == Kind::Edition && row.size().is_some());
    if built.all(|row| row.machine() == RECORDED_MACHINE) {
        return Ok(contest::report(rows));
    }
    eprintln!(
        "The contest is for x86-64 Linux, so it is as recorded. --all has this build's sizes."
    );
    let record = figures::read(&root.join(RECORD))?;
    Ok(contest::report(&record.iter().map(Row::as_recorded).collect::<Vec<_>>()))
}

fn ours(workspace: &Workspace, arguments: &Arguments) -> Result<Measured> {
    for option in ["--against", "--cflags", "--rustflags"] {
        if arguments.has(option) {
            return fail(format!("{option} is for your own files, so name one; see --help"));
        }
    }
    let originals = match (arguments.value("--originals"), arguments.text("--encoding")) {
        (Some(folder), name) => originals::measure(workspace, folder.as_ref(), name.as_deref())?,
        (None, Some(_)) => return fail("--encoding needs a file to read; see --help"),
        (None, None) => originals::recorded(&workspace.root)?,
    };
    games::measure(workspace, &Settings::default(), originals, extent(arguments))
}

fn theirs(workspace: &Workspace, arguments: &Arguments) -> Result<Measured> {
    if arguments.has("--originals") {
        return fail("give either --originals or files, not both");
    }
    let rivals: Vec<Row> = match arguments.text("--against") {
        Some(word) => rivals(&workspace.root, &workspace.game(&word)?.name)?,
        None => Vec::new(),
    };
    let options: users::Options = users::Options {
        encoding: arguments.text("--encoding"),
        c_flags: arguments.words("--cflags"),
        rust_flags: arguments.words("--rustflags"),
    };
    let mut measured: Measured = users::measure(workspace, &arguments.operands, &options)?;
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
