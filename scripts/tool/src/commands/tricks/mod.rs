//! `tricks.sh`: the lessons' figures, and the check of a reader's attempt.

mod behaviour;
mod course;
mod programs;

use crate::arguments::Arguments;
use crate::build::Settings;
use crate::failure::{Result, fail};
use crate::limits::is_recorded_toolchain;
use crate::pages::{Mode, Pages};
use crate::subject::Subject;
use crate::system;
use crate::workspace::Workspace;
use course::{Course, Lesson, PAGE};
use std::cmp::Ordering;
use std::path::Path;

pub const HELP: &str = "\
Usage: tricks.sh [--check | --update] [NAME]
       tricks.sh --diff NAME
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
  --diff    Print the instructions that the trick changes, each after its size.
";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let mode = Mode::of(arguments)?;
    let mut course = Course::read(&workspace.root)?;
    if let Some(name) = arguments.operands.first() {
        course.keep_only(name.as_ref())?;
    }
    match (&arguments.operands[..], mode, arguments.has("--diff")) {
        ([] | [_], _, false) => {
            let mut pages = Pages::new(&workspace.root, mode);
            system::print(&measure(workspace, course, &mut pages)?)?;
            Ok(pages.are_fresh || !has_recorded_toolchain(workspace)?)
        }
        ([_], Mode::Print, true) => {
            system::print(&programs::changes(workspace, &course.lessons[0])?).map(|()| true)
        }
        (_, _, true) => fail("--diff takes one lesson, and nothing else; see --help"),
        ([_, file], Mode::Print, _) => judge(workspace, &course.lessons[0], file.as_ref()),
        ([_, _], ..) => fail("--check and --update take no FILE; see --help"),
        _ => fail("name at most one lesson and one file; see --help"),
    }
}

/// Only a build by Cargo tells the whole toolchain, and not every lesson has one.
fn has_recorded_toolchain(workspace: &Workspace) -> Result<bool> {
    let game = &workspace.games[0];
    let built =
        Subject::edition(workspace, game, &game.tiny()).build(&Settings::native(workspace))?;
    is_recorded_toolchain(&workspace.root, &built.compiler)
}

/// Holds the course's page to the figures of every lesson.
pub fn hold(workspace: &Workspace, pages: &mut Pages) -> Result<String> {
    measure(workspace, Course::read(&workspace.root)?, pages)
}

/// Gives a line for each lesson.
fn measure(workspace: &Workspace, course: Course, pages: &mut Pages) -> Result<String> {
    let (mut page, mut lines) = (course.page, String::new());
    for lesson in &course.lessons {
        let [before, after] = programs::pair(workspace, lesson)?;
        if let Some(fault) = behaviour::fault(lesson, &before.program.path, &after.program.path)? {
            return fail(format!("{}/after.rs {fault}", lesson.name));
        }
        page = lesson.with_figures(&page, before.size, after.size);
        lines +=
            &format!("{:14} {:20} {:+5}\n", lesson.game, lesson.name, before.size - after.size);
    }
    pages.hold(PAGE, &page)?;
    Ok(lines)
}

/// Prints how an attempt's size compares, or what is wrong with it.
fn judge(workspace: &Workspace, lesson: &Lesson, file: &Path) -> Result<bool> {
    let refuse = |fault: String| {
        eprintln!("{} {fault}", file.display());
        Ok(false)
    };
    let yours = match programs::attempt(workspace, lesson, file, "yours")? {
        Ok(measured) => measured,
        Err(errors) => return refuse(format!("does not compile:\n{errors}")),
    };
    let [before, ours] = programs::pair(workspace, lesson)?;
    if let Some(fault) = behaviour::fault(lesson, &before.program.path, &yours.program.path)? {
        return refuse(fault);
    }
    let (before, ours, yours, unit) = (before.size, ours.size, yours.size, lesson.unit());
    let [to_before, to_ours] = [before, ours].map(|other| match yours.cmp(&other) {
        Ordering::Less => format!("{} fewer than", other - yours),
        Ordering::Equal => "as many as".into(),
        Ordering::Greater => format!("{} more than", yours - other),
    });
    system::print(&format!(
        "It behaves as the lesson's program does.\nbefore {before:5} {unit}\nours   {ours:5} {unit}\n\
         yours  {yours:5} {unit}: {to_before} before, {to_ours} ours\n"
    ))
    .map(|()| true)
}
