//! The search's pruning changes no choice, and the top level's endings are perfect.

use super::position::Position;
use super::search::{ENDING, TOP_LEVEL, choose};
use othello_tiny::square;
use std::collections::BTreeSet;
use testkit::chance::Dice;
use tiny_runtime::Lcg;

const CELLS: std::ops::Range<usize> = square(1, 1)..square(9, 8);

fn replies(position: &Position) -> Vec<(usize, Position)> {
    let mut copy = *position;
    let reply = |cell| {
        let mut next = *position;
        next.cell = cell as u8;
        next.play();
        (cell, next)
    };
    CELLS.filter(|&cell| copy.allows(cell)).map(reply).collect()
}

fn minimax(position: &Position, depth: u32) -> i32 {
    let mut passed = *position;
    passed.pass();
    let (ours, theirs) = (replies(position), replies(&passed));
    let lead = |cell| {
        i32::from(position.at(cell) == passed.enemy)
            - i32::from(position.at(cell) == position.enemy)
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

/// The positions of a random game, each before a move.
fn positions(seed: u64) -> Vec<Position> {
    let (mut dice, mut position, mut all) = (Dice::new(seed), Position::BLANK, Vec::new());
    position.set_up();
    loop {
        if replies(&position).is_empty() {
            position.pass();
        }
        if replies(&position).is_empty() {
            return all;
        }
        all.push(position);
        position = dice.pick(&replies(&position)).1;
    }
}

#[test]
fn it_chooses_only_moves_that_minimax_ranks_first() {
    for seed in 0..3 {
        let mut random = Lcg(seed as u32);
        for (count, mut position) in positions(seed).into_iter().enumerate() {
            let level = if count > 52 { 5 } else { 1 + count as u32 % 3 };
            let moves = replies(&position).into_iter();
            let values: Vec<_> =
                moves.map(|(cell, next)| (-minimax(&next, level - 1), cell)).collect();
            let top = values.iter().max().unwrap().0;
            let best: BTreeSet<_> =
                values.iter().filter(|value| value.0 == top).map(|value| value.1).collect();
            random = choose(&mut position, level, count as u8, random);
            assert!(best.contains(&position.cell.into()), "seed {seed}, move {count}");
        }
    }
}

/// Whether the side to move can end at least `lead` discs ahead. It works on bit
/// boards, and shares nothing with the game.
fn can_lead(ours: u64, theirs: u64, lead: i32, passed: bool) -> bool {
    const INNER: u64 = 0x7E7E_7E7E_7E7E_7E7E;
    let (mut empty, mut stuck) = (!(ours | theirs), true);
    while empty != 0 {
        let disc = empty & empty.wrapping_neg();
        let mut flips = 0;
        for step in [1, 7, 8, 9, 55, 56, 57, 63] {
            let shifted = |bits: u64| if step < 32 { bits << step } else { bits >> (64 - step) };
            let line = if step % 8 == 0 { theirs } else { theirs & INNER };
            let (mut run, mut next) = (0, shifted(disc));
            while next & line != 0 {
                (run, next) = (run | next, shifted(next));
            }
            flips |= if next & ours != 0 { run } else { 0 };
        }
        if flips != 0 && !can_lead(theirs ^ flips, ours | flips | disc, 1 - lead, false) {
            return true;
        }
        (empty, stuck) = (empty ^ disc, stuck && flips == 0);
    }
    if stuck && passed {
        return ours.count_ones() as i32 - theirs.count_ones() as i32 >= lead;
    }
    stuck && !can_lead(theirs, ours, 1 - lead, true)
}

/// Black's discs and White's on the last board of `text`.
fn discs(text: &str) -> [u64; 2] {
    let rows: Vec<_> = super::last_board(text).lines().skip(1).take(8).collect();
    let holds =
        |mark, place: usize| u64::from(rows[place / 8].as_bytes()[2 + place % 8 * 2] == mark);
    [b'x', b'o'].map(|mark| (0..64).map(|place| holds(mark, place) << place).sum())
}

/// Black follows level 0's rule, and the release executable plays White.
#[test]
fn the_top_level_gives_no_disc_away_in_the_ending() {
    let program = crate::GAME.full();
    let mut judged = 0;
    for seed in 0..program.rounds(2, 1) {
        let game = program.with(&[format!("--level={TOP_LEVEL}"), format!("--seed={seed}")]);
        let every_square: String =
            crate::model::squares().map(|square| super::name(square) + "\n").collect();
        let text = game.play(every_square.repeat(30)).stdout;
        let plays: Vec<_> = text.lines().filter_map(|line| line.split_once(" plays ")).collect();
        let after = |count: usize| {
            let record: String = plays[..count].iter().map(|play| play.1).collect();
            discs(&program.with(&["--replay"]).play(record).stdout)
        };
        for count in
            (60 - usize::from(ENDING)..plays.len()).filter(|&count| plays[count].0 == "White")
        {
            let ([black, white], [black_after, white_after]) = (after(count), after(count + 1));
            let leads: Vec<i32> = (-64..=64).collect();
            let best =
                leads[leads.partition_point(|&lead| can_lead(white, black, lead, false)) - 1];
            assert!(
                !can_lead(black_after, white_after, 1 - best, false),
                "seed {seed}, move {count}"
            );
            judged += 1;
        }
    }
    assert!(judged >= 4 && ENDING == 12);
}
