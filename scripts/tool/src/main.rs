//! The program behind `scripts/*.sh`. `start.sh` runs it as `tool ROOT COMMAND [ARGUMENT...]`.

mod arguments;
mod build;
mod commands;
mod contest;
mod draw;
mod failure;
mod figures;
mod json;
mod judge;
mod limits;
mod measure;
mod pages;
mod source;
mod study;
mod subject;
mod system;
mod tokens;
mod typing;
mod workspace;

use commands::COMMANDS;
use failure::{Result, fail};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

fn run(root: &Path, name: &str, words: &[OsString]) -> Result<bool> {
    let Some(script) = COMMANDS.iter().find(|script| script.name == name) else {
        return fail("the tool has no such command");
    };
    let options: &[OsString] = words.split(|word| word == "--").next().unwrap_or(words);
    if options.iter().any(|word| word == "-h" || word == "--help") {
        system::print(script.help)?;
        return Ok(true);
    }
    (script.run)(root, words)
}

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let [_, root, name, rest @ ..] = &words[..] else {
        eprintln!("Start this through one of scripts/*.sh.");
        return ExitCode::from(2);
    };
    // A panic, such as from a closed standard error, must end with a status of ours too.
    let outcome = std::panic::catch_unwind(|| report(root, name, rest));
    outcome.unwrap_or(ExitCode::from(2))
}

fn report(root: &OsStr, name: &OsStr, rest: &[OsString]) -> ExitCode {
    match run(Path::new(root), &name.to_string_lossy(), rest) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(failure) => {
            if !failure.message.is_empty() {
                eprintln!("{}.sh: {}", name.display(), failure.message);
            }
            ExitCode::from(failure.status)
        }
    }
}
