//! The row, and the verdict on a round.

use crate::Console;
use crate::hint::ENOUGH_MOVES;
use reverse_tiny::{LENGTH, Row};
use tiny_runtime::text;

#[inline(always)]
pub fn row(console: &mut Console, mut row: Row) {
    for _ in 0..LENGTH {
        let number: u8 = row.turn();
        console.fill(if number < 10 { text!(" # ") } else { text!("# ") }, number.into());
    }
}

#[inline(always)]
pub fn verdict(console: &mut Console, moves: u32, helped: bool) {
    console.fill(text!("\nSorted in # moves.\n"), moves);
    if moves > ENOUGH_MOVES {
        console.fill(text!("It can always be done in #.\n"), ENOUGH_MOVES);
    } else if moves <= LENGTH.into() && !helped {
        console.put(text!("Brilliant!\n"));
    }
}
