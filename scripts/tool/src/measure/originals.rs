//! The C originals: as recorded, or measured afresh from a user's copies.

use super::Measured;
use crate::build::Settings;
use crate::failure::{Result, fail};
use crate::figures::{self, ORIGINALS, Row};
use crate::source::Source;
use crate::subject::Subject;
use crate::system;
use crate::workspace::Workspace;
use std::path::Path;
use std::process::Command;

pub fn recorded(root: &Path) -> Result<Measured> {
    Ok(Measured { rows: figures::read(&root.join(ORIGINALS))?, compiled: true })
}

/// Measures the originals that are in `folder`. The others keep their recorded figures.
pub fn measure(workspace: &Workspace, folder: &Path, encoding: Option<&str>) -> Result<Measured> {
    let record = recorded(&workspace.root)?.rows;
    let sums = system::read_text(&workspace.root.join(ORIGINALS))?;
    let mut measured = Measured::new();
    let mut missing: Vec<&str> = Vec::new();
    for builds in record.chunk_by(|one, next| one.program == next.program) {
        let name = &*builds[0].program;
        let path = folder.join(name);
        if !path.is_file() {
            missing.extend(name.ends_with(".c").then_some(name));
            measured.rows.extend_from_slice(builds);
            continue;
        }
        // The 2ch Othello was posted in Shift-JIS, and the others are ASCII.
        let encoding = Source::read(&path, None).err().and(encoding.or(Some("SHIFT_JIS")));
        let source = Source::read(&path, encoding)?;
        let recorded = sums.lines().find(|line| line.contains(&format!("\t{name}\t")));
        let is_recorded = |sum: String| recorded.is_some_and(|line| line.ends_with(&sum));
        if !is_recorded(sha256(&source.saved)?) {
            let tidied = format!("{}\n", source.with_plain_line_ends().trim_end());
            let is_same_text = is_recorded(sha256(tidied.as_bytes())?);
            let how =
                if is_same_text { "only in its encoding or line ends" } else { "in its text" };
            eprintln!("{} differs from the recorded file, {how}.", path.display());
        }
        let row = Row { source: source.counts(), ..Row::named(&builds[0].game, name) };
        let subject = Subject::file(workspace, &path, encoding)?;
        measured.add(&row, &subject.attempts(&Settings::default())?);
    }
    let absence = format!("no {} in {}", missing.join(" or "), folder.display());
    if measured.rows.iter().all(|row| row.is_recorded) {
        return fail(format!("there is {absence}; scripts/README.md says where to get them"));
    } else if !missing.is_empty() {
        eprintln!("There is {absence}, so the recorded figures stand in.");
    }
    Ok(measured)
}

fn sha256(bytes: &[u8]) -> Result<String> {
    let line = system::text(&system::run_on(&mut Command::new("sha256sum"), bytes)?.stdout);
    line.get(..64).map_or_else(|| fail("sha256sum printed no sum"), |sum| Ok(sum.into()))
}
