//! The facts that the phrases need to draw the board.

use crate::fact::*;
use crate::position::{BLACK, WHITE};
use crate::{Game, phrase};
use othello_tiny::WIDTH;

/// The squares, and the padding at each row's left, which is said as the row's start.
pub const PLACES: u8 = 9 * 8;

impl Game {
    /// Says one of the `PLACES`, in reading order, and counts its disc.
    #[inline(never)]
    pub fn say_place(&mut self, place: u32) {
        let place: u8 = place as u8;
        let facts: &mut Facts = &mut self.facts;
        (facts[ROW], facts[COLUMN]) = (place / 9 + 1, place % 9);
        // Each row of the board has one more cell, and a row of padding comes first.
        const { assert!(WIDTH == 10) };
        let cell: u8 = place + facts[ROW] + 9;
        let to_last: u8 = facts[LAST].wrapping_sub(cell);
        (facts[IS_LAST], facts[BEFORE_LAST]) = ((to_last == 0).into(), (to_last == 1).into());
        let disc: u8 = self.position.at(cell.into());
        facts[DISC] = disc;
        facts[FLIPPED] = disc ^ self.before.at(cell.into());
        const { assert!(WHITE % 2 == 1 && BLACK.is_multiple_of(2)) };
        facts[BLACKS] += u8::from(disc == BLACK);
        facts[WHITE_DISC] = disc % 2;
        facts[WHITES] += disc % 2;
        facts[DRAWN] = (facts[WHITES] == facts[BLACKS]).into();
        facts[WHITE_LEADS] = (facts[WHITES] > facts[BLACKS]).into();
        facts[LEGAL] = self.position.allows(cell.into()).into();
        let facts: &mut Facts = &mut self.facts;
        facts[AT_CURSOR] =
            ([facts[ROW], facts[COLUMN]] == [facts[CURSOR_ROW], facts[CURSOR_COLUMN]]).into();
        self.say(phrase::SQUARE);
    }
}
