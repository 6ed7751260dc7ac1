use crate::draw::markdown;
use crate::draw::text::{figure, grouped};
use crate::failure::{Result, fail};
use crate::figures::{self, RECORD, Row};
use crate::limits::RECORDED_MACHINE;
use crate::pages::{Mode, Pages};
use crate::release::{self, Built};
use crate::system::{self, Scratch};
use crate::toolchain::{Toolchain, machine};
use crate::workspace::Workspace;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const HELP: &str = "\
Usage: ladder.sh [--check | --update]

Builds Reverse at each step from Cargo's default release build down to ours,
plays it, and prints its bytes. It needs x86-64 Linux.

  --check   Also fail if the table in the runtime's README differs. With a
            toolchain other than the recorded one, that is only reported.
  --update  Rewrite that table.
";

const GAME: &str = "reverse-tiny";

/// A step's name; the variable that it sets, from then on; and its own link arguments.
type Step = (&'static str, (&'static str, &'static str), &'static str);

const CARGO_DEFAULTS: [(&str, &str); 5] = [
    ("CARGO_PROFILE_RELEASE_STRIP", "debuginfo"),
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "3"),
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
    ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16"),
    ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
];
const STEPS: &[Step] = &[
    ("Cargo's default release build", ("TINY_BUILD", "hosted"), ""),
    ("strip = true", ("CARGO_PROFILE_RELEASE_STRIP", "true"), ""),
    ("opt-level = \"z\"", ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "z"), ""),
    ("lto = true", ("CARGO_PROFILE_RELEASE_LTO", "true"), ""),
    ("codegen-units = 1", ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1"), ""),
    ("panic = \"abort\"", ("CARGO_PROFILE_RELEASE_PANIC", "abort"), ""),
    // libc calls our entry code as `main`. That is good enough for Reverse, which needs neither
    // argc nor zeroed memory.
    ("no std", ("TINY_BUILD", "unlinked"), "-no-pie -lc -Wl,--defsym=main=tiny_start"),
    (
        "no libc",
        ("TINY_BUILD", "unlinked"),
        "-nostartfiles -nostdlib -static -no-pie -Wl,--entry=tiny_start",
    ),
    ("our own ELF header", ("TINY_BUILD", "plain-header"), ""),
    ("the packed header", ("TINY_BUILD", ""), ""),
];
/// Goes with the link arguments: the pieces meant for the header must stay within a short jump of
/// each other.
const TOGETHER: &str =
    "SECTIONS { .entry : { *(.header.*) *(.play) *(.entry.*) } } INSERT AFTER .eh_frame;";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let mode: Mode = Mode::parse(words)?;
    let workspace: Workspace = Workspace::open(root)?;
    let toolchain: Toolchain = Toolchain::native(&workspace)?;
    if machine(&toolchain.target) != RECORDED_MACHINE {
        return fail("the last steps need x86-64 Linux");
    }
    let mut pages: Pages = Pages::new(root, mode);
    system::print(&hold(&workspace, &toolchain, &mut pages)?)?;
    Ok(pages.are_fresh || !is_recorded_toolchain(&workspace, &toolchain)?)
}

/// Says so if it is not.
pub fn is_recorded_toolchain(workspace: &Workspace, toolchain: &Toolchain) -> Result<bool> {
    let record: Vec<Row> = figures::read(&workspace.root.join(RECORD))?;
    let recorded: &str = figures::find(&record, GAME).map_or("", |row: &Row| &row.compiler);
    let is_same: bool = toolchain.describe(&workspace.root)? == recorded;
    if !is_same {
        eprintln!("The figures are for {recorded}, so sizes are not held to the byte.");
    }
    Ok(is_same)
}

/// Climbs down the ladder, holds the page to the table, and returns it.
pub fn hold(workspace: &Workspace, toolchain: &Toolchain, pages: &mut Pages) -> Result<String> {
    let scratch: Scratch = Scratch::new()?;
    let script: PathBuf = scratch.0.join("together.ld");
    system::write(&script, TOGETHER)?;
    let mut variables: Vec<(&str, &str)> = CARGO_DEFAULTS.into();
    let mut lines: Vec<[String; 3]> = vec![["step", "bytes", "saved"].map(String::from)];
    let mut before: Option<u64> = None;
    for &(name, variable, link) in STEPS {
        variables.push(variable);
        let mut command: Command = release::command(workspace, toolchain, "rustc", "ladder")?;
        command.envs(variables.clone()).args(["--package", GAME, "--bin", GAME, "--"]);
        if !link.is_empty() {
            command.arg(format!("-Clink-arg=-T{}", script.display()));
            command.arg(format!("-Clink-args={link}"));
        }
        let game: PathBuf = Built::by(&mut command)?.executable(GAME)?;
        if !plays(&system::text(&system::run_on(&mut Command::new(&game), b"16 0\n")?.stdout)) {
            return fail(format!("the game does not play after the step: {name}"));
        }
        let size: u64 = system::read(&game)?.len() as u64;
        let sign: &str = if before.is_some_and(|before: u64| before < size) { "-" } else { "" };
        let saved: String = figure(before.map(|before: u64| before.abs_diff(size)));
        lines.push([name.into(), grouped(size), format!("{sign}{saved}")]);
        before = Some(size);
    }
    let table: String = markdown::table(&lines);
    pages.hold_block("scripts/runtime/README.md", "ladder", &table)?;
    Ok(table)
}

/// Reversing all sixteen and then quitting must show the deal, and then its mirror twice.
fn plays(output: &str) -> bool {
    let shown: Vec<u8> =
        output.split_whitespace().filter_map(|word: &str| word.parse().ok()).collect();
    let Some((deal, rest)) = shown.split_first_chunk::<16>() else { return false };
    let mirror: Vec<u8> = deal.iter().rev().copied().collect();
    (1..=16).all(|number: u8| deal.contains(&number)) && rest == mirror.repeat(2)
}

#[cfg(test)]
mod tests {
    use super::plays;

    #[test]
    fn only_a_real_reversal_counts_as_play() {
        let up: String = (1..=16).map(|number| format!("{number:2} ")).collect();
        let down: String = (1..=16).rev().map(|number| format!("{number:2} ")).collect();
        assert!(plays(&format!("{up}? {down}? {down}")));
        for wrong in [String::new(), up.repeat(3), " 1 ".repeat(48)] {
            assert!(!plays(&wrong));
        }
    }
}
