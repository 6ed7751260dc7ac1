//! A screen: plain for a pipe, and tiles in two sizes for a terminal.

use crate::Game;
use crate::board::{EMPTY, WALL, value};
use crate::options::{FEWER_KEYS, KEYS};
use g2048_tiny::{RING, WIDTH};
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

/// Two of a row's four lines.
const RULE: u8 = 0;
const MIDDLE: u8 = 2;

impl Game {
    #[inline(never)]
    pub fn draw(&mut self) {
        self.large = self.console.fits(LARGE_COLUMNS, LARGE_ROWS);
        self.console.fill(text!("Score #"), self.state.score);
        self.console.fill(text!("  Best #"), self.best.score);
        if self.large {
            self.steps();
        }
        self.end_line();
        if self.console.in_place() {
            self.tiles();
        } else {
            self.cells();
        }
        if self.state.has_just_won() {
            self.news(text!("You win"));
        }
        if self.state.is_over() {
            self.news(text!("Game over"));
        }
        if !self.large {
            self.steps();
        }
    }

    #[inline(always)]
    fn steps(&mut self) {
        self.console.fill(text!("  Steps #"), self.state.steps);
    }

    #[inline(always)]
    pub fn end_line(&mut self) {
        self.console.put(text!("\n"));
    }

    /// A terminal has one line for all the news.
    #[inline(always)]
    fn news(&mut self, news: Text) {
        self.console.put(news);
        self.console.push(if self.console.in_place() { b' ' } else { b'\n' });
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
        self.console.fill(if cell == EMPTY { text!(".") } else { text!("#") }, value(cell));
    }

    /// A row is a rule and three lines, with the numbers on the second. The small
    /// picture has only every other line, and its steps go with the news.
    #[inline(always)]
    fn tiles(&mut self) {
        let mut line: u8 = 0;
        while line <= 4 * 4 {
            // The last rule goes by the first row's cells.
            let mut place: usize = usize::from(line / 4 % 4) * WIDTH;
            loop {
                place += 1;
                let cell: u8 = self.state.board[place % RING];
                self.edge(cell, line % 4);
                if cell == WALL {
                    break;
                }
                self.face(cell, line % 4);
            }
            self.end_line();
            line += 2 - u8::from(self.large);
        }
        self.console.put(if self.large { KEYS } else { FEWER_KEYS });
    }

    /// What comes before a tile, or before the wall that ends a line. Without colour,
    /// rules and bars part the tiles. In colour, gaps do.
    #[inline(always)]
    fn edge(&mut self, cell: u8, line: u8) {
        let edge: Text = if !self.console.coloured() {
            if line == RULE { text!("+") } else { text!("|") }
        } else if line == RULE || cell == WALL {
            text!("\x1b[m")
        } else {
            text!("\x1b[m  \x1b[38;5;16;48;5;#m")
        };
        self.console.fill(edge, COLOURS[usize::from(cell % 16)].into());
    }

    /// One line of a tile, or the rule above it.
    #[inline(always)]
    fn face(&mut self, cell: u8, line: u8) {
        let width: u32 = 5 + 3 * u32::from(self.large);
        // A tile's digits follow from its power of two, since log10(2) is about 77/256.
        let more_digits: u32 = (value(cell) | 1).ilog2() * 77 / 256;
        let mut column: u32 = 0;
        while column < width {
            if line == MIDDLE && column == (width - more_digits) / 2 {
                self.number(cell);
                column += more_digits;
            } else {
                let ruled: bool = line == RULE && !self.console.coloured();
                self.console.push(if ruled { b'-' } else { b' ' });
            }
            column += 1;
        }
    }
}
