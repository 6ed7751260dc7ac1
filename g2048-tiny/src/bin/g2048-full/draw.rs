//! A screen: text for a pipe, and tiles in two sizes for a terminal.

use crate::game::Moment;
use g2048_tiny::board::{Cell, SIDE};
use tiny_runtime::console::{Colours, Console, Window, digits};
use tiny_runtime::put;

/// Backgrounds among a terminal's 256 colours, by a tile's power of two modulo 16. All are
/// light and the digits are always black, so no theme can hide them.
const MANY_COLOURS: [u8; 16] =
    [250, 224, 222, 215, 210, 203, 228, 227, 226, 220, 214, 156, 87, 117, 213, 183];
/// The same among eight: white for an empty cell, and then cyan, green, yellow, magenta and red.
const EIGHT_COLOURS: [u8; 16] = [7, 6, 2, 3, 5, 1, 6, 2, 3, 5, 1, 6, 2, 3, 5, 1];

pub struct Screen<'a> {
    pub moment: &'a Moment,
    pub best: u32,
}

impl Screen<'_> {
    pub fn draw_text(&self, console: &mut Console) {
        self.counts(console, true);
        for row in self.rows() {
            for &cell in row {
                console.print(label(cell, &mut [0; 10]));
                put!(console, b'\t');
            }
            put!(console, b'\n');
        }
        put!(console, b'\n');
        self.news(console, b'\n');
    }

    /// A small picture has only the middle line of each tile, and its steps go with the news.
    pub fn draw_picture(&self, console: &mut Console, colours: Colours, window: Window) {
        let is_large: bool = window.columns >= 48 && window.rows >= 20;
        let tiles: Tiles = Tiles { colours, width: if is_large { 8 } else { 6 } };
        self.counts(console, is_large);
        for row in self.rows() {
            tiles.rule(console);
            for line in 0..3 {
                if is_large || line == 1 {
                    tiles.line(console, row, line == 1);
                }
            }
        }
        tiles.rule(console);
        if is_large {
            put!(console, "Move: wasd, hjkl, ");
        }
        put!(console, "arrows; u undo, r new, q quit\n");
        self.news(console, b' ');
        if !is_large {
            put!(console, "Steps ", self.moment.steps);
        }
    }

    fn rows(&self) -> &[[Cell; SIDE]] {
        self.moment.board.0.as_chunks().0
    }

    fn counts(&self, console: &mut Console, has_steps: bool) {
        put!(console, "Score ", self.moment.score, "  Best ", self.best);
        if has_steps {
            put!(console, "  Steps ", self.moment.steps);
        }
        put!(console, b'\n');
    }

    fn news(&self, console: &mut Console, ending: u8) {
        if self.moment.has_just_won() {
            put!(console, "You win", ending);
        }
        if self.moment.board.is_stuck() {
            put!(console, "Game over", ending);
        }
    }
}

fn label(cell: Cell, buffer: &mut [u8; 10]) -> &[u8] {
    if cell.is_empty() { b"." } else { digits(cell.value(), buffer) }
}

/// Without colour, rules and bars part the tiles. In colour, gaps do.
struct Tiles {
    colours: Colours,
    width: usize,
}

impl Tiles {
    fn rule(&self, console: &mut Console) {
        if self.colours == Colours::None {
            for _ in 0..SIDE {
                put!(console, b'+');
                repeat(console, b'-', self.width);
            }
            put!(console, b'+');
        }
        put!(console, b'\n');
    }

    fn line(&self, console: &mut Console, row: &[Cell; SIDE], has_labels: bool) {
        let mut buffer: [u8; 10] = [0; 10];
        for &cell in row {
            self.edge(console);
            self.paint(console, cell);
            let label: &[u8] = if has_labels { label(cell, &mut buffer) } else { b"" };
            let room: usize = self.width.saturating_sub(label.len());
            repeat(console, b' ', room.div_ceil(2));
            console.print(label);
            repeat(console, b' ', room / 2);
        }
        self.edge(console);
        put!(console, b'\n');
    }

    fn edge(&self, console: &mut Console) {
        if self.colours == Colours::None {
            put!(console, b'|');
        } else {
            put!(console, "\x1b[m");
            repeat(console, b' ', self.width / 4);
        }
    }

    /// Black digits, on the tile's own colour.
    fn paint(&self, console: &mut Console, cell: Cell) {
        let (start, palette): (&str, &[u8; 16]) = match self.colours {
            Colours::None => return,
            Colours::Eight => ("\x1b[30;4", &EIGHT_COLOURS),
            Colours::Many => ("\x1b[38;5;16;48;5;", &MANY_COLOURS),
        };
        put!(console, start, u32::from(palette[usize::from(cell.power()) % 16]), b'm');
    }
}

fn repeat(console: &mut Console, character: u8, count: usize) {
    for _ in 0..count {
        put!(console, character);
    }
}
