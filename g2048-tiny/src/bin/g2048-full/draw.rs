//! A screen: plain for a pipe, and tiles drawn in place for a terminal.

use crate::options::KEYS;
use crate::state::State;
use g2048_tiny::{WALL, WIDTH, value};
use tiny_runtime::{Screen, text};

/// Backgrounds among a terminal's 256 colours, by a cell's low four bits: 16384
/// down to 2, then 65536, and the empty cell. All are light and the digits are
/// always black, so no theme can hide them.
const COLOURS: [u8; 16] =
    [213, 117, 87, 156, 214, 220, 226, 227, 228, 203, 210, 215, 222, 224, 183, 250];

const TILE_WIDTH: u32 = 8;
/// The score, four rows of a gap and three lines, a gap, the news and the keys.
const HEIGHT: u32 = 1 + 4 * 4 + 3;

#[repr(C)]
pub struct Display {
    pub on_terminal: bool,
    pub coloured: bool,
    /// Whether the last thing on the terminal is a screen of ours.
    pub drawn: bool,
    pub screen: Screen,
}

impl Display {
    pub const BLANK: Self =
        Self { on_terminal: false, coloured: false, drawn: false, screen: Screen::EMPTY };

    pub fn show(&mut self, state: &State, best: u32) {
        if self.drawn {
            // Up to the first line, from where the whole screen is written again.
            self.screen.fill(text!("\x1b[#A"), HEIGHT);
        }
        self.drawn = self.on_terminal;
        self.screen.fill(text!("Score #"), state.score);
        self.screen.fill(text!("  Best #"), best);
        self.screen.fill(text!("  Steps #"), state.steps);
        self.end_line();
        if self.on_terminal {
            self.tiles(state)
        } else {
            self.cells(state)
        }
        self.end_line();
        if state.since_win == 1 {
            self.screen.put(text!("You win"));
            self.end_news();
        }
        if state.is_over() {
            self.screen.put(text!("Game over"));
            self.end_news();
        }
        if self.on_terminal {
            self.end_line();
            self.screen.put(KEYS);
        }
        self.screen.flush();
    }

    /// On a terminal, this also clears what a longer line has left.
    fn end_line(&mut self) {
        if self.on_terminal {
            self.screen.put(text!("\x1b[K"));
        }
        self.screen.push(b'\n');
    }

    /// A terminal has one line for all the news.
    fn end_news(&mut self) {
        self.screen.push(if self.on_terminal { b' ' } else { b'\n' });
    }

    /// The tiny edition's rows.
    fn cells(&mut self, state: &State) {
        for &cell in &state.board[1..=4 * WIDTH] {
            if cell == WALL {
                self.end_line();
            } else {
                self.number(value(cell));
                self.screen.push(b'\t');
            }
        }
    }

    fn number(&mut self, number: u32) {
        if number == 0 { self.screen.push(b'.') } else { self.screen.number(number) }
    }

    /// Each row is a gap and then three lines, with the numbers on the second.
    #[inline(always)]
    fn tiles(&mut self, state: &State) {
        for row in &state.board.as_chunks::<WIDTH>().0[..4] {
            self.end_line();
            for line in 0..3_u8 {
                for &cell in &row[1..] {
                    self.tile(cell, line == 1);
                }
                self.end_line();
            }
        }
    }

    /// One line of a tile, and the gap after it.
    #[inline(never)]
    fn tile(&mut self, cell: u8, with_number: bool) {
        if self.coloured {
            self.screen.fill(text!("\x1b[38;5;16;48;5;#m"), COLOURS[usize::from(cell % 16)].into());
        }
        let mut blanks: u32 = TILE_WIDTH;
        if with_number {
            // A tile's digits follow from its power of two, since log10(2) is about 77/256.
            blanks -= 1 + (value(cell) | 1).ilog2() * 77 / 256;
            self.blanks(blanks - blanks / 2);
            self.number(value(cell));
            blanks /= 2;
        }
        self.blanks(blanks);
        if self.coloured {
            self.screen.put(text!("\x1b[m"));
        }
        self.blanks(2);
    }

    fn blanks(&mut self, count: u32) {
        for _ in 0..count {
            self.screen.push(b' ');
        }
    }
}
