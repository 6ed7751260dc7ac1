//! Hints that win any deal.

use reverse_tiny::{LENGTH, Row};

/// Hints take two moves for each number but the last two, which take one.
pub const ENOUGH_MOVES: u32 = 2 * LENGTH as u32 - 3;

/// The hint for the sorted row, and for no other: a move that changes nothing.
pub const SORTED: u8 = 1;

/// A move towards the sorted row. It takes the first misplaced number to the right
/// end, or from there to its home. Places count from 1 at the right end.
#[inline(always)]
pub fn hint(mut row: Row) -> u8 {
    let mut home: u8 = LENGTH;
    let mut place: u8 = home;
    loop {
        // The number that belongs at `home` makes the sum 16, and no sum is 0 or 32.
        if (row.turn() - 1 + home).is_multiple_of(LENGTH) {
            // If it is elsewhere, the move must reach it there.
            if core::mem::replace(&mut home, place) != place {
                return home;
            }
            home -= 1;
        }
        place -= 1;
        if place == 1 {
            return home;
        }
    }
}
