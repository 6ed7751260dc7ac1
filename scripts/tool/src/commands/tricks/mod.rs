//! `tricks.sh`: the lessons' figures, and the check of a reader's attempt.

mod behaviour;
mod build;
mod characters;
mod course;
#[cfg(test)]
mod tests;

use super::ladder::is_recorded_toolchain;
use crate::arguments::Arguments;
use crate::failure::{Result, fail};
use crate::pages::{Mode, Pages};
use crate::system;
use crate::toolchain::Toolchain;
use crate::workspace::Workspace;
use build::{Builder, Program};
use course::{Course, Lesson, PAGE};
use std::cmp::Ordering;
use std::ffi::OsString;
use std::path::Path;

pub const HELP: &str = "\
Usage: tricks.sh [--check | --update] [NAME]
       tricks.sh NAME FILE

Builds each lesson's program before and after its trick, and checks that the
two behave alike. Prints the game that the trick comes from, the lesson's NAME
and the saving: in bytes for GAME-tiny, and in characters for GAME-sig. The
executables are left in target/lessons, as NAME-before and NAME-after.

With a FILE, checks your own attempt at that lesson and compares its size. The
status is 1 if it does not compile, or behaves otherwise than the lesson's.

  --check   Also fail if scripts/lessons/README.md gives other figures. With a
            toolchain other than the recorded one, that is only reported.
  --update  Rewrite those figures.
";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let arguments: Arguments = Arguments::parse(words, &Mode::OPTIONS)?;
    let mode: Mode = Mode::of(&arguments)?;
    let mut course: Course = Course::read(root)?;
    let file: Option<&Path> = match &arguments.operands[..] {
        [] | [_] => None,
        [_, file] if mode == Mode::Print => Some(Path::new(file)),
        [_, _] => return fail("--check and --update take no FILE; see --help"),
        _ => return fail("name at most one lesson and one file; see --help"),
    };
    if let Some(name) = arguments.operands.first() {
        course.keep_only(&name.to_string_lossy())?;
    }
    let workspace: Workspace = Workspace::open(root)?;
    let toolchain: Toolchain = Toolchain::native(&workspace)?;
    if let Some(file) = file {
        let builder: Builder = Builder::new(&workspace, &toolchain)?;
        let verdict: Verdict = judge(&builder, &course.lessons[0], file)?;
        match &verdict {
            Ok(sizes) => system::print(sizes)?,
            Err(fault) => eprintln!("{} {fault}", file.display()),
        }
        return Ok(verdict.is_ok());
    }
    let mut pages: Pages = Pages::new(root, mode);
    system::print(&measure(course, &Builder::new(&workspace, &toolchain)?, &mut pages)?)?;
    Ok(pages.are_fresh || !is_recorded_toolchain(&workspace, &toolchain)?)
}

/// Holds the course's page to the figures of every lesson.
pub fn hold(workspace: &Workspace, toolchain: &Toolchain, pages: &mut Pages) -> Result<String> {
    measure(Course::read(&workspace.root)?, &Builder::new(workspace, toolchain)?, pages)
}

/// Gives a line for each lesson.
fn measure(course: Course, builder: &Builder, pages: &mut Pages) -> Result<String> {
    let mut page: String = course.page;
    let mut lines: String = String::new();
    for (lesson, [before, after]) in course.lessons.iter().zip(builder.lessons(&course.lessons)?) {
        if let Some(fault) = behaviour::fault(lesson, &before.executable, &after.executable)? {
            return fail(format!("{}/after.rs {fault}", lesson.name));
        }
        page = lesson.with_figures(&page, before.size, after.size);
        lines +=
            &format!("{:14} {:20} {:+5}\n", lesson.game, lesson.name, before.size - after.size);
    }
    pages.hold(PAGE, &page)?;
    Ok(lines)
}

/// How an attempt's size compares, or what is wrong with it.
type Verdict = std::result::Result<String, String>;

fn judge(builder: &Builder, lesson: &Lesson, file: &Path) -> Result<Verdict> {
    let yours: Program = match builder.attempt(lesson, file)? {
        Ok(program) => program,
        Err(errors) => return Ok(Err(format!("does not compile:\n{}", errors.trim_end()))),
    };
    let [before, ours]: [Program; 2] = builder.lessons(std::slice::from_ref(lesson))?.remove(0);
    if let Some(fault) = behaviour::fault(lesson, &before.executable, &yours.executable)? {
        return Ok(Err(fault));
    }
    let against = |other: &Program| -> String {
        match yours.size.cmp(&other.size) {
            Ordering::Less => format!("{} fewer than", other.size - yours.size),
            Ordering::Equal => "as many as".into(),
            Ordering::Greater => format!("{} more than", yours.size - other.size),
        }
    };
    Ok(Ok(format!(
        "It behaves as the lesson's program does.\n\
         before {:5} {unit}\nours   {:5} {unit}\nyours  {:5} {unit}: {} before, {} ours\n",
        before.size,
        ours.size,
        yours.size,
        against(&before),
        against(&ours),
        unit = lesson.unit(),
    )))
}
