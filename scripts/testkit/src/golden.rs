//! Recorded transcripts, in a game's `tests/golden`.
//!
//! A case is a line `$ ARGUMENTS`, a line `< INPUT` with `\n` for a newline and `\e`
//! for Escape, and the output, each line behind `|`. The middle of a long output
//! is kept as a checksum. To add a case, write its first two lines. `GOLDEN=record`
//! rewrites the outputs, from the executables in `GAMES_DIR` if that is set.

use crate::{Game, Program};

/// Makes tests of the three recorded files. Each argument gives the part of a game's
/// output that is recorded, from the program and its input.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "`GAME` is the harness's")]
macro_rules! goldens {
    ($piped:expr, $on_a_terminal:expr) => {
        /// These are a promise: a seed keeps its game.
        #[test]
        fn piped_games_are_as_released() {
            $crate::golden::assert_matches(&crate::GAME, "pipes.txt", $piped);
        }

        #[test]
        fn the_help_is_as_recorded() {
            $crate::golden::assert_matches(&crate::GAME, "help.txt", $crate::golden::both_outputs);
        }

        #[cfg(target_os = "linux")]
        #[test]
        fn the_terminal_is_as_recorded() {
            $crate::golden::assert_matches(&crate::GAME, "terminal.txt", $on_a_terminal);
        }
    };
}

/// So many lines are kept from the start of an output, and from its end.
const HEAD: usize = 10;
const TAIL: usize = 20;

/// The 64-bit FNV-1a hash.
fn checksum(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    text.bytes().fold(0xCBF2_9CE4_8422_2325, step)
}

fn quoted(output: &str) -> String {
    let quote = |line: &str| format!("|{}\n", line.replace('\x1b', "\\e").replace('\r', "\\r"));
    let mut lines: Vec<String> = output.split('\n').map(quote).collect();
    if lines.len() > HEAD + TAIL + 1 {
        let middle = &lines[HEAD..lines.len() - TAIL];
        let summary =
            format!("~ {} lines, checksum {:016x}\n", middle.len(), checksum(&middle.concat()));
        lines.splice(HEAD..lines.len() - TAIL, [summary]);
    }
    lines.concat()
}

/// Holds the full edition to the file `name`. `play` gives the output for an input.
#[track_caller]
pub fn assert_matches(game: &Game, name: &str, play: impl Fn(&Program, &str) -> String) {
    let path = game.path("tests/golden").join(name);
    let recorded = std::fs::read_to_string(&path).expect(name);
    let recording = std::env::var("GOLDEN").as_deref() == Ok("record");
    assert!(recorded.starts_with("$ "), "{name} has no case");
    let mut all = String::new();
    for case in recorded["$ ".len()..].trim_end_matches('\n').split("\n\n$ ") {
        let mut lines = case.lines();
        let arguments = lines.next().expect("arguments");
        let typed = lines.next().and_then(|line| line.strip_prefix('<')).expect("input");
        let program =
            game.full().with_new_state().with(&Vec::from_iter(arguments.split_whitespace()));
        let input = typed.trim_start().replace("\\n", "\n").replace("\\e", "\x1b");
        let now = format!("{arguments}\n<{typed}\n{}", quoted(&play(&program, &input)));
        assert!(recording || now == format!("{case}\n"), "{name} has\n$ {case}\nbut now\n$ {now}");
        all += &format!("\n$ {now}");
    }
    if recording {
        std::fs::write(path, &all[1..]).expect(name);
    }
}

/// Both outputs, through pipes.
pub fn both_outputs(program: &Program, input: &str) -> String {
    let outcome = program.play(input);
    format!("{}-- standard error --\n{}", outcome.stdout, outcome.stderr)
}

/// The output on a terminal of 80 by 24 that echoes nothing. `input` must end the game.
#[cfg(target_os = "linux")]
pub fn on_a_terminal(program: &Program, input: &str) -> String {
    let mut terminal = crate::terminal::Terminal::start(program, "-echo rows 24 cols 80");
    terminal.running.wait_for(|text| !text.is_empty());
    terminal.running.send(input);
    terminal.finish().succeeded().stdout
}
