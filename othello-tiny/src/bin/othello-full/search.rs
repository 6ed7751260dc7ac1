//! The computer player.

use super::position::{PASS, PLAYABLE, Position, Standing};
use tiny_runtime::Lcg;

pub const TOP_LEVEL: u32 = 6;
/// With so few squares empty, the top level looks to the end of the game.
pub const ENDING: u8 = 12;

/// The worth of an even game. So 0 is below any worth, and the two sides' worths of one
/// position add up to 2³², which makes each the other's wrapping negative.
const EVEN: u32 = 1 << 31;

/// What playing `before.cell` is worth to the side that does, by alpha-beta search. It is
/// exact where neither side's floor rules it out, and otherwise only known to be ruled out.
#[inline(never)]
fn worth(before: &mut Position) -> u32 {
    let mut position: Position = *before;
    let theirs: Standing = position.play();
    if position.depth == 1 || theirs.moves() == 0 {
        let ours: Standing = position.play();
        if ours.moves() | theirs.moves() == 0 {
            return EVEN.wrapping_add_signed(ours.tally - theirs.tally);
        }
        if position.depth == 1 {
            return EVEN.wrapping_add_signed((ours.guess - theirs.guess).into());
        }
        position.pass();
    }
    position.floors.swap(0, 1);
    if theirs.moves() == 0 {
        // A pass costs no depth.
        return worth(&mut position).wrapping_neg();
    }
    position.depth -= 1;
    best_reply(&mut position, &mut before.reply).wrapping_neg()
}

/// Goes once round the cells, from the reply that refuted the move before this one.
/// That often refutes this one too, which spares most of the search.
#[inline(always)]
fn best_reply(position: &mut Position, reply: &mut u8) -> u32 {
    position.cell = *reply;
    loop {
        if position.try_cell() == PLAYABLE {
            position.floors[0] = worth(position).max(position.floors[0]);
            if position.floors[0].checked_add(position.floors[1]).is_none() {
                *reply = position.cell;
                break;
            }
        }
        position.cell = if position.cell < PASS { position.cell + 1 } else { 0 };
        if position.cell == *reply {
            break;
        }
    }
    position.floors[0]
}

/// Puts in `position.cell` the move of a side that has one, after `count` moves, and gives
/// the generator back. Level 0 takes the first legal square, and any other level looks so
/// many moves ahead.
#[inline(always)]
pub fn choose(position: &mut Position, mut level: u32, count: u8, random: Lcg) -> Lcg {
    if level == TOP_LEVEL && count >= 60 - ENDING {
        level = ENDING.into();
    }
    best_first_move(position, level, random)
}

#[inline(never)]
fn best_first_move(position: &mut Position, level: u32, random: Lcg) -> Lcg {
    // The level's high byte is the first cell.
    [position.depth, position.cell] = (level as u16).to_le_bytes();
    (position.random, position.floors) = (random, [0, 0]);
    loop {
        if position.try_cell() == PLAYABLE {
            if position.depth == 0 {
                return position.random;
            }
            consider(position);
        }
        position.cell += 1;
        if position.cell >= PASS {
            position.cell = position.choice;
            return position.random;
        }
    }
}

#[inline(always)]
fn consider(position: &mut Position) {
    // The floor stays one below the best, so that a tie is exact.
    let floor: u32 = worth(position) - 1;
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
