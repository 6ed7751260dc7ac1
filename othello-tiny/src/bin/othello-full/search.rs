//! The computer player.

use super::position::{DISC, PASS, PLAYABLE, Position, Standing};
use tiny_runtime::Lcg;

pub const TOP_LEVEL: u32 = 6;
/// With so few squares empty, the top level looks to the end of the game.
pub const ENDING: u8 = 12;

/// More than any finished game, one disc of which outweighs any guess.
const INFINITY: i32 = 65 * DISC;

/// What playing `before.cell` is worth to the side that does, by alpha-beta search. It is
/// exact where neither side's floor rules it out, and otherwise only known to be ruled out.
#[inline(never)]
fn worth(before: &mut Position) -> i32 {
    let mut position: Position = *before;
    let theirs: Standing = position.play();
    let ours: Standing = position.play();
    if ours.moves() | theirs.moves() == 0 {
        return ours.tally - theirs.tally;
    }
    if position.depth == 0 {
        return (ours.guess - theirs.guess).into();
    }
    position.pass();
    position.floors.swap(0, 1);
    if theirs.moves() == 0 {
        // A pass costs no depth.
        return -worth(&mut position);
    }
    position.depth -= 1;
    -best_reply(&mut position, &mut before.reply)
}

/// Goes once round the cells, from the reply that refuted the move before this one.
/// That often refutes this one too, which spares most of the search.
#[inline(always)]
fn best_reply(position: &mut Position, reply: &mut u8) -> i32 {
    position.cell = *reply;
    loop {
        if position.try_cell() == PLAYABLE {
            position.floors[0] = worth(position).max(position.floors[0]);
            if position.floors[0] + position.floors[1] >= 0 {
                *reply = position.cell;
                break;
            }
        }
        position.cell = position.cell.wrapping_add(1);
        if position.cell == *reply {
            break;
        }
    }
    position.floors[0]
}

/// The move of a side that has one, after `count` moves. Level 0 takes the first
/// legal square, and any other level looks so many moves ahead. The generator goes on
/// in `position.random`.
#[inline(always)]
pub fn choose(position: &mut Position, mut level: u32, count: u8, random: Lcg) -> u8 {
    if level == TOP_LEVEL && count >= 60 - ENDING {
        level = ENDING.into();
    }
    best_first_move(position, level, random)
}

#[inline(never)]
fn best_first_move(position: &mut Position, level: u32, random: Lcg) -> u8 {
    (position.depth, position.random) = (level.wrapping_sub(1) as u8, random);
    (position.cell, position.floors) = (0, [-INFINITY, -INFINITY]);
    loop {
        if position.try_cell() == PLAYABLE {
            if position.depth == u8::MAX {
                position.choice = position.cell;
                break;
            }
            consider(position);
        }
        position.cell += 1;
        if position.cell >= PASS {
            break;
        }
    }
    position.choice
}

#[inline(always)]
fn consider(position: &mut Position) {
    // The floor stays one below the best, so that a tie is exact.
    let floor: i32 = worth(position) - 1;
    if floor < position.floors[0] {
        return;
    }
    if floor > position.floors[0] {
        (position.floors[0], position.ties) = (floor, 0);
    } else {
        position.ties += 1;
    }
    // The nth of equals takes over one time in n, which is fair to all.
    if position.random.below(position.ties + 1) == 0 {
        position.choice = position.cell;
    }
}
