//! What only the full edition does. `../pipes.rs` has what it shares with the tiny one.

mod pipes;
mod storage;
mod terminal;

use std::path::PathBuf;
use testkit::{Program, executable::writes, golden};

/// The game, with a state folder of its own.
fn fresh() -> Program {
    crate::GAME.full().with_new_state().variable("HOME", None::<&str>)
}

fn file(game: &Program) -> PathBuf {
    game.state().join("g2048-tiny/best")
}

/// The score, the best score and the steps of each screen.
fn counters(text: &str) -> Vec<[u32; 3]> {
    let numbers = |line: &str| -> Option<[u32; 3]> {
        let (score, rest) = line.strip_prefix("Score ")?.split_once("  Best ")?;
        let (best, steps) = rest.split_once("  Steps ")?;
        Some([score, best, steps].map(|number| number.parse().unwrap()))
    };
    text.lines().filter_map(numbers).collect()
}

/// The first picture and the last, and what is left on the ordinary screen.
fn first_and_last_pictures(game: &Program, input: &str) -> String {
    let text = golden::on_a_terminal(game, input);
    let pictures: Vec<_> = text.split_inclusive("\x1b[J").collect();
    [&pictures[..1], &pictures[pictures.len() - 2..]].concat().concat()
}

testkit::goldens!(golden::both_outputs, first_and_last_pictures);

fn writes_whole_screens(game: &Program) {
    assert!(writes(game, "wasd").iter().all(|text| text.lines().count() == 6));
}

testkit::suite!(bare: [full], [writes_whole_screens]);
testkit::faults!([streams, terminal], a_move: "a", undo: "u");
