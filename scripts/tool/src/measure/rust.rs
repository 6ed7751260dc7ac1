//! A Rust file's builds: a plain one, and one for size.

use super::attempt::Attempts;
use super::c::has_word;
use super::source::Source;
use crate::failure::Result;
use crate::figures::Row;

const RUSTC: [&str; 3] = ["rustc", "--crate-name", "sig"];
const FOR_SIZE: [&str; 5] =
    ["-Copt-level=z", "-Clto", "-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"];
/// The first is rustc's default, 2015.
const EDITIONS: [&str; 4] = ["", "--edition=2021", "--edition=2024", "--edition=2018"];

/// A signature has to build with `rustc` alone.
pub fn signature(row: &Row, source: &Source, compiler: &str) -> Result<Row> {
    Attempts::new(row, source, false, &[])?.row("rustc", compiler, &RUSTC, &[""])
}

pub fn rows(row: &Row, source: &Source, compiler: &str, flags: &[String]) -> Result<Vec<Row>> {
    // rustc skips a UTF-8 byte-order mark by itself.
    let is_copied: bool = !source.saved.ends_with(source.text.as_bytes());
    let attempts: Attempts = Attempts::new(row, source, is_copied, flags)?;
    let is_chosen: bool = flags.iter().any(|flag: &String| flag.starts_with("--edition"));
    let edition: &str = if is_chosen { "" } else { edition(&attempts)? };

    let is_no_std: bool = has_word(&source.text, "no_std");
    let mut links: Vec<&str> = vec![""];
    if has_word(&source.text, "_start") {
        links.push("-Clink-arg=-nostartfiles -Clink-arg=-static -Crelocation-model=static");
        links.push("-Clink-arg=-nostartfiles -Clink-arg=-lc");
        // With `std`, a static link would succeed only in part.
        links.retain(|link: &&str| is_no_std || !link.contains("static"));
    } else if is_no_std {
        links.push("-Clink-arg=-lc");
    }
    // Without `std` nothing unwinds, and `core` refers to the unwinder until LTO drops that.
    let codes: &[&str] =
        if is_no_std { &["", "-Cpanic=abort", "-Cpanic=abort -O -Clto"] } else { &[""] };
    let choices: &dyn Fn(&[&str]) -> Vec<String> = &|codes: &[&str]| {
        let mut choices: Vec<String> = Vec::new();
        for code in codes {
            choices.extend(links.iter().map(|link: &&str| format!("{edition} {code} {link}")));
        }
        choices
    };

    let mut rows: Vec<Row> = vec![attempts.row("rustc", compiler, &RUSTC, &choices(codes))?];
    if rows[0].executable.is_some() {
        let command: Vec<&str> = [&RUSTC[..], &FOR_SIZE].concat();
        rows.push(attempts.row("for size", compiler, &command, &choices(&[""]))?);
    }
    Ok(rows)
}

/// The first edition that accepts the source, or else the one with the fewest errors.
fn edition(attempts: &Attempts) -> Result<&'static str> {
    let command: Vec<&str> = [&RUSTC[..], &["--emit=metadata", "-Cpanic=abort"]].concat();
    let mut best: (usize, &str) = (usize::MAX, "");
    for edition in EDITIONS {
        let Some(complaints) = attempts.complaints(&command, edition)? else { return Ok(edition) };
        let errors: usize =
            complaints.lines().filter(|line: &&str| line.starts_with("error")).count();
        // An old edition may stumble on new syntax before it gets to the real mistake.
        if errors < best.0 || errors == best.0 && best.1.is_empty() {
            best = (errors, edition);
        }
    }
    Ok(best.1)
}
