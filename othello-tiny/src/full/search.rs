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

/// The indices of each corner, and of the diagonal neighbour that tends to give it away.
const CORNERS: [(u8, u8); 4] = [(0, 9), (7, 14), (56, 49), (63, 54)];

/// A guess at how well the side to move stands.
fn standing(position: &Position) -> i32 {
    let mut worth = 0;
    for _ in position.moves() {
        worth += 1
    }
    for &(corner, neighbour) in &CORNERS {
        match position.disc(Square::nth(corner)) {
            Some(owner) if owner == position.turn => worth += CORNER,
            None if position.disc(Square::nth(neighbour)) == Some(position.turn) => {
                worth += NEXT_TO_EMPTY_CORNER;
            }
            _ => {}
        }
    }
    worth
}

/// What a move is worth to the side that makes it, exact if that lies between `floor` and
/// `ceiling`. `reply` refuted the move before, and often does so again, so it is tried first.
fn worth(
    before: &Position,
    square: Square,
    depth: u32,
    floor: i32,
    ceiling: i32,
    reply: &mut Square,
) -> i32 {
    let mut position = *before;
    position.play(square);
    let must_pass = !position.can_move();
    let mut passed = position;
    passed.pass();
    if must_pass && !passed.can_move() {
        return DISC * (position.discs(passed.turn) as i32 - position.discs(position.turn) as i32);
    } else if depth == 1 {
        return standing(&passed) - standing(&position);
    }
    let position = if must_pass { &passed } else { &position };
    // After a pass, the next move is the same side's again.
    let (sign, mut best, limit) =
        if must_pass { (1, floor, ceiling) } else { (-1, -ceiling, -floor) };
    let mut next_reply = Square::nth(0);
    for next in position.moves_from(*reply) {
        best = best.max(worth(position, next, depth - 1, best, limit, &mut next_reply));
        if best >= limit {
            *reply = next;
            break;
        }
    }
    sign * best
}

/// A move for the side whose turn it is, if it has one. Level 0 takes the first, and any
/// other looks so many moves ahead and picks at random among equals.
pub fn choose(position: &Position, level: u32, random: &mut Lcg) -> Option<Square> {
    let empty = 64 - position.discs(Colour::Black) - position.discs(Colour::White);
    let depth = if level == TOP_LEVEL && empty <= ENDING { ENDING } else { level };
    let (mut choice, mut best, mut equals, mut reply) = (None, -BEYOND, 0, Square::nth(0));
    for square in position.moves() {
        if depth == 0 {
            return Some(square);
        }
        // The floor is one below the best, so that a tie is exact.
        let found = worth(position, square, depth, best - 1, BEYOND, &mut reply);
        if found > best {
            (best, equals) = (found, 0);
        }
        if found == best {
            equals += 1;
            // The nth of equals takes over one time in n, which is fair to all.
            if random.below(equals) == 0 {
                choice = Some(square);
            }
        }
    }
    choice
}
