//! The row, and the verdict on a round.

use crate::Console;
use crate::hint::ENOUGH_MOVES;
use reverse_tiny::{LENGTH, Row};
use tiny_runtime::{Text, text};

#[inline(never)]
pub fn row(console: &mut Console, mut row: Row) {
    for _ in 0..LENGTH {
        let number: u8 = row.turn();
        let mut field: Text = text!(" # ");
        if number > 9 {
            field.next();
        }
        console.fill(field, number.into());
    }
}

#[inline(always)]
pub fn verdict(console: &mut Console, moves: u32, par: u32) {
    console.fill(text!("\nSorted in # moves.\n"), moves);
    let remark: Text = if moves > ENOUGH_MOVES {
        text!("It can always be done in #.\n")
    } else if moves <= par {
        text!("Brilliant!\n")
    } else {
        return;
    };
    console.fill(remark, ENOUGH_MOVES);
}
