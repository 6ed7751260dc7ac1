//! The search's pruning changes no choice.

use super::position::{CELLS, Position};
use super::search::{TOP_LEVEL, choose};
use othello_tiny::{other, square};
use std::collections::BTreeSet;
use testkit::chance::Dice;
use tiny_runtime::Lcg;

fn replies(position: &Position) -> Vec<(usize, Position)> {
    let reply = |cell| {
        let mut next = *position;
        next.try_move(cell, true).then_some((cell, next))
    };
    CELLS.filter_map(reply).collect()
}

fn minimax(position: &Position, depth: u32) -> i32 {
    let mut passed = *position;
    passed.pass();
    let (ours, theirs) = (replies(position), replies(&passed));
    let lead = |cell| {
        i32::from(position.at(cell) == position.turn)
            - i32::from(position.at(cell) == other(position.turn))
    };
    if ours.is_empty() && theirs.is_empty() {
        1000 * CELLS.map(lead).sum::<i32>()
    } else if depth == 0 {
        let corner = |(column, row): (u8, u8)| match lead(square(column, row)) {
            0 => -8 * lead(square(column.clamp(2, 7), row.clamp(2, 7))),
            owner => 16 * owner,
        };
        ours.len() as i32 - theirs.len() as i32
            + [(1, 1), (8, 1), (1, 8), (8, 8)].map(corner).iter().sum::<i32>()
    } else {
        let values = ours.iter().map(|(_, next)| -minimax(next, depth - 1));
        values.max().unwrap_or_else(|| -minimax(&passed, depth))
    }
}

#[test]
fn it_chooses_only_moves_that_minimax_ranks_first() {
    for seed in 0..3 {
        let (mut dice, mut random, mut position) =
            (Dice::new(seed), Lcg(seed as u32), Position::BLANK);
        position.set_up();
        for ply in 0..64 {
            let moves = replies(&position);
            if moves.is_empty() {
                position.pass();
                continue;
            }
            let level = if ply > 52 { TOP_LEVEL } else { 1 + ply % 3 };
            let values: Vec<_> =
                moves.iter().map(|(cell, next)| (-minimax(next, level - 1), *cell)).collect();
            let top = values.iter().max().unwrap().0;
            let best: BTreeSet<_> =
                values.iter().filter(|value| value.0 == top).map(|value| value.1).collect();
            assert!(
                best.contains(&choose(&position, level, &mut random)),
                "seed {seed}, ply {ply}"
            );
            position = dice.pick(&moves).1;
        }
    }
}
