//! A lesson's programs: their sizes, and the instructions in which they differ.

use super::course::Lesson;
use crate::build::{Program, Settings};
use crate::failure::{Result, fail};
use crate::study::{Kind, Piece, Study};
use crate::subject::{Form, Subject};
use crate::system::{self, Scratch};
use crate::tokens::squeeze;
use crate::workspace::Workspace;
use std::path::Path;
use std::process::Command;

const SIDES: [&str; 2] = ["before", "after"];

pub struct Measured {
    pub program: Program,
    /// In the lesson's unit.
    pub size: i64,
}

/// Builds a file, and leaves it in `target/lessons` under `name`. Gives the compiler's errors if it
/// cannot. The header is always the plain one: the packed one suits only some programs, and must
/// not pass for a trick's saving.
pub fn attempt(
    workspace: &Workspace,
    lesson: &Lesson,
    file: &Path,
    name: &str,
) -> Result<std::result::Result<Measured, String>> {
    let subject = Subject::file(workspace, file, None)?;
    let Form::Rust(source) = &subject.form else { return Ok(Err("it is not Rust".into())) };
    let mut settings = Settings { folder: "lessons", ..Settings::native(workspace) };
    if !lesson.is_for_characters() {
        settings.variables.push(("TINY_BUILD", "plain-header"));
        settings.flags.push("-Funsafe_code".into());
    } else if subject.runtime.is_some() {
        return Ok(Err("a signature cannot use tiny_runtime".into()));
    } else {
        settings.flags.extend(["--edition=2015", "-Cstrip=symbols"].map(String::from));
    }
    let program = match subject.attempt(&settings)? {
        Ok(program) => program,
        Err(refusal) => return Ok(Err(refusal.errors.trim_end().into())),
    };
    program.keep(&workspace.target.join("lessons").join(name))?;
    // So a lesson may be laid out and commented for free, and its saving owes nothing to either.
    let characters = squeeze(&source.text).chars().count() as i64;
    let size = if lesson.is_for_characters() { characters } else { program.bytes as i64 };
    Ok(Ok(Measured { program, size }))
}

/// The lesson's own two.
pub fn pair(workspace: &Workspace, lesson: &Lesson) -> Result<[Measured; 2]> {
    let [before, after] = SIDES.map(|side| {
        let file = lesson.folder.join(format!("{side}.rs"));
        attempt(workspace, lesson, &file, &format!("{}-{side}", lesson.name))?
            .or_else(|errors| fail(format!("{} does not compile:\n{errors}", file.display())))
    });
    Ok([before?, after?])
}

/// A diff of the instructions, each after its size. Offsets are left out, since they all move.
pub fn changes(workspace: &Workspace, lesson: &Lesson) -> Result<String> {
    if lesson.is_for_characters() {
        return fail(format!("{} saves characters, so compare its sources", lesson.name));
    }
    let scratch = Scratch::new()?;
    for side in SIDES {
        let subject = Subject::file(workspace, &lesson.folder.join(format!("{side}.rs")), None)?;
        let study = Study::of(&subject, &Settings::native(workspace))?;
        let mut text = String::new();
        // The entry code is the same in both, but where it stands depends on the header.
        let is_shown =
            |piece: &&Piece| piece.kind != Kind::Header && piece.function != "tiny_start";
        for piece in study.pieces.iter().filter(is_shown) {
            let offset = piece.target.map_or(String::new(), |target| format!(" {target}"));
            text += &format!("{:3}  {}\n", piece.range.len(), piece.meaning.replace(&offset, ""));
        }
        system::write(&scratch.0.join(side), text)?;
    }
    let mut diff = Command::new("diff");
    diff.current_dir(&scratch.0).args(["-U1", "--label=before", "--label=after"]).args(SIDES);
    Ok(system::text(&system::run(&mut diff)?.stdout))
}
