//! The rows of the project's own table. Scripts rely on the order, so new rows go at the end.

use super::Measured;
use crate::build::{AARCH64, AARCH64_GCC, Settings, stock_compilers};
use crate::failure::Result;
use crate::figures::{
    self, Kind, ON_AARCH64, RECORD, Row, STOCK_C, STOCK_RUST, TUNED_C, TUNED_RUST,
};
use crate::source::{self, Counts};
use crate::subject::{Form, Subject};
use crate::system::{self, is_installed};
use crate::workspace::{Game, RECORDED_MACHINE, RUNTIME, Workspace, machine, rustc};
use std::path::Path;

/// How much is measured. Each has all of the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Contest,
    Record,
    All,
}

/// `target` is that of the Rust editions; without one, Cargo's settings name it.
pub fn measure(
    workspace: &Workspace,
    target: Option<&str>,
    originals: Measured,
    extent: Extent,
) -> Result<Measured> {
    let record = figures::read(&workspace.root.join(RECORD)).unwrap_or_default();
    let mut measured = Measured { rows: Vec::new(), compiled: originals.compiled };
    for row in entries(workspace, &originals.rows, extent) {
        if row.kind == Kind::Original {
            measured.rows.push(row);
        } else if row.kind == Kind::Runtime {
            measured.rows.push(Row { source: runtime_counts(&workspace.root)?, ..row });
        } else if let Some(settings) = settings(workspace, target, &row)? {
            build(workspace, row, &settings, &mut measured)?;
        } else {
            let recorded = figures::find_build(&record, &row.program, &row.build);
            measured.rows.extend(recorded.map(Row::as_recorded));
        }
    }
    Ok(measured)
}

/// The table's rows in order: ours with only their names, and the originals' whole.
fn entries(workspace: &Workspace, originals: &[Row], extent: Extent) -> Vec<Row> {
    let ours = |game: &Game, (ending, build): (&str, &str)| Row {
        build: build.into(),
        ..Row::named(&game.name, &format!("{}{ending}", game.name))
    };
    let mut rows = Vec::new();
    for game in &workspace.games {
        let theirs = originals.iter().filter(|row| row.game == game.name).cloned();
        rows.extend(theirs.clone().filter(|row| !row.is_full()));
        rows.extend([("-tiny/sig.rs", "rustc"), ("-tiny", STOCK_RUST)].map(|one| ours(game, one)));
        rows.extend(theirs.filter(Row::is_full));
        rows.push(ours(game, ("-full", STOCK_RUST)));
    }
    rows.push(Row::named("", "runtime"));
    for group in [
        &[("-tiny/c/sig.c", "gcc"), ("-tiny/c/tiny.c", TUNED_C)][..],
        &[("-tiny (aarch64)", STOCK_RUST), ("-full (aarch64)", STOCK_RUST)],
        &[("-tiny", TUNED_RUST), ("-tiny/c/tiny.c", STOCK_C)],
        &[("-tiny/plain.rs", "rustc")],
    ] {
        for game in &workspace.games {
            rows.extend(group.iter().map(|&one| ours(game, one)));
        }
    }
    rows.retain(|row| match extent {
        Extent::Contest if row.is_full() || row.program.ends_with(ON_AARCH64) => false,
        _ => extent == Extent::All || !row.program.ends_with("plain.rs"),
    });
    rows
}

/// How to build a row's program, unless this machine cannot.
fn settings(
    workspace: &Workspace,
    target: Option<&str>,
    row: &Row,
) -> Result<Option<Settings<'static>>> {
    let words = |file: &str| -> Result<Vec<String>> {
        let text = system::read_text(&workspace.game(&row.game)?.folder.join(file))?;
        Ok(text.split_whitespace().map(String::from).collect())
    };
    let mut settings = Settings { target: target.map(String::from), ..Settings::default() };
    let mut compilers = Vec::new();
    match &*row.build {
        STOCK_C | TUNED_C if machine(&workspace.host) != RECORDED_MACHINE => return Ok(None),
        STOCK_C => compilers.extend(stock_compilers()),
        TUNED_C => {
            let mut words = words("c/flags")?.into_iter();
            (settings.c_compiler, settings.flags) = (words.next(), words.collect());
            compilers.extend(settings.c_compiler.as_deref().into_iter().chain(["gcc"]));
        }
        TUNED_RUST => settings.flags = words("src/flags")?,
        "gcc" => compilers.push("gcc"),
        _ if row.program.ends_with(ON_AARCH64) => {
            settings.target = Some(AARCH64.into());
            return Ok(can_build_for_aarch64(workspace)?.then_some(settings));
        }
        _ => {}
    }
    if let Some(missing) = compilers.into_iter().find(|name| !is_installed(name)) {
        eprintln!("{missing} is missing, so {} ({}) is as recorded.", row.program, row.build);
        return Ok(None);
    }
    Ok(Some(settings))
}

fn can_build_for_aarch64(workspace: &Workspace) -> Result<bool> {
    let mut rustc = rustc(&workspace.root);
    let libraries = system::output(rustc.args(["--print=target-libdir", "--target", AARCH64]))?;
    Ok(is_installed(AARCH64_GCC) && !system::files_under(libraries.trim_end().as_ref()).is_empty())
}

fn build(
    workspace: &Workspace,
    row: Row,
    settings: &Settings,
    measured: &mut Measured,
) -> Result<()> {
    let (game, name) = (workspace.game(&row.game)?, row.program.trim_end_matches(ON_AARCH64));
    let subject = match name.contains('/') {
        true => Subject::file(workspace, &workspace.root.join(name), None)?,
        false => Subject::edition(workspace, game, name),
    };
    let attempt = subject.attempt(settings)?;
    if let (Ok(program), Form::C(_)) = (&attempt, &subject.form) {
        let ending = match &*row.build {
            STOCK_C => "tiny-stock",
            TUNED_C => "tiny",
            _ => "sig",
        };
        program.keep(&workspace.target.join(format!("twins/{}-{ending}", game.name)))?;
    }
    let mut source = subject.counts(None)?;
    if row.kind != Kind::Signature {
        (source.lines, source.columns) = (None, None);
    }
    measured.add(&Row { source, ..row }, &[attempt]);
    Ok(())
}

fn runtime_counts(root: &Path) -> Result<Counts> {
    let folder = root.join(RUNTIME);
    let mut files = system::files_under(&folder);
    files.retain(|file| !file.ends_with("README.md") && !file.starts_with(folder.join("c")));
    files.push(root.join("Cargo.toml"));
    source::total(&files, None)
}
