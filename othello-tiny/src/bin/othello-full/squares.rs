//! The facts that the phrases need to draw the board.

use crate::fact::*;
use crate::position::{BLACK, WHITE};
use crate::{Game, phrase};
use othello_tiny::square;

impl Game {
    /// Says each square, and the padding at its row's left as the row's start. Counts the discs.
    #[inline(never)]
    pub fn say_squares(&mut self) {
        (self.facts[BLACKS], self.facts[WHITES]) = (0, 0);
        self.facts[ROW] = 0;
        while self.facts[ROW] != 8 {
            self.facts[ROW] += 1;
            self.facts[COLUMN] = 0;
            while self.facts[COLUMN] != 9 {
                self.describe_square();
                self.say(phrase::SQUARE);
                self.facts[COLUMN] += 1;
            }
        }
        let (blacks, whites): (u8, u8) = (self.facts[BLACKS], self.facts[WHITES]);
        (self.facts[DRAWN], self.facts[WHITE_LEADS]) =
            ((whites == blacks).into(), (whites > blacks).into());
    }

    #[inline(always)]
    fn describe_square(&mut self) {
        let facts: &mut Facts = &mut self.facts;
        let place: [u8; 2] = [facts[ROW], facts[COLUMN]];
        facts[AT_CURSOR] = (place == [facts[CURSOR_ROW], facts[CURSOR_COLUMN]]).into();
        let cell: u8 = square(facts[COLUMN], facts[ROW]) as u8;
        facts[IS_LAST] = (cell == facts[LAST]).into();
        facts[BEFORE_LAST] = (cell + 1 == facts[LAST]).into();
        let disc: u8 = self.position.at(cell.into());
        facts[DISC] = disc;
        facts[FLIPPED] = disc ^ self.before.at(cell.into());
        facts[BLACK_DISC] = (disc == BLACK).into();
        facts[BLACKS] += facts[BLACK_DISC];
        const { assert!(WHITE % 2 == 1 && BLACK.is_multiple_of(2)) };
        facts[WHITES] += disc % 2;
        facts[LEGAL] = self.position.allows(cell.into()).into();
    }
}
