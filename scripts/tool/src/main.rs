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

use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let [_, root, name, rest @ ..] = &words[..] else {
        eprintln!("Start this through one of scripts/*.sh.");
        return ExitCode::from(2);
    };
    let status = || match commands::run(root.as_ref(), &name.to_string_lossy(), rest) {
        Ok(passed) => u8::from(!passed),
        Err(failure) => {
            eprintln!("{}.sh: {failure}", name.display());
            2
        }
    };
    // A panic, such as from a full standard error, must end with a status of ours too.
    ExitCode::from(std::panic::catch_unwind(status).unwrap_or(2))
}
