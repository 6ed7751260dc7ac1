//! Whether two programs behave alike: the same output, errors and status.

use super::course::Lesson;
use crate::failure::{Result, fail};
use crate::system::{self, Scratch};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// A lesson's program needs about a millisecond, and prints a few thousand bytes.
const PATIENCE: Duration = Duration::from_secs(5);
const MOST_BYTES: u64 = 1 << 20;
const STREAMS: [&str; 2] = ["standard output", "standard error"];
const NO_INPUT: &str = "/dev/null";
const PANIC_STATUS: i32 = 101;

struct Run {
    streams: [Vec<u8>; 2],
    /// The exit status, or why there is none.
    end: std::result::Result<i32, String>,
}

/// The first way in which `other` departs from `before`, on the lesson's `.txt` files and on no
/// input at all.
pub fn fault(lesson: &Lesson, before: &Path, other: &Path) -> Result<Option<String>> {
    let mut inputs = system::files_under(&lesson.folder);
    inputs.retain(|file| file.extension() == Some("txt".as_ref()));
    if inputs.is_empty() {
        return fail(format!("{} has no input.txt", lesson.name));
    }
    for input in inputs.iter().map(PathBuf::as_path).chain([Path::new(NO_INPUT)]) {
        let name = input.display();
        // Two programs that do nothing, or fail, would agree too.
        let wanted = run(&mut Command::new(before), input, PATIENCE)?;
        if wanted.end != Ok(0) || input != Path::new(NO_INPUT) && wanted.streams[0].is_empty() {
            return fail(format!("{}/before.rs fails or prints nothing on {name}", lesson.name));
        }
        if let Some(fault) = difference(&wanted, &run(&mut Command::new(other), input, PATIENCE)?) {
            return Ok(Some(format!("fails on {name}:\n{fault}")));
        }
    }
    Ok(None)
}

fn run(command: &mut Command, input: &Path, patience: Duration) -> Result<Run> {
    let scratch = Scratch::new()?;
    let files = STREAMS.map(|name| scratch.0.join(name));
    command.current_dir(&scratch.0).stdin(system::at(input, File::open(input))?);
    command.stdout(File::create(&files[0])?).stderr(File::create(&files[1])?);
    let mut child = command.env_remove("RUST_BACKTRACE").spawn()?;
    let started = Instant::now();
    let is_full = |file: &PathBuf| file.metadata().is_ok_and(|about| about.len() > MOST_BYTES);
    let end = loop {
        if let Some(status) = child.try_wait()? {
            break status.code().ok_or(format!("it crashes, with {status}"));
        } else if files.iter().any(is_full) {
            break Err("it prints without end; does it notice the end of input?".into());
        } else if started.elapsed() > patience {
            break Err(format!("it hangs: it was stopped after {patience:?}"));
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    child.kill().and_then(|()| child.wait())?;
    Ok(Run { streams: [system::read(&files[0])?, system::read(&files[1])?], end })
}

fn difference(wanted: &Run, got: &Run) -> Option<String> {
    if let Err(cause) = &got.end {
        return Some(cause.clone());
    } else if got.end == Ok(PANIC_STATUS) {
        let said = system::text(&got.streams[1]);
        let text = format!("it panics, as on an index out of bounds\n{}", said.trim());
        return Some(text.trim_end().into());
    }
    for ((name, wanted), got) in STREAMS.iter().zip(&wanted.streams).zip(&got.streams) {
        if wanted != got {
            let same = (wanted.iter().zip(got)).take_while(|pair| pair.0 == pair.1).count();
            let lines: Vec<_> = got[..same].split(|byte| *byte == b'\n').collect();
            let column = lines[lines.len() - 1].len();
            let start = same - column.min(30);
            return Some(format!(
                "{name} differs at line {}, column {}\n  wanted {}\n  got    {}",
                lines.len(),
                column + 1,
                excerpt(&wanted[start..]),
                excerpt(&got[start..]),
            ));
        }
    }
    let status = *got.end.as_ref().ok()?;
    (got.end != wanted.end).then(|| format!("it exits with status {status}"))
}

/// The start of the first line, with every byte visible.
fn excerpt(text: &[u8]) -> String {
    match text.split_inclusive(|byte| *byte == b'\n').next() {
        Some(line) => format!("\"{}\"", line[..line.len().min(64)].escape_ascii()),
        None => "nothing more".into(),
    }
}

#[test]
fn each_kind_of_difference_is_named() {
    let shell = |script: &str, patience| {
        run(Command::new("sh").args(["-c", script]), NO_INPUT.as_ref(), patience).unwrap()
    };
    let good = "echo one; echo two; echo oh >&2";
    let wanted = shell(good, PATIENCE);
    assert_eq!(difference(&wanted, &shell(good, PATIENCE)), None);
    for (script, said) in [
        (
            "echo one; echo too",
            "output differs at line 2, column 2\n  wanted \"two\\n\"\n  got    \"too\\n\"",
        ),
        ("echo one", "line 2, column 1\n  wanted \"two\\n\"\n  got    nothing more"),
        ("echo one; echo two; printf '\\0'", "wanted nothing more\n  got    \"\\x00\""),
        ("echo one; echo two", "standard error differs at line 1"),
        (&format!("{good}; exit 3"), "it exits with status 3"),
        ("echo why >&2; exit 101", "it panics, as on an index out of bounds\nwhy"),
        ("kill -KILL $$", "it crashes, with signal: 9"),
        ("exec yes", "it prints without end"),
    ] {
        let found = difference(&wanted, &shell(script, PATIENCE)).unwrap();
        assert!(found.contains(said), "{script}: {found}");
    }
    let hung = shell("exec sleep 60", Duration::from_millis(20));
    assert!(difference(&wanted, &hung).unwrap().starts_with("it hangs"));

    let [wanted, got] = ["1", "2"].map(|end| shell(&format!("printf %0500d {end}"), PATIENCE));
    let found = difference(&wanted, &got).unwrap();
    assert!(found.contains("column 500") && found.ends_with("0002\""), "{found}");
}
