//! Every row of the project's own table. Scripts rely on the order, so new rows go at the end.

use super::source::{self, Source};
use super::{Measured, executable, project, rust, twins};
use crate::failure::Result;
use crate::figures::{self, ON_AARCH64, RECORD, Row};
use crate::release::{self, Built};
use crate::system;
use crate::toolchain::Toolchain;
use crate::workspace::{Game, Workspace};
use std::path::PathBuf;

pub fn measure(
    workspace: &Workspace,
    toolchain: &Toolchain,
    originals: Measured,
) -> Result<Measured> {
    let record: Vec<Row> = figures::read(&workspace.root.join(RECORD)).unwrap_or_default();
    let built: Built = release::games(workspace, toolchain, None)?;
    let compiler: String = toolchain.describe(&workspace.root)?;
    // rustc alone builds a signature, so it is for this machine.
    let native: String = match toolchain.is_foreign() {
        true => Toolchain::native(workspace)?.describe(&workspace.root)?,
        false => compiler.clone(),
    };
    let mut measured: Measured = Measured { rows: Vec::new(), compiled: originals.compiled };
    for game in &workspace.games {
        let (full, short): (Vec<Row>, Vec<Row>) = (originals.rows.iter())
            .filter(|row: &&Row| row.game == game.name)
            .cloned()
            .partition(Row::is_full);
        measured.rows.extend(short);
        let row: Row = Row::named(&game.name, &format!("{}/sig.rs", game.tiny()));
        let signature: Source = Source::read(&game.folder.join("sig.rs"), None)?;
        measured.add(vec![rust::signature(&row, &signature, &native)?]);
        measured.rows.push(edition(game, &game.tiny(), &built, &compiler)?);
        measured.rows.extend(full);
        measured.rows.push(edition(game, &game.full(), &built, &compiler)?);
    }
    let folder: PathBuf = workspace.root.join("scripts/runtime");
    let mut runtime: Vec<PathBuf> = system::files_under(&folder);
    runtime.retain(|file: &PathBuf| {
        !file.ends_with("README.md") && !file.starts_with(folder.join("c"))
    });
    runtime.push(workspace.root.join("Cargo.toml"));
    measured.rows.push(Row { source: source::total(&runtime, None)?, ..Row::named("", "runtime") });

    twins::measure(workspace, &record, &mut measured)?;
    measured.rows.extend(on_aarch64(workspace, &record)?);
    figures::fill_ratios(&mut measured.rows);
    Ok(measured)
}

fn edition(game: &Game, name: &str, built: &Built, compiler: &str) -> Result<Row> {
    let files: Vec<PathBuf> = project::sources(&game.folder, built.main_source(name)?);
    Ok(Row {
        build: "cargo".into(),
        source: source::total(&files, None)?,
        executable: Some(executable::measure(&built.executable(name)?)?),
        compiler: compiler.into(),
        ..Row::named(&game.name, name)
    })
}

fn on_aarch64(workspace: &Workspace, record: &[Row]) -> Result<Vec<Row>> {
    let fresh: Option<(Built, String)> = match Toolchain::aarch64(workspace)? {
        Some(cross) => {
            Some((release::games(workspace, &cross, None)?, cross.describe(&workspace.root)?))
        }
        None => None,
    };
    let mut rows: Vec<Row> = Vec::new();
    for game in &workspace.games {
        for name in [game.tiny(), game.full()] {
            let program: String = format!("{name}{ON_AARCH64}");
            rows.extend(match &fresh {
                Some((built, compiler)) => {
                    Some(Row { program, ..edition(game, &name, built, compiler)? })
                }
                None => figures::find(record, &program).map(Row::as_recorded),
            });
        }
    }
    Ok(rows)
}
