//! The computer player: negamax with alpha-beta pruning.

use super::position::{Colour, Position, Square};
use tiny_runtime::Lcg;

pub const TOP_LEVEL: u32 = 6;
/// With so few squares empty, the top level looks to the end of the game.
pub const ENDING: u32 = 12;

// Worth is counted in moves to choose from.
const CORNER: i32 = 16;
const NEXT_TO_EMPTY_CORNER: i32 = -8;
/// A disc of a finished game outweighs any guess.
const DISC: i32 = 256;
const BEYOND: i32 = 65 * DISC;

/// Each corner, and the diagonal neighbour that tends to give it away.
const CORNERS: [(Square, Square); 4] = [
    (Square::at(1, 1), Square::at(2, 2)),
    (Square::at(8, 1), Square::at(7, 2)),
    (Square::at(1, 8), Square::at(2, 7)),
    (Square::at(8, 8), Square::at(7, 7)),
];

/// A guess at how well the side to move stands.
fn standing(position: &Position) -> i32 {
    let mut worth = position.moves().count() as i32;
    for &(corner, neighbour) in &CORNERS {
        match position.disc(corner) {
            Some(owner) if owner == position.turn => worth += CORNER,
            None if position.disc(neighbour) == Some(position.turn) => {
                worth += NEXT_TO_EMPTY_CORNER;
            }
            _ => {}
        }
    }
    worth
}

/// The worth for the side to move, exact if it lies between `floor` and `ceiling`.
/// The move `first` refuted the one before, and often does so again, so it is tried first.
fn worth(position: &Position, depth: u32, mut floor: i32, ceiling: i32, first: &mut Square) -> i32 {
    let (passed, can_move) = (position.passed(), position.can_move());
    let mut reply = Square::FIRST;
    if !can_move && !passed.can_move() {
        return DISC * (position.discs(position.turn) as i32 - position.discs(passed.turn) as i32);
    } else if depth == 0 {
        return standing(position) - standing(&passed);
    } else if !can_move {
        return -worth(&passed, depth, -ceiling, -floor, &mut reply);
    }
    for square in first.onwards().filter(|&square| position.allows(square)) {
        floor = floor.max(-worth(&position.after(square), depth - 1, -ceiling, -floor, &mut reply));
        if floor >= ceiling {
            *first = square;
            break;
        }
    }
    floor
}

/// A move for the side whose turn it is, if it has one. Level 0 takes the first, and any
/// other looks so many moves ahead and picks at random among equals.
pub fn choose(position: &Position, level: u32, random: &mut Lcg) -> Option<Square> {
    let empty = 64 - position.discs(Colour::Black) - position.discs(Colour::White);
    let depth = if level == TOP_LEVEL && empty <= ENDING { ENDING } else { level };
    let (mut choice, mut best, mut equals, mut reply) = (None, -BEYOND, 0, Square::FIRST);
    for square in position.moves() {
        if depth == 0 {
            return Some(square);
        }
        // The floor is one below the best, so that a tie is exact.
        let found = -worth(&position.after(square), depth - 1, -BEYOND, 1 - best, &mut reply);
        if found >= best {
            equals = if found == best { equals + 1 } else { 1 };
            best = found;
            // The nth of equals takes over one time in n, which is fair to all.
            if random.below(equals) == 0 {
                choice = Some(square);
            }
        }
    }
    choice
}
