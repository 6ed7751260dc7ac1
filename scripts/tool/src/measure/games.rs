//! The rows of the project's own table. Scripts rely on the order, so new rows go at the end.

use super::Measured;
use crate::build::{AARCH64, AARCH64_GCC, Settings, stock_compilers};
use crate::failure::Result;
use crate::figures::{self, ON_AARCH64, RECORD, Row, STOCK_C, STOCK_RUST, TUNED_C, TUNED_RUST};
use crate::source;
use crate::subject::Subject;
use crate::system::{self, is_installed};
use crate::workspace::{Game, RECORDED_MACHINE, RUNTIME, Workspace, machine, rustc};
use std::path::Path;

/// How much is measured. Each has all of the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Extent {
    Contest,
    Record,
    All,
}

struct Table<'a> {
    workspace: &'a Workspace,
    settings: &'a Settings<'a>,
    /// It stands in for what cannot be built here.
    record: Vec<Row>,
    measured: Measured,
}

pub fn measure(
    workspace: &Workspace,
    settings: &Settings,
    originals: Measured,
    extent: Extent,
) -> Result<Measured> {
    let record = figures::read(&workspace.root.join(RECORD)).unwrap_or_default();
    let measured = Measured { rows: Vec::new(), compiled: originals.compiled };
    let mut table = Table { workspace, settings, record, measured };
    for game in &workspace.games {
        let theirs = originals.rows.iter().filter(|row| row.game == game.name).cloned();
        table.measured.rows.extend(theirs.clone().filter(|row| !row.is_full()));
        table.rust_file(game, "sig.rs")?;
        table.edition(game, &game.tiny(), "", STOCK_RUST, settings)?;
        if extent >= Extent::Record {
            table.measured.rows.extend(theirs.filter(Row::is_full));
            table.edition(game, &game.full(), "", STOCK_RUST, settings)?;
        }
    }
    table.runtime()?;
    for game in &workspace.games {
        table.c_signature(game)?;
        table.twin(game, TUNED_C)?;
    }
    if extent >= Extent::Record {
        table.on_aarch64()?;
    }
    for game in &workspace.games {
        let tuned = Settings { flags: flags(game, "src/flags")?, ..settings.clone() };
        table.edition(game, &game.tiny(), "", TUNED_RUST, &tuned)?;
        table.twin(game, STOCK_C)?;
    }
    if extent == Extent::All {
        workspace.games.iter().try_for_each(|game| table.rust_file(game, "plain.rs"))?;
    }
    figures::fill_ratios(&mut table.measured.rows);
    Ok(table.measured)
}

fn flags(game: &Game, file: &str) -> Result<Vec<String>> {
    Ok(system::read_text(&game.folder.join(file))?.split_whitespace().map(String::from).collect())
}

fn named(game: &Game, program: &str, build: &str) -> Row {
    Row { build: build.into(), ..Row::named(&game.name, program) }
}

impl Table<'_> {
    fn edition(
        &mut self,
        game: &Game,
        name: &str,
        remark: &str,
        build: &str,
        settings: &Settings,
    ) -> Result<()> {
        let subject = Subject::edition(self.workspace, game, name);
        let row = named(game, &format!("{name}{remark}"), build);
        let row = Row { source: subject.counts(None)?, ..row };
        self.measured.add(&row, &[subject.attempt(settings)?]);
        Ok(())
    }

    /// The row is named by the file's path in the workspace. The executable is left at `keep`.
    fn file(&mut self, row: Row, settings: &Settings, keep: Option<String>) -> Result<()> {
        let subject = Subject::file(self.workspace, &self.workspace.root.join(&row.program), None)?;
        let mut source = subject.counts(None)?;
        if subject.runtime.is_some() {
            (source.lines, source.columns) = (None, None);
        }
        let attempt = subject.attempt(settings)?;
        if let (Ok(program), Some(name)) = (&attempt, keep) {
            program.keep(&self.workspace.target.join("twins").join(name))?;
        }
        self.measured.add(&Row { source, ..row }, &[attempt]);
        Ok(())
    }

    fn rust_file(&mut self, game: &Game, name: &str) -> Result<()> {
        self.file(named(game, &format!("{}/{name}", game.tiny()), "rustc"), self.settings, None)
    }

    fn c_signature(&mut self, game: &Game) -> Result<()> {
        let row = named(game, &format!("{}/c/sig.c", game.tiny()), "gcc");
        if self.lacks(&["gcc"], &row) {
            return Ok(());
        }
        self.file(row, self.settings, Some(format!("{}-sig", game.name)))
    }

    fn twin(&mut self, game: &Game, build: &str) -> Result<()> {
        let row = named(game, &format!("{}/c/tiny.c", game.tiny()), build);
        let (mut settings, mut needed) = (Settings::default(), stock_compilers());
        let tuned = flags(game, "c/flags")?;
        if let (TUNED_C, Some((compiler, flags))) = (build, tuned.split_first()) {
            (settings.c_compiler, settings.flags) = (Some(compiler.clone()), flags.into());
            needed[1] = compiler;
        }
        // Its stubs are x86-64 assembly.
        if machine(&self.workspace.host) != RECORDED_MACHINE {
            needed[0] = "a C compiler for x86-64 Linux";
        }
        if self.lacks(&needed, &row) {
            return Ok(());
        }
        let name = game.tiny() + if build == STOCK_C { "-stock" } else { "" };
        self.file(row, &settings, Some(name))
    }

    /// Whether a compiler is missing. The recorded row is then taken.
    fn lacks(&mut self, compilers: &[&str], row: &Row) -> bool {
        let Some(missing) = compilers.iter().find(|name| !is_installed(name)) else { return false };
        eprintln!("{missing} is missing, so {} ({}) is as recorded.", row.program, row.build);
        self.recorded(&row.program, &row.build);
        true
    }

    fn recorded(&mut self, program: &str, build: &str) {
        let row = figures::find_build(&self.record, program, build);
        self.measured.rows.extend(row.map(Row::as_recorded));
    }

    fn runtime(&mut self) -> Result<()> {
        let folder = self.workspace.root.join(RUNTIME);
        let mut files = system::files_under(&folder);
        files.retain(|file| !file.ends_with("README.md") && !file.starts_with(folder.join("c")));
        files.push(self.workspace.root.join("Cargo.toml"));
        let row = Row { source: source::total(&files, None)?, ..Row::named("", "runtime") };
        self.measured.rows.push(row);
        Ok(())
    }

    /// These need that target's standard library and linker.
    fn on_aarch64(&mut self) -> Result<()> {
        let mut rustc = rustc(&self.workspace.root);
        let libraries = system::output(rustc.args(["--print=target-libdir", "--target", AARCH64]))?;
        let can_build = is_installed(AARCH64_GCC)
            && !system::files_under(Path::new(libraries.trim_end())).is_empty();
        let settings = Settings { target: Some(AARCH64.into()), ..Settings::default() };
        for game in &self.workspace.games {
            for name in [game.tiny(), game.full()] {
                match can_build {
                    true => self.edition(game, &name, ON_AARCH64, STOCK_RUST, &settings)?,
                    false => self.recorded(&format!("{name}{ON_AARCH64}"), STOCK_RUST),
                }
            }
        }
        Ok(())
    }
}
