use crate::arguments::Arguments;
use crate::build::Settings;
use crate::draw::{contest, size_table};
use crate::failure::{Result, fail};
use crate::figures::{self, Kind, ORIGINALS, RECORD, Row};
use crate::measure::{self, games, originals};
use crate::subject::{Form, Subject};
use crate::system;
use crate::workspace::{Game, RECORDED_MACHINE, Workspace, machine};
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

FILE is your own .rs or .c file, a Cargo project's folder, or a game's name. It
is measured by the same rules, and is built but never run. A file that uses
tiny_runtime, or includes tiny.h, is built on our runtime and header. The exit
status is 1 if one does not compile.

  --against GAME     Compare with reverse, othello or g2048.
  --cflags FLAGS     Add these, parted by blanks, to each build of a C file.
  --rustflags FLAGS  The same for Rust.
  --encoding NAME    Read files that have no byte-order mark as NAME, which is
                     one of iconv's names, such as SHIFT_JIS. The default is UTF-8.
";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let (rows, rivals) = if !arguments.operands.is_empty() {
        theirs(workspace, arguments)?
    } else if ["--all", "--tsv", "--originals"].iter().any(|name| arguments.has(name)) {
        (games::measure(workspace, None, &ours(workspace, arguments)?)?, Vec::new())
    } else {
        return the_contest(workspace, ours(workspace, arguments)?);
    };
    let all = [&rows[..], &rivals].concat();
    let text =
        if arguments.has("--tsv") { figures::tsv(&rows, &all) } else { size_table::draw(&all) };
    system::print(&text).map(|()| measure::all_compiled(&rows))
}

/// Bytes for one machine say nothing against bytes for another.
fn the_contest(workspace: &Workspace, mut table: Vec<Row>) -> Result<bool> {
    table.retain(|row| !row.is_full() && !row.is_for_aarch64());
    let rows = if machine(&workspace.host) == RECORDED_MACHINE {
        games::measure(workspace, Some(&workspace.host), &table)?
    } else {
        eprintln!("The contest is for x86-64 Linux, so it is as recorded. --all measures here.");
        table.iter().map(Row::as_recorded).collect()
    };
    system::print(&contest::report(&rows)).map(|()| measure::all_compiled(&rows))
}

/// The rows of ours to measure.
fn ours(workspace: &Workspace, arguments: &Arguments) -> Result<Vec<Row>> {
    for option in ["--against", "--cflags", "--rustflags"] {
        if arguments.has(option) {
            return fail(format!("{option} is for your own files, so name one; see --help"));
        }
    }
    let originals = match (arguments.value("--originals"), arguments.text("--encoding")) {
        (Some(folder), name) => originals::measure(workspace, folder.as_ref(), name.as_deref())?,
        (None, Some(_)) => return fail("--encoding needs a file to read; see --help"),
        (None, None) => figures::read(&workspace.root.join(ORIGINALS))?,
    };
    let mut table = games::table(&workspace.root, &originals)?;
    if arguments.has("--all") {
        let plain = |game: &Game| Row::named(&game.name, &(game.tiny() + "/plain.rs"));
        table.extend(workspace.games.iter().map(plain));
    }
    Ok(table)
}

/// The user's rows, and those to compare them with.
fn theirs(workspace: &Workspace, arguments: &Arguments) -> Result<(Vec<Row>, Vec<Row>)> {
    if arguments.has("--originals") {
        return fail("give either --originals or files, not both");
    }
    let (game, rivals) = match arguments.text("--against") {
        Some(word) => {
            let game = &workspace.game(&word)?.name;
            (game.clone(), rivals(&workspace.root, game)?)
        }
        None => Default::default(),
    };
    let encoding = arguments.text("--encoding");
    let encoding = encoding.as_deref();
    // A mistake in the last name should not wait for the others' builds.
    let paths = &arguments.operands;
    let found = paths.iter().map(|path| Subject::all_named(workspace, path, encoding));
    let mut measured = Vec::new();
    for (path, subjects) in paths.iter().zip(found.collect::<Result<Vec<_>>>()?) {
        for subject in &subjects {
            let program = match subjects.len() {
                1 => path.display().to_string(),
                _ => format!("{} ({})", path.display(), subject.name),
            };
            let is_c = matches!(subject.form, Form::C(_));
            let flags = arguments.words(if is_c { "--cflags" } else { "--rustflags" });
            let source = subject.counts(encoding)?;
            let row = Row { game: game.clone(), program, source, ..Row::default() };
            let settings = Settings { flags, ..Settings::default() };
            measured.extend(measure::rows(&row, subject.attempts(&settings)?)?);
        }
    }
    Ok((measured, rivals))
}

/// From the record: a game's original, and then our signatures and tiny editions.
fn rivals(root: &Path, game: &str) -> Result<Vec<Row>> {
    let record = figures::read(&root.join(RECORD))?;
    let ours = record.iter().filter(|row| row.game == game && row.kind != Kind::Original);
    let ours = ours.filter(|row| !row.is_full() && !row.is_for_aarch64());
    let original = figures::original(&record, game, false);
    Ok(original.into_iter().chain(ours).map(Row::as_recorded).collect())
}
