use crate::arguments::Arguments;
use crate::build::{Program, Settings};
use crate::draw::markdown;
use crate::draw::text::{figure, grouped};
use crate::failure::{Result, fail};
use crate::figures::{self, RECORD, Row, STOCK_C, STOCK_RUST};
use crate::judge::{self, Extent};
use crate::limits;
use crate::subject::{Form, Subject};
use crate::system;
use crate::workspace::{Game, Workspace};

pub const HELP: &str = "\
Usage: shave.sh GAME [FILE]

Judges an entry for reverse, othello or g2048: one .rs or .c file. It builds the
file, prints its size beside the record, and plays it against the game's tests.
This command RUNS THE FILE, with your rights, so read someone else's first.

A file that uses tiny_runtime, or includes tiny.h, competes in bytes, by the tiny
edition's rules. Any other competes in characters, by the signature's. The record
is ours in the same language, and for bytes in the stock class.

The exit status is 0 if it plays right. Otherwise it is 1, with the first input
that went wrong, and what was expected and printed. An entry that spins is stopped.

Without FILE, our own tiny edition and signature get a quick test.
";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let (word, file) = match &arguments.operands[..] {
        [word] => (word, None),
        [word, file] => (word, Some(file)),
        _ => return fail("name one game, and at most one file; see --help"),
    };
    let game = workspace.game(&word.to_string_lossy())?;
    if let Some(file) = file {
        return shave(game, &[Subject::file(workspace, file.as_ref(), None)?], Extent::All);
    }
    let tiny = Subject::edition(workspace, game, &game.tiny());
    let signature = Subject::file(workspace, &game.folder.join("sig.rs"), None)?;
    let signature = Subject { name: format!("{}/sig.rs", game.tiny()), ..signature };
    shave(game, &[tiny, signature], Extent::Quick)
}

fn shave(game: &Game, subjects: &[Subject], extent: Extent) -> Result<bool> {
    let workspace = subjects[0].workspace;
    let mut entries = Vec::new();
    for subject in subjects {
        match subject.attempt(&Settings::native(workspace))? {
            Ok(program) => entries.push((subject, program)),
            Err(refusal) => {
                eprintln!("{}\n{} does not compile.", refusal.errors.trim_end(), subject.name);
                return Ok(false);
            }
        }
    }
    system::print(&sizes(game, &entries, &figures::read(&workspace.root.join(RECORD))?)?)?;

    let mut passed = 0;
    for (subject, program) in &entries {
        match judge::play(game, subject, program, extent)? {
            Ok(count) => passed += count,
            Err(report) => {
                eprintln!("{} does not play right.\n{}", subject.name, report.trim_end());
                return Ok(false);
            }
        }
    }
    system::print(&format!("It plays right: {passed} tests passed.\n")).map(|()| true)
}

/// A table of each entry beside the record, and what a reader must know to compare them.
fn sizes(game: &Game, entries: &[(&Subject, Program)], record: &[Row]) -> Result<String> {
    let mut lines = vec![["program", "now", "record", "change"].map(String::from)];
    let mut notes = String::new();
    for (subject, program) in entries {
        let is_c = matches!(subject.form, Form::C(_));
        let (unit, now, recorded) = if subject.runtime.is_some() {
            let (path, build) = if is_c { ("/c/tiny.c", STOCK_C) } else { ("", STOCK_RUST) };
            let (name, compiler) = (game.tiny() + path, program.compiler.clone());
            let row = Row { build: build.into(), compiler, ..Row::named(&game.name, &name) };
            let was =
                limits::counterpart(record, &row).or(figures::find_build(record, &name, build));
            if let Some(was) = was.filter(|was| was.compiler != row.compiler) {
                notes +=
                    &format!("This is by {}.\nThe record is by {}.\n", row.compiler, was.compiler);
            }
            ("bytes", program.bytes, was.and_then(|was| was.size))
        } else {
            let was =
                figures::find(record, &(game.tiny() + if is_c { "/c/sig.c" } else { "/sig.rs" }));
            let characters = subject.counts(None)?.characters.unwrap_or(0);
            ("characters", characters, was.and_then(|was| was.source.characters))
        };
        let change = recorded.map(|was| format!("{:+}", now as i64 - was as i64));
        let name = format!("{}, {unit}", subject.name);
        lines.push([name, grouped(now), figure(recorded), change.unwrap_or_default()]);
    }
    Ok(markdown::table(&lines) + &notes)
}
