//! A screen: plain for a pipe, and tiles in two sizes for a terminal.

use crate::Game;
use crate::board::{WALL, allows_a_move, power, value};
use crate::options::{FEWER_KEYS, KEYS};
use crate::template::{Fact, Number};
use g2048_tiny::{RING, WIDTH};
use tiny_runtime::Text;

/// Backgrounds among a terminal's 256 colours, by a tile's power of two modulo 16. All are
/// light and the digits are always black, so no theme can hide them.
const COLOURS: [u8; 16] =
    [250, 224, 222, 215, 210, 203, 228, 227, 226, 220, 214, 156, 87, 117, 213, 183];

/// The large picture is as wide as its keys. Its lines are the score, four rows of
/// a rule and three more, another rule, the keys and the news.
const LARGE_COLUMNS: u32 = 48;
const LARGE_ROWS: u32 = 1 + 4 * 4 + 3;

/// A row is a rule and three lines, with the numbers on the second.
const MIDDLE: u8 = 2;

impl Game {
    /// The small picture has only every other line, and its steps go with the news.
    #[inline(never)]
    pub fn draw(&mut self) {
        self.set(Fact::Large, self.console.fits(LARGE_COLUMNS, LARGE_ROWS));
        self.set(Fact::Won, self.state.has_just_won());
        self.set(Fact::Playable, false);
        *self.number(Number::Score) = self.state.score;
        *self.number(Number::Steps) = self.state.steps;
        self.say(template!(
            "Score " {score} "  Best " {best} large "  Steps " {steps};
            terminal "\x1b[K";
            "\n"
        ));
        let mut line: u32 = 0;
        loop {
            self.line(line);
            line += 2 - u32::from(self.fact(Fact::Large));
            if line > 4 * 4 {
                break;
            }
        }
        if self.fact(Fact::Terminal) != 0 {
            self.console.put(if self.fact(Fact::Large) != 0 { KEYS } else { FEWER_KEYS });
        }
        self.say(template!(
            pipe "\n";
            won "You win" pipe "\n";
            won terminal " ";
            over "Game over" pipe "\n";
            small "  Steps " {steps}
        ));
    }

    #[inline(always)]
    fn line(&mut self, line: u32) {
        self.set(Fact::Face, line as u8 % 4);
        // The last rule goes by the first row's cells.
        let mut place: u32 = line / 4 % 4 * WIDTH as u32;
        loop {
            place += 1;
            self.cell(place as usize);
            if self.fact(Fact::Cell) == WALL {
                break;
            }
        }
    }

    /// Notes what the templates need to know of a cell, and draws one line of it.
    #[inline(never)]
    fn cell(&mut self, place: usize) {
        let cell: u8 = self.state.board[place % RING];
        if allows_a_move(&self.state.board, place, self.fact(Fact::Cell)) {
            self.set(Fact::Playable, cell);
        }
        self.set(Fact::Cell, cell);
        *self.number(Number::Value) = value(cell);
        self.set(Fact::Tile, power(cell));
        *self.number(Number::Colour) = COLOURS[usize::from(cell % 16)].into();
        self.face();
    }

    /// One line of a cell, or of the rule above it, from its left edge on. Without colour, rules
    /// and bars part the tiles. In colour, gaps do. A pipe gets nothing but the numbers.
    #[inline(always)]
    fn face(&mut self) {
        let mut next: Text = template!(
            terminal coloured "\x1b[m" cell face "  \x1b[38;5;16;48;5;" {colour} "m";
            terminal plain face "|";
            terminal plain rule "+";
            terminal wall "\x1b[K\n"
        );
        let mut column: u8 = 0;
        loop {
            self.say(next);
            let width: u8 = 5 + 3 * self.fact(Fact::Large);
            if column >= width {
                return;
            }
            next = template!(terminal cell face " "; terminal cell rule plain "-");
            if self.fact(Fact::Face) == MIDDLE {
                // A tile's digits follow from its power of two, since log10(2) is about 77/256.
                let more_digits: u8 = (u32::from(self.fact(Fact::Tile)) * 77 / 256) as u8;
                if column == (width - more_digits) / 2 {
                    column += more_digits;
                    next = template!(cell empty "."; tile {value}; pipe cell "\t"; pipe wall "\n");
                }
            }
            column += 1;
        }
    }
}
