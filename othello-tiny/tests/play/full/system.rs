//! System calls, the stack, and the faults that every full edition must survive.

use super::forms::Record;
use testkit::executable::writes;
use testkit::faults::in_shell;
use testkit::{Program, suite};

/// The README promises that this much stack is enough, arguments and environment included.
const STACK_KIB: u32 = 32;

fn writes_whole_boards(game: &Program) {
    let boards = writes(game, "d3").into_iter().filter(|text| text.contains("  a b"));
    assert_eq!(boards.filter(|text| text.ends_with("to move\n")).count(), 2);
}

fn plays_and_replays_on_a_small_stack(game: &Program) {
    let game = in_shell(game, &format!("ulimit -s {STACK_KIB}; exec env -i \"$@\""));
    let text = game.with(&["--level=6", "--seed=1"]).play(super::every_square(30)).stdout;
    assert!(text.ends_with("White wins\n"));
    let record = Record::random(0, 60);
    let text = game.with(&["--replay"]).play((record.plain() + "\n").repeat(300)).stdout;
    assert_eq!(text, record.shown.repeat(300));
}

suite!(bare: [full], [writes_whole_boards]);
suite!(bare_native: [full], [plays_and_replays_on_a_small_stack]);
testkit::faults!([streams, terminal], a_move: "d3\n", undo: "u\n");
