//! A screen: plain for a pipe, and tiles in two sizes for a terminal.

use crate::Game;
use crate::options::{FEWER_KEYS, KEYS};
use g2048_tiny::{RING, WALL, WIDTH, value};
use tiny_runtime::{Text, text};

/// Backgrounds among a terminal's 256 colours, by a cell's low four bits: 16384
/// down to 2, then 65536, and the empty cell. All are light and the digits are
/// always black, so no theme can hide them.
const COLOURS: [u8; 16] =
    [213, 117, 87, 156, 214, 220, 226, 227, 228, 203, 210, 215, 222, 224, 183, 250];

/// The large picture is as wide as its keys. Its lines are the score, four rows of
/// a rule and three more, another rule, the keys and the news.
const LARGE_COLUMNS: u32 = 48;
const LARGE_ROWS: u32 = 1 + 4 * 4 + 3;

impl Game {
    #[inline(never)]
    pub fn draw(&mut self) {
        self.console.fill(text!("Score #"), self.state.score);
        self.console.fill(text!("  Best #"), self.best.score);
        if self.is_large() {
            self.steps();
        }
        self.end_line();
        if self.console.in_place() {
            self.tiles();
        } else {
            self.cells();
        }
        if self.state.since_win == 1 {
            self.news(text!("You win"));
        }
        if self.state.is_over() {
            self.news(text!("Game over"));
        }
    }

    #[inline(never)]
    fn is_large(&self) -> bool {
        self.console.fits(LARGE_COLUMNS, LARGE_ROWS)
    }

    #[inline(never)]
    fn steps(&mut self) {
        self.console.fill(text!("  Steps #"), self.state.steps);
    }

    #[inline(never)]
    pub fn end_line(&mut self) {
        self.console.put(text!("\n"));
    }

    /// A terminal has one line for all the news.
    #[inline(never)]
    fn news(&mut self, news: Text) {
        if self.console.in_place() {
            self.repeat(2, b' ');
        }
        self.console.put(news);
        if !self.console.in_place() {
            self.end_line();
        }
    }

    /// The tiny edition's rows and blank line.
    #[inline(always)]
    fn cells(&mut self) {
        for place in 1..4 * WIDTH + 2 {
            let cell: u8 = self.state.board[place];
            if cell == WALL {
                self.end_line();
            } else {
                self.number(cell);
                self.console.push(b'\t');
            }
        }
    }

    #[inline(never)]
    fn number(&mut self, cell: u8) {
        if value(cell) == 0 { self.console.push(b'.') } else { self.console.number(value(cell)) }
    }

    /// A row is a rule and three lines, with the numbers on the second. The small
    /// picture has only every other line, and its steps go with the news.
    #[inline(always)]
    fn tiles(&mut self) {
        let mut line: u32 = 0;
        while line <= 4 * 4 {
            self.line(line);
            line += 2 - u32::from(self.is_large());
        }
        self.console.put(if self.is_large() { KEYS } else { FEWER_KEYS });
        if !self.is_large() {
            self.steps();
        }
    }

    /// Without colour, rules and bars part the tiles. In colour, gaps do.
    #[inline(never)]
    fn line(&mut self, line: u32) {
        let [edge, filler]: [u8; 2] = if line.is_multiple_of(4) { *b"+-" } else { *b"| " };
        let width: u32 = 6 + 2 * u32::from(self.is_large());
        // The last rule goes by the first row's cells.
        let mut place: usize = line as usize / 4 % 4 * WIDTH;
        loop {
            place += 1;
            let cell: u8 = self.state.board[place % RING];
            if !self.console.coloured() {
                self.console.push(edge);
            } else {
                self.console.put(text!("\x1b[m"));
                if cell == WALL || edge == b'+' {
                    break;
                }
                self.repeat(width / 4, b' ');
                let colour: u8 = COLOURS[usize::from(cell % 16)];
                self.console.fill(text!("\x1b[38;5;16;48;5;#m"), colour.into());
            }
            if cell == WALL {
                break;
            }
            let mut blanks: u32 = width;
            if line % 4 == 2 {
                // A tile's digits follow from its power of two, since log10(2) is about 77/256.
                blanks -= (value(cell) | 1).ilog2() * 77 / 256;
                self.repeat(blanks / 2, b' ');
                self.number(cell);
                blanks = (blanks - 1) / 2;
            }
            self.repeat(blanks, filler);
        }
        self.end_line();
    }

    #[inline(never)]
    fn repeat(&mut self, count: u32, byte: u8) {
        for _ in 0..count {
            self.console.push(byte);
        }
    }
}
