//! A C file's builds: one for each compiler that is installed.

use super::attempt::Attempts;
use super::source::Source;
use crate::failure::Result;
use crate::figures::Row;
use crate::system::{self, is_installed};
use crate::toolchain::c_version;
use std::process::Command;

const TIGHT_LINK: &str = "-Oz -s -no-pie -fno-pic -fno-asynchronous-unwind-tables \
    -fno-stack-protector -fcf-protection=none \
    -Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro,--hash-style=gnu";
const STATIC_LINK: &str =
    "-Oz -s -static -Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro";

/// Golfed C leans on the old dialect, but a newer program may need a newer one.
const DIALECTS: [&str; 3] = ["-std=gnu89", "-std=gnu11", "-std=gnu2x"];
const LINKS: [&str; 2] = ["", "-lm"];
/// Without the start-up files even an empty file links, so these need a `_start` in the source.
const OWN_START_LINKS: [&str; 3] = ["-nostdlib -static", "-nostartfiles", "-nostartfiles -lm"];

pub fn rows(row: &Row, source: &Source, flags: &[String]) -> Result<Vec<Row>> {
    let gcc: String = c_version("gcc")?;
    let is_copied: bool = source.saved != source.text.as_bytes();
    let attempts: Attempts = Attempts::new(row, source, is_copied, flags)?;
    // A copy still has to find the headers that are beside the file.
    let beside: String =
        format!("-I{}", std::path::absolute(&source.path)?.with_file_name("").display());
    let common: &[&str] = if is_copied { &["-w", &beside] } else { &["-w"] };

    let mut dialect: &str = DIALECTS[1];
    for candidate in DIALECTS {
        let command: Vec<&str> = [&["gcc", "-fsyntax-only", candidate], common].concat();
        if attempts.complaints(&command, "")?.is_none() {
            dialect = candidate;
            break;
        }
    }
    let mut links: Vec<&str> = LINKS.into();
    if has_word(&source.text, "_start") {
        links.extend(OWN_START_LINKS);
    }

    let mut builds: Vec<(&str, String, String)> = vec![
        ("gcc -Os -s", gcc.clone(), format!("gcc {dialect} -Os -s")),
        ("tight link", gcc.clone(), format!("gcc {dialect} {TIGHT_LINK}")),
    ];
    if is_installed("tcc") {
        let banner: String = system::output(Command::new("tcc").arg("-v"))?;
        let version: &str = banner.split(' ').nth(2).unwrap_or_default();
        builds.push(("tcc", format!("tcc {version}"), "tcc".into()));
    }
    if is_installed("musl-gcc") {
        let command: String = format!("musl-gcc {dialect} {STATIC_LINK}");
        builds.push(("musl, static", format!("musl-gcc, {gcc}"), command));
    }
    let mut rows: Vec<Row> = Vec::new();
    for (build, compiler, command) in builds {
        let command: Vec<&str> = command.split(' ').chain(common.iter().copied()).collect();
        rows.push(attempts.row(build, &compiler, &command, &links)?);
        if rows[0].executable.is_none() {
            break;
        }
    }
    Ok(rows)
}

pub fn has_word(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .any(|other: &str| other == word)
}
