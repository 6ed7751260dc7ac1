//! The game on a terminal: the picture's size, and keys and clicks.

use crate::fact::*;
use crate::grammar::SKIP;
use crate::{Game, phrase, token};
use tiny_runtime::old_console::{Key, OTHER};

const BACKSPACE: u8 = 8;
const DELETE: u8 = 0x7F;

impl Game {
    #[inline(never)]
    pub fn picture(&mut self) {
        // This stays 0 if no board is drawn.
        self.facts[ROW] = 0;
        if self.console.begin_picture() {
            self.facts[LARGE] = self.console.fits(74, 23).into();
            self.facts[ROOMY] = self.console.fits(34, 1).into();
            self.say(phrase::WINDOW);
        }
        self.console.end_picture();
    }

    /// Draws the picture, and acts on one key.
    #[inline(never)]
    pub fn edit(&mut self) {
        self.picture();
        match self.console.key() {
            Key::Redraw => {}
            Key::Quit => self.quit(),
            Key::Arrow(direction) => self.move_cursor(direction),
            Key::Click { column, row } => self.click(column, row),
            Key::Typed(character) => self.type_in(character),
        }
    }

    #[inline(always)]
    fn move_cursor(&mut self, direction: u8) {
        // Up and down are 0 and 1, and right and left 2 and 3. The cursor wraps at the edge.
        let place: &mut u8 = &mut self.facts[CURSOR_ROW + usize::from(direction / 2 % 2)];
        *place = (*place + ((direction + 1) & 2) + 6) % 8 + 1;
        let facts: &mut Facts = &mut self.facts;
        [facts[MUTED], facts[NOTE], facts[LONG], facts[AIMING]] = [0, 0, 0, 1];
    }

    /// A square is three columns by one row, and in a large picture has a line after
    /// it each way, which belongs to no square.
    #[inline(always)]
    fn click(&mut self, across: u32, mut down: u32) {
        let large: u32 = self.facts[LARGE].into();
        let pitch: u32 = 3 + large;
        let column: u32 = across / pitch;
        down = down.wrapping_sub(1);
        if across % pitch == 3 {
            return;
        }
        if down & large != 0 {
            return;
        }
        down = down.wrapping_shr(large);
        if column.wrapping_sub(1) | down.wrapping_sub(1) >= 8 {
            return;
        }
        (self.facts[CURSOR_COLUMN], self.facts[CURSOR_ROW]) = (column as u8, down as u8);
        self.choose_square();
    }

    /// The move at the cursor, in place of anything typed. If the board is hidden,
    /// this only takes the note away.
    #[inline(never)]
    fn choose_square(&mut self) {
        let facts: &mut Facts = &mut self.facts;
        // The reader is left as after a typed move, before the end of its line.
        [facts[MUTED], facts[NOTE], facts[LONG], facts[AIMING]] = [0; 4];
        [facts[BARE], facts[DEPTH], facts[GLUED], facts[TYPED]] = [0; 4];
        [facts[OLDER], facts[NEWER]] = [facts[CURSOR_COLUMN], facts[CURSOR_ROW]];
        facts[STATE] = SKIP;
        self.take_in(b'\n');
        if self.is(ROW) {
            self.act(token::MOVE);
        }
    }

    /// The cursor shows only straight after an arrow, so a stray Enter plays nothing.
    #[inline(always)]
    fn type_in(&mut self, character: u8) {
        let aiming: u8 = core::mem::take(&mut self.facts[AIMING]);
        if character == BACKSPACE || character == DELETE {
            self.facts[TYPED] = self.facts[TYPED].saturating_sub(1);
        } else if character >= b' ' {
            // What is not ASCII shows as a tilde.
            self.take_in(if character == OTHER { b'~' } else { character });
        } else if character.wrapping_sub(b'\t') <= b'\r' - b'\t' {
            if aiming != 0 && character != b'\t' {
                return self.choose_square();
            }
            self.take_in(character);
        }
    }
}
