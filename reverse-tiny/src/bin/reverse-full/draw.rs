//! The row, and the verdict on a round.

use crate::Console;
use crate::hint::ENOUGH_MOVES;
use reverse_tiny::{LENGTH, Row};
use tiny_runtime::{Text, text};

/// Draws the row, which a whole turn leaves as it was.
#[inline(always)]
pub fn row(console: &mut Console, row: &mut Row) {
    let mut left: u8 = LENGTH;
    loop {
        let number: u32 = row.turn().into();
        let mut field: Text = text!(" # ");
        if number > 9 {
            field.next();
        }
        console.fill(field, number);
        left -= 1;
        if left == 0 {
            return;
        }
    }
}

#[inline(always)]
pub fn verdict(console: &mut Console, moves: u32, par: u32) {
    console.fill(text!("\nSorted in # moves.\n"), moves);
    let mut remark: Text = text!("Brilliant!\n");
    if moves > par {
        if moves <= ENOUGH_MOVES {
            return;
        }
        const { assert!(ENOUGH_MOVES == 29) };
        remark = text!("It can always be done in 29.\n");
    }
    console.put(remark);
}
