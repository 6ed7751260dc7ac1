//! The board and the lines around it.

use crate::options::KEYS;
use crate::position::{BLACK, Position, WHITE};
use othello_tiny::{WIDTH, square};
use tiny_runtime::{Screen, Text, text};

/// Puts a colour's name, and then `rest`.
pub fn name(screen: &mut Screen, colour: u8, rest: Text) {
    screen.put(if colour == BLACK { text!("Black") } else { text!("White") });
    screen.put(rest);
}

pub fn help(screen: &mut Screen, glyphs: bool) {
    screen.put(KEYS);
    screen.put(if glyphs {
        text!("● Black, ○ White, <")
    } else {
        text!("x Black, o White, ( )")
    });
    screen.put(text!(" last move, * legal move\n"));
}

pub fn played(screen: &mut Screen, colour: u8, cell: u8) {
    name(screen, colour, text!(" plays "));
    screen.push(b'a' - 1 + cell % WIDTH);
    screen.fill(text!("#\n"), (cell / WIDTH).into());
}

/// A square takes two columns, of which the second is blank, except for `・`.
#[inline(never)]
fn mark(position: &mut Position, cell: usize, glyphs: bool) -> Text {
    match (position.at(cell), glyphs) {
        (BLACK, false) => text!("x "),
        (WHITE, false) => text!("o "),
        (BLACK, true) => text!("● "),
        (WHITE, true) => text!("○ "),
        _ if position.try_move(cell, false) => text!("* "),
        (_, false) => text!(". "),
        (_, true) => text!("・"),
    }
}

/// The last move's marks go in the blanks beside it. With glyphs there may be none before it.
pub fn board(screen: &mut Screen, position: &mut Position, last: usize, glyphs: bool) {
    screen.put(text!("  a b c d e f g h"));
    let mut cell: usize = square(0, 1);
    for row in 1..9 {
        // The row's number stands in the padding column.
        let mut shown: Text = text!("\n# ");
        for _ in 0..9_u8 {
            screen.fill(shown, row);
            if cell == last {
                screen.amend(if glyphs { b'<' } else { b')' });
            } else if cell + 1 == last && !glyphs {
                screen.amend(b'(');
            }
            cell += 1;
            shown = mark(position, cell, glyphs);
        }
        cell += 1;
    }
}

/// The counts, and the side to move or the result.
#[inline(always)]
pub fn status(screen: &mut Screen, position: &Position, over: bool) {
    let (black, white): (u32, u32) = (position.discs(BLACK), position.discs(WHITE));
    screen.fill(text!("\nBlack #, "), black);
    screen.fill(text!("White #: "), white);
    if !over {
        name(screen, position.turn, text!(" to move\n"));
    } else if black == white {
        screen.put(text!("draw\n"));
    } else {
        name(screen, if black > white { BLACK } else { WHITE }, text!(" wins\n"));
    }
}
