//! The project's own table. Its rows, and their order, are those of the record.

use crate::build::{AARCH64, AARCH64_GCC, Settings, stock_compilers};
use crate::failure::Result;
use crate::figures::{self, Kind, ON_AARCH64, RECORD, Row, STOCK_C, TUNED_C, TUNED_RUST};
use crate::source::{self, Counts};
use crate::subject::Subject;
use crate::system::{self, is_installed};
use crate::workspace::{RECORDED_MACHINE, RUNTIME, Workspace, machine, rustc};
use std::path::Path;

/// The record, with these rows for the originals.
pub fn table(root: &Path, originals: &[Row]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for builds in
        figures::read(&root.join(RECORD))?.chunk_by(|one, next| one.program == next.program)
    {
        let from = if builds[0].kind == Kind::Original { originals } else { builds };
        rows.extend(from.iter().filter(|row| row.program == builds[0].program).cloned());
    }
    Ok(rows)
}

/// Measures our rows of the table afresh. `target` is that of the Rust editions; without one,
/// Cargo's settings name it.
pub fn measure(workspace: &Workspace, target: Option<&str>, table: &[Row]) -> Result<Vec<Row>> {
    let measured = table.iter().map(|row| match row.kind {
        Kind::Original => Ok(row.clone()),
        Kind::Runtime => Ok(Row { source: runtime_counts(&workspace.root)?, ..row.clone() }),
        _ => afresh(workspace, target, row),
    });
    measured.collect()
}

/// The row as it is today, or as recorded if this machine cannot build it.
fn afresh(workspace: &Workspace, target: Option<&str>, was: &Row) -> Result<Row> {
    let game = workspace.game(&was.game)?;
    let flags = match &*was.build {
        TUNED_RUST => system::read_text(&game.folder.join("src/flags"))?,
        TUNED_C => system::read_text(&game.folder.join("c/flags"))?,
        _ => String::new(),
    };
    let mut words = flags.split_whitespace();
    let settings = Settings {
        target: if was.is_for_aarch64() { Some(AARCH64) } else { target }.map(String::from),
        c_compiler: if was.build == TUNED_C { words.next() } else { None },
        flags: words.map(String::from).collect(),
        ..Settings::default()
    };
    if !can_build(workspace, was, settings.c_compiler)? {
        return Ok(was.as_recorded());
    }

    let name = was.program.trim_end_matches(ON_AARCH64);
    let subject = match name.contains('/') {
        true => Subject::file(workspace, &workspace.root.join(name), None)?,
        false => Subject::edition(workspace, game, name),
    };
    let attempt = subject.attempt(&settings)?;
    let twins = [(STOCK_C, "tiny-stock"), (TUNED_C, "tiny"), ("gcc", "sig")];
    if let (Ok(program), Some(twin)) = (&attempt, twins.iter().find(|twin| twin.0 == was.build)) {
        program.keep(&workspace.target.join(format!("twins/{}-{}", game.name, twin.1)))?;
    }
    let mut source = subject.counts(None)?;
    if was.kind != Kind::Signature {
        (source.lines, source.columns) = (None, None);
    }
    let row = Row { source, build: was.build.clone(), ..Row::named(&was.game, &was.program) };
    Ok(super::rows(&row, vec![attempt])?.remove(0))
}

fn can_build(workspace: &Workspace, row: &Row, c_compiler: Option<&str>) -> Result<bool> {
    let compilers = match &*row.build {
        STOCK_C | TUNED_C if machine(&workspace.host) != RECORDED_MACHINE => return Ok(false),
        STOCK_C => stock_compilers(),
        TUNED_C | "gcc" => ["gcc", c_compiler.unwrap_or("gcc")],
        _ if row.is_for_aarch64() && is_installed(AARCH64_GCC) => {
            let mut rustc = rustc(&workspace.root);
            let folder =
                system::output(rustc.args(["--print=target-libdir", "--target", AARCH64]))?;
            return Ok(!system::files_under(folder.trim_end().as_ref()).is_empty());
        }
        _ => return Ok(!row.is_for_aarch64()),
    };
    let missing = compilers.into_iter().find(|name| !is_installed(name));
    if let Some(name) = missing {
        eprintln!("{name} is missing, so {} ({}) is as recorded.", row.program, row.build);
    }
    Ok(missing.is_none())
}

fn runtime_counts(root: &Path) -> Result<Counts> {
    let folder = root.join(RUNTIME);
    let mut files = system::files_under(&folder);
    files.retain(|file| !file.ends_with("README.md") && !file.starts_with(folder.join("c")));
    files.push(root.join("Cargo.toml"));
    source::total(&files, None)
}
