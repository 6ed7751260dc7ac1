use crate::arguments::Arguments;
use crate::build::Settings;
use crate::draw::markdown;
use crate::draw::text::grouped;
use crate::failure::{Result, fail};
use crate::limits::is_recorded_toolchain;
use crate::pages::{Mode, Pages};
use crate::subject::Subject;
use crate::system::{self, Scratch};
use crate::workspace::{RECORDED_MACHINE, Workspace, machine};
use std::process::Command;

pub const HELP: &str = "\
Usage: ladder.sh [--check | --update]

Builds Reverse at each step from its plain.rs down to the tiny edition, plays
it, and prints its bytes. It needs x86-64 Linux.

  --check   Also fail if the table in the runtime's README differs. With a
            toolchain other than the recorded one, that is only reported.
  --update  Rewrite that table.
";

/// A step's name; the variable that it sets, from then on; and its own link arguments.
type Step = (&'static str, (&'static str, &'static str), &'static str);

/// Cargo's default release build, as rustc's flags for `plain.rs` and as variables for the steps.
const RELEASE: [&str; 3] = ["--edition=2024", "-Copt-level=3", "-Cstrip=debuginfo"];
const CARGO_DEFAULTS: [(&str, &str); 5] = [
    ("CARGO_PROFILE_RELEASE_STRIP", "debuginfo"),
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "3"),
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
    ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16"),
    ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
];
const STEPS: &[Step] = &[
    ("the tiny edition's source, on std", ("TINY_BUILD", "hosted"), ""),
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

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    arguments.no_operand()?;
    let mut pages = Pages::new(&workspace.root, Mode::of(arguments)?);
    if machine(&workspace.host) != RECORDED_MACHINE {
        return fail("the last steps need x86-64 Linux");
    }
    let (table, compiler) = hold(workspace, &mut pages)?;
    system::print(&table)?;
    Ok(pages.are_fresh || !is_recorded_toolchain(&workspace.root, &compiler)?)
}

/// Climbs down the ladder, and holds the page to the table. Gives that, and the toolchain.
pub fn hold(workspace: &Workspace, pages: &mut Pages) -> Result<(String, String)> {
    let scratch = Scratch::new()?;
    let script = scratch.0.join("together.ld");
    system::write(&script, TOGETHER)?;
    let game = workspace.game("reverse")?;
    let mut settings = Settings { folder: "ladder", ..Settings::native(workspace) };
    settings.flags = RELEASE.map(String::from).into();
    let plain = Subject::file(workspace, &game.folder.join("plain.rs"), None)?.build(&settings)?;
    let mut programs = vec![("plain.rs, in a default release build", plain)];
    settings.variables = CARGO_DEFAULTS.into();
    for &(name, variable, link) in STEPS {
        settings.variables.push(variable);
        settings.flags = match link {
            "" => Vec::new(),
            _ => vec![format!("-Clink-arg=-T{}", script.display()), format!("-Clink-args={link}")],
        };
        programs.push((name, Subject::edition(workspace, game, &game.tiny()).build(&settings)?));
    }

    let mut rows = vec![["step", "bytes", "saved"].map(String::from)];
    let mut before = None;
    for (name, program) in &programs {
        let output = system::run_on(&mut Command::new(&program.path), b"16\n0\n")?;
        if !plays(&system::text(&output.stdout)) {
            return fail(format!("the game does not play after the step: {name}"));
        }
        let saved = match before.replace(program.bytes) {
            Some(before) if before < program.bytes => {
                format!("-{}", grouped(program.bytes - before))
            }
            Some(before) => grouped(before - program.bytes),
            None => String::new(),
        };
        rows.push([name.to_string(), grouped(program.bytes), saved]);
    }
    let table = markdown::table(&rows);
    pages.hold_block("scripts/runtime/README.md", "ladder", &table)?;
    Ok((table, programs[STEPS.len()].1.compiler.clone()))
}

/// Reversing all sixteen and then quitting must show the deal, and then its mirror twice.
fn plays(output: &str) -> bool {
    let shown: Vec<u8> = output.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let Some((deal, rest)) = shown.split_first_chunk::<16>() else { return false };
    let mirror: Vec<u8> = deal.iter().rev().copied().collect();
    (1..=16).all(|number| deal.contains(&number)) && rest == mirror.repeat(2)
}

#[test]
fn only_a_real_reversal_counts_as_play() {
    let up: String = (1..=16).map(|number| format!("{number:2} ")).collect();
    let down: String = (1..=16).rev().map(|number| format!("{number:2} ")).collect();
    assert!(plays(&format!("{up}? {down}? {down}")));
    for wrong in [String::new(), up.repeat(3), " 1 ".repeat(48)] {
        assert!(!plays(&wrong));
    }
}
