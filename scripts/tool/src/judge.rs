//! Playing an executable against a game's own tests. The test kit words the report.

use crate::build::Program;
use crate::failure::{Result, fail};
use crate::json::Json;
use crate::subject::Subject;
use crate::system::{self, Scratch};
use crate::workspace::{Game, Workspace, cargo};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    All,
    /// Without the long runs, such as those for fairness.
    Quick,
}

/// How many tests passed, or the report of the first that failed.
pub type Verdict = std::result::Result<u32, String>;

/// An entry may eat memory until it is stopped, leave a core, or leave a process of its own.
const WITH_LIMITS: &str = "ulimit -c 0; ulimit -d 2000000 2>/dev/null; \"$@\"; kill -KILL -$$";

pub fn play(game: &Game, subject: &Subject, program: &Program, extent: Extent) -> Result<Verdict> {
    let harness = harness(subject.workspace, game)?;
    let edition = if subject.runtime.is_some() { "tiny" } else { "sig" };
    // The shortest inputs come first, so that a report is easy to follow.
    let mut rounds = vec![
        format!("::first::{edition}::"),
        format!("::{edition}:: --skip first:: --skip long::"),
    ];
    if extent == Extent::All {
        rounds.push(format!("::long::{edition}::"));
    }
    let (folder, mut passed) = (Scratch::new()?, 0);
    for filters in rounds {
        let mut tests = Command::new("sh");
        tests.args(["-c", WITH_LIMITS, "sh", &harness]).args(filters.split(' '));
        tests.args(["--skip", "::ours", "--test-threads=1", "--nocapture"]).current_dir(&folder.0);
        tests.env("GAMES_ENTRY", &program.path).env("RUST_BACKTRACE", "0");
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut tests, 0);
        let output = system::run(&mut tests)?;
        let (said, report) = (system::text(&output.stdout), system::text(&output.stderr));
        match said.split_once("test result: ok. ").and_then(|(_, rest)| number_before_blank(rest)) {
            Some(count @ 1..) => passed += count,
            _ if report.starts_with("test:") => return Ok(Err(report)),
            _ => return fail(format!("the tests did not run:\n{report}")),
        }
    }
    Ok(Ok(passed))
}

fn number_before_blank(text: &str) -> Option<u32> {
    text.split_once(' ')?.0.parse().ok()
}

/// Builds the game's tests, and gives their executable.
fn harness(workspace: &Workspace, game: &Game) -> Result<String> {
    let mut build = cargo(&workspace.root);
    build.args(["test", "--no-run", "--package", &game.tiny(), "--test", "play"]);
    build.args(["--message-format=json-render-diagnostics", "--target", &workspace.host]);
    // The quickest build is the quickest verdict.
    build.args(["--profile=dev", "--config=profile.dev.debug=false"]);
    let messages = system::output(&mut build)?;
    let mut messages = messages.lines().map(Json::parse);
    match messages.find(|message| message["target"]["kind"].holds("test")) {
        Some(message) => Ok(message["executable"].text().into()),
        None => fail("Cargo built no tests"),
    }
}
