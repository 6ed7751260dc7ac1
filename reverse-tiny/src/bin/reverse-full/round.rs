//! One round: the row, its moves and its hints.

use reverse_tiny::{Row, SHUFFLES};
use tiny_runtime::Lcg;

const LENGTH: usize = reverse_tiny::LENGTH as usize;
/// Hints take two moves for each number but the last two, which take one.
pub const ENOUGH_MOVES: usize = 2 * LENGTH - 3;
/// So many moves in a row can be undone.
const HISTORY: usize = 8192;

pub struct Round {
    row: Row,
    pub moves: usize,
    /// Whether the player has had a hint or an undo.
    pub was_helped: bool,
    /// A ring of the latest moves, by their count, and how many of them can be undone.
    history: [u8; HISTORY],
    undoable: usize,
}

impl Round {
    pub fn deal(random: &mut Lcg) -> Self {
        let mut row: Row = Row::SORTED;
        for _ in 0..SHUFFLES {
            // A move of 1 changes nothing, which evens out the deal's parity.
            row.reverse(1 + random.bits(4));
        }
        Self { row, moves: 0, was_helped: false, history: [0; HISTORY], undoable: 0 }
    }

    pub fn numbers(&self) -> [u8; LENGTH] {
        let mut row: Row = self.row;
        core::array::from_fn(|_| row.turn())
    }

    pub fn play(&mut self, count: u8) -> Result<(), &'static str> {
        if !(2..=LENGTH).contains(&count.into()) {
            return Err("Out of range.");
        }
        self.row.reverse(count.into());
        self.history[self.moves % HISTORY] = count;
        self.moves += 1;
        self.undoable = HISTORY.min(self.undoable + 1);
        Ok(())
    }

    /// A move is its own inverse.
    pub fn undo(&mut self) -> Result<(), &'static str> {
        self.undoable = self.undoable.checked_sub(1).ok_or("Nothing to undo.")?;
        self.moves -= 1;
        self.row.reverse(self.history[self.moves % HISTORY].into());
        self.was_helped = true;
        Ok(())
    }

    /// The move that takes the first misplaced number to the right end, or from there to its
    /// home. The sorted row has none.
    pub fn hint(&self) -> Option<usize> {
        let homes: [usize; LENGTH] = self.numbers().map(|number| usize::from(number) - 1);
        let home: usize = (0..LENGTH).find(|&place| homes[place] != place)?;
        let place: usize = homes.iter().position(|&other| other == home)?;
        Some(LENGTH - if place == LENGTH - 1 { home } else { place })
    }

    pub fn deserves_praise(&self) -> bool {
        self.moves <= LENGTH && !self.was_helped
    }
}
