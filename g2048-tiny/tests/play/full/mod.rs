//! What only the full edition does. `../pipes.rs` has what it shares with the tiny one.

mod faults;
mod file;
mod golden;
mod pipes;
mod storage;
mod terminal;

use std::path::PathBuf;
use testkit::{Program, Scratch};

/// The game, with a state folder of its own.
struct Game {
    program: Program,
    state: Scratch,
}

impl Game {
    fn new() -> Self {
        let state = Scratch::default();
        let program = crate::GAME
            .full()
            .variable("XDG_STATE_HOME", Some(&state.0))
            .variable("HOME", None::<&str>);
        Self { program, state }
    }

    fn seeded(&self, seed: u32) -> Program {
        self.program.with(&[format!("--seed={seed}")])
    }

    fn file(&self) -> PathBuf {
        self.state.0.join("g2048-tiny/best")
    }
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
