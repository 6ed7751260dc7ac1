//! One round: the row, its moves and its hints.

use reverse_tiny::{Row, SHUFFLES};
use tiny_runtime::Lcg;

const LENGTH: usize = reverse_tiny::LENGTH as usize;
/// Hints take two moves for each number but the last two, which take one.
pub const ENOUGH_MOVES: u32 = 2 * LENGTH as u32 - 3;
/// So many moves in a row can be undone.
const HISTORY: usize = 8192;

pub struct Round {
    row: Row,
    pub moves: u32,
    /// Whether the player has had a hint or an undo.
    pub was_helped: bool,
    /// A ring of the latest moves, by their count, and how many of them can be undone.
    history: [u8; HISTORY],
    undoable: u32,
}

impl Round {
    pub fn deal(random: &mut Lcg) -> Self {
        let mut row = Row::SORTED;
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
        self.history[self.moves as usize % HISTORY] = count;
        self.moves += 1;
        self.undoable = (HISTORY as u32).min(self.undoable + 1);
        Ok(())
    }

    /// A move is its own inverse.
    pub fn undo(&mut self) -> Result<(), &'static str> {
        self.undoable = self.undoable.checked_sub(1).ok_or("Nothing to undo.")?;
        self.moves -= 1;
        self.row.reverse(self.history[self.moves as usize % HISTORY].into());
        self.was_helped = true;
        Ok(())
    }

    /// The move that takes the first misplaced number to the right end, or from there to its
    /// home. The sorted row has none.
    pub fn hint(&self) -> Option<u32> {
        let numbers: [u8; LENGTH] = self.numbers();
        let home: usize = (0..LENGTH).find(|&place| usize::from(numbers[place]) != place + 1)?;
        let place = (0..LENGTH - 1).find(|&place| usize::from(numbers[place]) == home + 1);
        Some((LENGTH - place.unwrap_or(home)) as u32)
    }

    pub fn deserves_praise(&self) -> bool {
        self.moves <= LENGTH as u32 && !self.was_helped
    }
}
