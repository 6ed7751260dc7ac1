//! The C originals: as recorded, or measured afresh from a user's copies.

use crate::build::Settings;
use crate::failure::{Result, fail};
use crate::figures::{self, ORIGINALS, Row};
use crate::source::Source;
use crate::subject::Subject;
use crate::system;
use crate::workspace::Workspace;
use std::path::Path;
use std::process::Command;

/// Measures the originals that are in `folder`. The others keep their recorded figures.
pub fn measure(workspace: &Workspace, folder: &Path, encoding: Option<&str>) -> Result<Vec<Row>> {
    let record = figures::read(&workspace.root.join(ORIGINALS))?;
    let sums = system::read_text(&workspace.root.join(ORIGINALS))?;
    let mut measured = Vec::new();
    let mut missing: Vec<&str> = Vec::new();
    for builds in record.chunk_by(|one, next| one.program == next.program) {
        let name = &*builds[0].program;
        let path = folder.join(name);
        if !path.is_file() {
            missing.extend(name.ends_with(".c").then_some(name));
            measured.extend_from_slice(builds);
            continue;
        }
        // The 2ch Othello was posted in Shift-JIS, and the others are ASCII.
        let encoding = Source::read(&path, None).err().and(encoding.or(Some("SHIFT_JIS")));
        let source = Source::read(&path, encoding)?;
        let sum =
            system::text(&system::run_on(&mut Command::new("sha256sum"), &source.saved)?.stdout);
        let is_recorded =
            |line: &str| line.contains(&format!("\t{name}\t")) && line.ends_with(&sum[..64]);
        if !sums.lines().any(is_recorded) {
            eprintln!("{} differs from the recorded file, which is UTF-8 with LF.", path.display());
        }
        let row = Row { source: source.counts(), ..Row::named(&builds[0].game, name) };
        let subject = Subject::file(workspace, &path, encoding)?;
        measured.extend(super::rows(&row, subject.attempts(&Settings::default())?)?);
    }
    let absence = format!("no {} in {}", missing.join(" or "), folder.display());
    if measured.iter().all(|row| row.is_recorded) {
        return fail(format!("there is {absence}; scripts/README.md says where to get them"));
    } else if !missing.is_empty() {
        eprintln!("There is {absence}, so the recorded figures stand in.");
    }
    Ok(measured)
}
