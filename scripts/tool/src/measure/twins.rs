//! Our own C: each game's `c/sig.c` and `c/tiny.c`, built into `target/twins`.

use super::source::{self, Source};
use super::{Measured, attempt, executable};
use crate::failure::Result;
use crate::figures::{self, Row};
use crate::system;
use crate::toolchain::c_version;
use crate::workspace::{Game, Workspace};
use std::path::PathBuf;
use std::process::{Command, Output};

/// Builds a tiny twin, and prints a line that names the compiler and its flags.
const BUILD_SCRIPT: &str = "scripts/runtime/c/build.sh";
/// That script's status when its compiler is missing.
const NOT_INSTALLED: i32 = 127;

pub fn measure(workspace: &Workspace, record: &[Row], measured: &mut Measured) -> Result<()> {
    for game in &workspace.games {
        for edition in ["sig", "tiny"] {
            let program: String = format!("{}/c/{edition}.c", game.tiny());
            if !workspace.root.join(&program).is_file() {
                continue;
            }
            match build(workspace, game, edition, &program)? {
                Some(row) => measured.add(vec![row]),
                None => {
                    eprintln!(
                        "The C compiler for {program} is missing: its figures are as recorded."
                    );
                    measured.rows.extend(figures::find(record, &program).map(Row::as_recorded));
                }
            }
        }
    }
    Ok(())
}

/// The twin's row, or none if its compiler is missing.
fn build(workspace: &Workspace, game: &Game, edition: &str, program: &str) -> Result<Option<Row>> {
    let path: PathBuf = workspace.root.join(program);
    let built: PathBuf = workspace.target.join(format!("twins/{}-{edition}", game.name));
    system::make_folder(&workspace.target.join("twins"))?;
    std::fs::remove_file(&built).ok();

    let mut row: Row = Row::named(&game.name, program);
    let output: Output;
    if edition == "sig" {
        if !system::is_installed("gcc") {
            return Ok(None);
        }
        let mut gcc: Command = Command::new("gcc");
        gcc.current_dir(&workspace.root).args(["-w", "-std=gnu89", program, "-o"]).arg(&built);
        output = system::run(&mut gcc)?;
        (row.build, row.compiler) = ("gcc".into(), c_version("gcc")?);
        row.source = Source::read(&path, None)?.counts();
    } else if !cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        // Its stubs are x86-64 assembly, which this machine's compiler does not take.
        return Ok(None);
    } else {
        let mut script: Command = Command::new("sh");
        script.current_dir(&workspace.root).args([BUILD_SCRIPT, program]).arg(&built);
        output = system::run(&mut script)?;
        if output.status.code() == Some(NOT_INSTALLED) {
            return Ok(None);
        }
        row.build = "freestanding".into();
        row.compiler = system::text(&output.stdout).trim().into();
        row.source = source::total(&[path], None)?;
    }
    if output.status.success() {
        row.executable = Some(executable::measure(&built)?);
    } else {
        attempt::complain(&row, &system::text(&output.stderr));
    }
    Ok(Some(row))
}
