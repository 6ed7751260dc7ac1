//! The best score: when it is saved, and what the player is told if it cannot be.

use crate::storage::{Failure, Place};
use tiny_runtime::console::Console;
use tiny_runtime::sys::Process;
use tiny_runtime::warn;

pub struct Best {
    place: Place,
    score: u32,
    /// Whether the file is known to hold this score, or a higher one.
    is_saved: bool,
    has_warned: bool,
}

impl Best {
    pub fn new(process: &Process) -> Self {
        Self { place: Place::find(process), score: 0, is_saved: false, has_warned: false }
    }

    /// Takes note of a score, and gives the best. A failure is tried again next time, and only
    /// the first gets a warning.
    pub fn record(&mut self, console: &mut Console, score: u32) -> u32 {
        if score > self.score || !self.is_saved {
            self.score = self.score.max(score);
            // A lock that was held before may be a stopped game's, so it is not waited for again.
            let outcome: Result<(), Failure> = self.place.merge(&mut self.score, self.is_saved);
            self.is_saved = outcome.is_ok();
            if let Err(failure) = outcome
                && !core::mem::replace(&mut self.has_warned, true)
            {
                let Place { start, rest } = self.place;
                warn!(console, failure, start, b'/', rest, "/best: the best score is not saved");
            }
        }
        self.score
    }
}
