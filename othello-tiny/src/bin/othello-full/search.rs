//! The computer player.

use super::position::{CELLS, Position};
use tiny_runtime::Lcg;

pub const TOP_LEVEL: u32 = 6;
/// With so few squares empty, the top level looks to the end of the game.
pub const ENDING: u8 = 12;

/// A corner is worth so many moves to choose from.
const CORNER: i32 = 16;
/// A disc diagonally next to an empty corner tends to give that corner away.
const NEXT_TO_CORNER: i32 = -8;
/// Each corner and its diagonal neighbour, a byte each.
const CORNERS: u64 = u64::from_le_bytes([11, 22, 18, 27, 81, 72, 88, 77]);
/// A disc of a finished game outweighs any guess.
const DISC: i32 = 128;
const INFINITY: i32 = 65 * DISC;

/// In place of a move's cell. Playing there flips nothing.
const PASS: usize = 0;

/// What the position after `last` is worth to the side that is then to move, by
/// alpha-beta search. It is exact between `floor` and `ceiling`, and otherwise only
/// known to be beyond them.
fn worth(before: &mut Position, last: usize, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
    let mut position: Position = *before;
    position.play(last);
    if depth == 0 {
        return estimate(&mut position);
    }
    if position.mobility() == 0 {
        // A pass costs no depth, and a second one would end the game.
        let depth: u32 = if last == PASS { 0 } else { depth };
        return -worth(&mut position, PASS, depth, -ceiling, -floor);
    }
    // This goes once round the board, from the reply that refuted the move before
    // `last`. That often refutes this one too, which spares most of the search.
    for _ in CELLS {
        let cell: usize = CELLS.start + usize::from(before.reply);
        if position.allows(cell) {
            floor = floor.max(-worth(&mut position, cell, depth - 1, -ceiling, -floor));
            if floor >= ceiling {
                break;
            }
        }
        before.reply = (before.reply + 1) % (CELLS.end - CELLS.start) as u8;
    }
    floor
}

/// What a position is worth to the side to move, with no look ahead. It passes the turn.
#[inline(always)]
fn estimate(position: &mut Position) -> i32 {
    let ours: i32 = position.mobility();
    position.pass();
    let theirs: i32 = position.mobility();
    if ours | theirs == 0 { -DISC * lead(position) } else { ours - theirs - corners(position) }
}

#[inline(always)]
fn lead(position: &Position) -> i32 {
    CELLS.map(|cell: usize| position.owner(cell)).sum()
}

/// The move of a side that has one, after `count` moves. Level 0 takes the first
/// legal square, and any other level looks so many moves ahead.
#[inline(always)]
pub fn choose(position: &mut Position, mut level: u32, count: u8, random: &mut Lcg) -> usize {
    if level == TOP_LEVEL && count >= 60 - ENDING {
        level = ENDING.into();
    }
    let mut choice: Choice = Choice { cell: 0, ties: 0, worth: -INFINITY };
    let mut cell: usize = CELLS.start;
    while cell < CELLS.end {
        if position.allows(cell) {
            if level == 0 {
                return cell;
            }
            // The window reaches one below the best, so that a tie is exact.
            choice.consider(
                cell,
                -worth(position, cell, level - 1, -INFINITY, 1 - choice.worth),
                random,
            );
        }
        cell += 1;
    }
    choice.cell
}

/// The best of the first moves so far.
#[repr(C)]
struct Choice {
    worth: i32,
    /// How many moves have that worth.
    ties: u32,
    cell: usize,
}

impl Choice {
    #[inline(never)]
    fn consider(&mut self, cell: usize, worth: i32, random: &mut Lcg) {
        if worth < self.worth {
            return;
        }
        if worth > self.worth {
            (self.worth, self.ties) = (worth, 0);
        }
        // The nth of equals takes over one time in n, which is fair to all.
        self.ties += 1;
        if random.below(self.ties) == 0 {
            self.cell = cell;
        }
    }
}

/// What the corners are worth to the side to move.
#[inline(always)]
fn corners(position: &Position) -> i32 {
    let (mut corners, mut worth): (u64, i32) = (CORNERS, 0);
    while corners != 0 {
        worth += match position.owner(corners as usize) {
            0 => NEXT_TO_CORNER * position.owner(corners as usize >> 8),
            owner => CORNER * owner,
        };
        corners >>= 16;
    }
    worth
}
