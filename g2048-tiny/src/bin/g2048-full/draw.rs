//! A screen: text for a pipe, and tiles in two sizes for a terminal.

use crate::game::Moment;
use crate::options::HELP;
use g2048_tiny::board::{Cell, SIDE};
use tiny_runtime::console::{Colours, Console, Window, last_lines};
use tiny_runtime::put;

const KEYS: &str = last_lines(HELP, 1);
const FEWER_KEYS: &str = KEYS.split_at("Move: wasd, hjkl, ".len()).1;

/// Backgrounds among a terminal's 256 colours, by a tile's power of two modulo 16. All are
/// light and the digits are always black, so no theme can hide them.
const MANY_COLOURS: [u8; 16] =
    [250, 224, 222, 215, 210, 203, 228, 227, 226, 220, 214, 156, 87, 117, 213, 183];
/// The same among eight: white for an empty cell, and then cyan, green, yellow, magenta and red.
const EIGHT_COLOURS: [u8; 16] = [7, 6, 2, 3, 5, 1, 6, 2, 3, 5, 1, 6, 2, 3, 5, 1];

pub struct Screen<'a> {
    pub console: &'a mut Console,
    pub moment: &'a Moment,
    pub best: u32,
}

impl Screen<'_> {
    pub fn draw_text(&mut self) {
        self.counts(true);
        for row in self.moment.board.rows() {
            for &cell in row {
                self.label(cell);
                put!(self.console, b'\t');
            }
            put!(self.console, b'\n');
        }
        put!(self.console, b'\n');
        self.news(b'\n');
    }

    /// A small picture has only the middle line of each tile, and its steps go with the news.
    pub fn draw_picture(&mut self, colours: Colours, window: Window) {
        let is_large = window.columns >= 48 && window.rows >= 20;
        let width: u8 = if is_large { 8 } else { 6 };
        self.counts(is_large);
        for row in self.moment.board.rows() {
            self.rule(colours, width);
            for line in 0..3 {
                if is_large || line == 1 {
                    self.tiles(colours, width, row, line == 1);
                }
            }
        }
        self.rule(colours, width);
        put!(self.console, if is_large { KEYS } else { FEWER_KEYS });
        self.news(b' ');
        if !is_large {
            self.steps();
        }
    }

    fn counts(&mut self, has_steps: bool) {
        put!(self.console, "Score ", self.moment.score, "  Best ", self.best);
        if has_steps {
            self.steps();
        }
        put!(self.console, b'\n');
    }

    fn steps(&mut self) {
        put!(self.console, "  Steps ", self.moment.steps);
    }

    fn news(&mut self, ending: u8) {
        if self.moment.has_just_won() {
            put!(self.console, "You win", ending);
        }
        if self.moment.board.is_stuck() {
            put!(self.console, "Game over", ending);
        }
    }

    fn label(&mut self, cell: Cell) {
        if cell.is_empty() { put!(self.console, b'.') } else { put!(self.console, cell.value()) }
    }

    /// Without colour, rules and bars part the tiles. In colour, gaps do.
    fn rule(&mut self, colours: Colours, width: u8) {
        if colours == Colours::None {
            for column in 0..SIDE as u8 * (1 + width) + 1 {
                put!(self.console, if column % (1 + width) == 0 { b'+' } else { b'-' });
            }
        }
        put!(self.console, b'\n');
    }

    fn tiles(&mut self, colours: Colours, width: u8, row: &[Cell; SIDE], has_labels: bool) {
        for &cell in row {
            self.edge(colours);
            self.paint(colours, cell);
            // A power of two has three more digits for every ten doublings.
            let length: u8 = 1 + cell.power() * 3 / 10;
            let mut column: u8 = 0;
            while column < width {
                if has_labels && column == (width + 1 - length) / 2 {
                    self.label(cell);
                    column += length;
                } else {
                    put!(self.console, b' ');
                    column += 1;
                }
            }
        }
        self.edge(colours);
        put!(self.console, b'\n');
    }

    fn edge(&mut self, colours: Colours) {
        put!(self.console, if colours == Colours::None { "|" } else { "\x1b[m " });
    }

    /// Black digits, on the tile's own colour.
    fn paint(&mut self, colours: Colours, cell: Cell) {
        let (start, palette): (&str, &[u8; 16]) = match colours {
            Colours::None => return,
            Colours::Eight => ("\x1b[30;4", &EIGHT_COLOURS),
            Colours::Many => ("\x1b[38;5;16;48;5;", &MANY_COLOURS),
        };
        put!(self.console, start, u32::from(palette[usize::from(cell.power()) % 16]), b'm');
    }
}
