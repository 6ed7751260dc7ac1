//! The row, and the verdict on a round.

use crate::hint::ENOUGH_MOVES;
use reverse_tiny::{LENGTH, Row};
use tiny_runtime::{Screen, text};

#[inline(always)]
pub fn row(screen: &mut Screen, mut row: Row) {
    for _ in 0..LENGTH {
        let number: u8 = row.turn();
        screen.fill(if number < 10 { text!(" # ") } else { text!("# ") }, number.into());
    }
}

#[inline(always)]
pub fn verdict(screen: &mut Screen, moves: u32, hinted: bool) {
    screen.fill(text!("\nSorted in # moves.\n"), moves);
    if moves > ENOUGH_MOVES {
        screen.fill(text!("It can always be done in #.\n"), ENOUGH_MOVES);
    } else if moves <= LENGTH.into() && !hinted {
        screen.put(text!("Brilliant!\n"));
    }
}
