//! The computer player.

use super::position::{CELLS, Position};
use othello_tiny::{EMPTY, other};
use tiny_runtime::Lcg;

pub const TOP_LEVEL: u32 = 5;

/// A corner is worth so many moves to choose from.
const CORNER: i32 = 16;
/// A disc diagonally next to an empty corner tends to give that corner away.
const NEXT_TO_CORNER: i32 = -8;
/// Each corner and its diagonal neighbour, a byte each.
const CORNERS: u64 = u64::from_le_bytes([11, 22, 18, 27, 81, 72, 88, 77]);
/// A disc of a finished game outweighs any guess.
const DISC: i32 = 128;
const INFINITY: i32 = 65 * DISC;

/// The position's worth to the side to move, by alpha-beta search. It is exact
/// between `floor` and `ceiling`, and otherwise only known to be beyond them.
fn worth(position: &mut Position, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
    let mut moved: bool = false;
    if depth > 0 {
        for cell in CELLS {
            let mut next: Position = *position;
            if next.try_move(cell, true) {
                floor = floor.max(-worth(&mut next, depth - 1, -ceiling, -floor));
                if floor >= ceiling {
                    return floor;
                }
                moved = true;
            }
        }
    }
    if moved {
        return floor;
    }
    let (we, they): (u8, u8) = (position.turn, other(position.turn));
    let ours: i32 = position.mobility();
    position.pass();
    let theirs: i32 = position.mobility();
    if ours + theirs == 0 {
        return DISC * (position.discs(we) as i32 - position.discs(they) as i32);
    }
    if depth > 0 {
        return -worth(position, depth, -ceiling, -floor);
    }
    let mut guess: i32 = ours - theirs;
    let mut corners: u64 = CORNERS;
    while corners != 0 {
        let (mut disc, mut weight): (u8, i32) = (position.at(corners as usize), CORNER);
        if disc == EMPTY {
            (disc, weight) = (position.at(corners as usize >> 8), NEXT_TO_CORNER);
        }
        if disc == we {
            guess += weight;
        } else if disc == they {
            guess -= weight;
        }
        corners >>= 16;
    }
    guess
}

/// The move of a side that has one. Level 0 takes the first legal square, and
/// any other level looks so many moves ahead.
#[inline(always)]
pub fn choose(position: &Position, level: u32, random: &mut Lcg) -> usize {
    let (mut choice, mut best, mut ties): (usize, i32, u32) = (0, -INFINITY, 0);
    for cell in CELLS {
        let mut next: Position = *position;
        if !next.try_move(cell, true) {
            continue;
        }
        if level == 0 {
            return cell;
        }
        // The window reaches one below the best, so that a tie is exact.
        let value: i32 = -worth(&mut next, level - 1, -INFINITY, 1 - best);
        if value > best {
            (best, ties) = (value, 0);
        }
        // The nth of equals takes over one time in n, which is fair to all.
        if value == best {
            ties += 1;
            if random.below(ties) == 0 {
                choice = cell;
            }
        }
    }
    choice
}
