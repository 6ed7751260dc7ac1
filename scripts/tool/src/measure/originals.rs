//! The C originals: as recorded, or measured afresh from a user's copies.

use super::Measured;
use crate::build::Settings;
use crate::failure::{Result, fail};
use crate::figures::{self, ORIGINALS, Row};
use crate::source::Source;
use crate::subject::Subject;
use crate::system;
use crate::workspace::Workspace;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn recorded(root: &Path) -> Result<Measured> {
    Ok(Measured { rows: figures::read(&root.join(ORIGINALS))?, compiled: true })
}

/// Measures the originals that are in `folder`. The others keep their recorded figures.
pub fn measure(workspace: &Workspace, folder: &Path, encoding: Option<&str>) -> Result<Measured> {
    let root = &workspace.root;
    let record: Vec<Row> = recorded(root)?.rows;
    let table: String = system::read_text(&root.join(ORIGINALS))?;
    let mut measured: Measured = Measured::new();
    let mut missing: Vec<&str> = Vec::new();
    for builds in record.chunk_by(|one: &Row, next: &Row| one.program == next.program) {
        let name: &str = &builds[0].program;
        let path: PathBuf = folder.join(name);
        if !path.is_file() {
            missing.extend(name.ends_with(".c").then_some(name));
            measured.rows.extend_from_slice(builds);
            continue;
        }
        // The 2ch Othello was posted in Shift-JIS, and the others are ASCII.
        let encoding = Source::read(&path, None).err().and(encoding.or(Some("SHIFT_JIS")));
        let source = Source::read(&path, encoding)?;
        let is_recorded = |bytes: &[u8]| -> Result<bool> {
            let sum: String = sha256(bytes)?;
            let cell: String = format!("\t{name}\t");
            Ok(table.lines().any(|line: &str| line.contains(&cell) && line.ends_with(&sum)))
        };
        if !is_recorded(&source.saved)? {
            let tidied: String = format!("{}\n", source.with_plain_line_ends().trim_end());
            let how: &str = match is_recorded(tidied.as_bytes())? {
                true => "only in its encoding or line ends",
                false => "in its text",
            };
            eprintln!("{} differs from the recorded file, {how}.", path.display());
        }
        let row = Row { source: source.counts(), ..Row::named(&builds[0].game, name) };
        let subject = Subject::file(workspace, &path, encoding)?;
        measured.add(&row, &subject.attempts(&Settings::default())?);
    }
    let absence: String = format!("no {} in {}", missing.join(" or "), folder.display());
    if measured.rows.iter().all(|row: &Row| row.is_recorded) {
        let (first, others): (&&str, &[&str]) = missing.split_first().unwrap_or((&"", &[]));
        return fail(format!(
            "there is no {first} in {}, nor {}; scripts/README.md says where to get them",
            folder.display(),
            others.join(" or ")
        ));
    } else if !missing.is_empty() {
        eprintln!("There is {absence}, so the recorded figures stand in.");
    }
    Ok(measured)
}

fn sha256(bytes: &[u8]) -> Result<String> {
    let line: String = system::text(&system::run_on(&mut Command::new("sha256sum"), bytes)?.stdout);
    line.get(..64).map_or_else(|| fail("sha256sum printed no sum"), |sum: &str| Ok(sum.into()))
}
