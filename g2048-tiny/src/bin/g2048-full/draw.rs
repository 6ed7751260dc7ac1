//! A screen: text for a pipe, and tiles in two sizes for a terminal.

use crate::game::Moment;
use g2048_tiny::board::{Cell, SIDE};
use tiny_runtime::console::{Colours, Console, Digits, Filled, Window};
use tiny_runtime::put;

const COUNTS: &str = "Score #  Best #  Steps #\n";
const KEYS: &str = "Move: wasd, hjkl, arrows; u undo, r new, q quit\n";
/// A small picture has less room, and its steps go with the news.
const FEWER_COUNTS: &str = "Score #  Best #\n";
const FEWER_KEYS: &str = KEYS.split_at("Move: wasd, hjkl, ".len()).1;

/// Backgrounds among a terminal's 256 colours, by a tile's power of two modulo 16. All are
/// light and the digits are always black, so no theme can hide them.
const MANY_COLOURS: [u8; 16] =
    [250, 224, 222, 215, 210, 203, 228, 227, 226, 220, 214, 156, 87, 117, 213, 183];
/// Tiles among eight colours: cyan, green, yellow, magenta and red. An empty cell is white.
const EIGHT_COLOURS: [u8; 5] = [1, 6, 2, 3, 5];
const WHITE: u8 = 7;

pub fn text(console: &mut Console, moment: &Moment, best: u32) {
    put!(console, Filled(COUNTS, &[moment.score, best, moment.steps]));
    for row in moment.board.0.as_chunks::<SIDE>().0 {
        for &cell in row {
            console.print(label(cell, &Digits::of(cell.value())));
            put!(console, "\t");
        }
        put!(console, "\n");
    }
    put!(console, "\n");
    news(console, moment, "\n");
}

fn label(cell: Cell, value: &Digits) -> &[u8] {
    if cell.is_empty() { b"." } else { value.as_bytes() }
}

fn news(console: &mut Console, moment: &Moment, ending: &str) {
    if moment.has_just_won() {
        put!(console, "You win", ending);
    }
    if moment.board.is_stuck() {
        put!(console, "Game over", ending);
    }
}

/// Without colour, rules and bars part the tiles. In colour, gaps do.
pub struct Picture {
    colours: Colours,
    /// A large tile has a blank line above and below its number.
    is_large: bool,
}

impl Picture {
    pub fn new(colours: Colours, window: Window) -> Self {
        Self { colours, is_large: window.columns >= 48 && window.rows >= 20 }
    }

    pub fn draw(&self, console: &mut Console, moment: &Moment, best: u32) {
        let (counts, keys): (&str, &str) =
            if self.is_large { (COUNTS, KEYS) } else { (FEWER_COUNTS, FEWER_KEYS) };
        put!(console, Filled(counts, &[moment.score, best, moment.steps]));
        for row in moment.board.0.as_chunks::<SIDE>().0 {
            self.rule(console);
            for line in 0..3 {
                if self.is_large || line == 1 {
                    self.line_of_tiles(console, row, line == 1);
                }
            }
        }
        self.rule(console);
        put!(console, keys);
        news(console, moment, " ");
        if !self.is_large {
            put!(console, Filled("Steps #", &[moment.steps]));
        }
    }

    fn tile_width(&self) -> usize {
        if self.is_large { 8 } else { 6 }
    }

    fn rule(&self, console: &mut Console) {
        if self.colours == Colours::None {
            for column in 0..=SIDE * (1 + self.tile_width()) {
                put!(console, if column % (1 + self.tile_width()) == 0 { "+" } else { "-" });
            }
        }
        put!(console, "\n");
    }

    fn line_of_tiles(&self, console: &mut Console, row: &[Cell; SIDE], has_numbers: bool) {
        for &cell in row {
            self.edge(console);
            self.paint(console, cell);
            let value: Digits = Digits::of(cell.value());
            let label: &[u8] = if has_numbers { label(cell, &value) } else { b"" };
            let room: usize = self.tile_width().saturating_sub(label.len());
            blanks(console, room.div_ceil(2));
            console.print(label);
            blanks(console, room / 2);
        }
        self.edge(console);
        put!(console, "\n");
    }

    fn edge(&self, console: &mut Console) {
        if self.colours == Colours::None {
            put!(console, "|");
        } else {
            put!(console, "\x1b[m");
            blanks(console, 1 + usize::from(self.is_large));
        }
    }

    /// Black digits, on the tile's own colour.
    fn paint(&self, console: &mut Console, cell: Cell) {
        let power: usize = cell.power.into();
        let (sequence, colour): (&str, u8) = match self.colours {
            Colours::None => return,
            Colours::Eight if cell.is_empty() => ("\x1b[30;4#m", WHITE),
            Colours::Eight => ("\x1b[30;4#m", EIGHT_COLOURS[power % EIGHT_COLOURS.len()]),
            Colours::Many => ("\x1b[38;5;16;48;5;#m", MANY_COLOURS[power % MANY_COLOURS.len()]),
        };
        put!(console, Filled(sequence, &[colour.into()]));
    }
}

fn blanks(console: &mut Console, count: usize) {
    for _ in 0..count {
        put!(console, " ");
    }
}
