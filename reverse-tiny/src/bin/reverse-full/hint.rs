//! Hints that win any deal.

use reverse_tiny::{LENGTH, Row};

/// Hints take two moves for each number but the last two, which take one.
pub const ENOUGH_MOVES: u32 = 2 * LENGTH as u32 - 3;

/// A move towards the sorted row, which `row` must not be. It takes the first
/// misplaced number to the right end, or from there to its place.
#[inline(always)]
pub fn hint(mut row: Row) -> u32 {
    let mut wanted: u32 = 1;
    while u32::from(row.turn()) == wanted {
        wanted += 1;
    }
    let to_its_place: u32 = u32::from(LENGTH) + 1 - wanted;
    let mut from_right: u32 = to_its_place - 1;
    while u32::from(row.turn()) != wanted {
        from_right -= 1;
    }
    if from_right == 1 { to_its_place } else { from_right }
}
