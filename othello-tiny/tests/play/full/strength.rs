//! The search's pruning changes no choice, and the top level's endings are perfect.

use othello_tiny::full::search::{ENDING, TOP_LEVEL, choose};
use othello_tiny::full::{Game, Position, Square};
use testkit::chance::Dice;
use tiny_runtime::Lcg;

fn after(mut position: Position, square: Square) -> Position {
    position.play(square);
    position
}

fn minimax(position: &Position, depth: u32) -> i32 {
    let mut passed = *position;
    passed.pass();
    let (ours, theirs) = (position.moves().count() as i32, passed.moves().count() as i32);
    let lead = |column, row| match position.disc(Square::new(column, row).unwrap()) {
        None => 0,
        Some(colour) if colour == position.turn => 1,
        Some(_) => -1,
    };
    if ours + theirs == 0 {
        1000 * (position.discs(position.turn) as i32 - position.discs(passed.turn) as i32)
    } else if depth == 0 {
        let corner = |(column, row)| match lead(column, row) {
            0 => -8 * lead(column.clamp(1, 6), row.clamp(1, 6)),
            owner => 16 * owner,
        };
        ours - theirs + [(0, 0), (7, 0), (0, 7), (7, 7)].map(corner).iter().sum::<i32>()
    } else {
        let values = position.moves().map(|square| -minimax(&after(*position, square), depth - 1));
        values.max().unwrap_or_else(|| -minimax(&passed, depth))
    }
}

#[test]
fn it_chooses_only_moves_that_minimax_ranks_first() {
    for seed in 0..3 {
        let (mut dice, mut random) = (Dice::new(seed), Lcg(seed as u32));
        let mut game = Game::default();
        while !game.is_over() {
            let (position, count) = (*game.now(), game.moves().len() as u32);
            let level = if count > 52 { 5 } else { 1 + count % 3 };
            let value = |square| -minimax(&after(position, square), level - 1);
            let choice = choose(&position, level, &mut random);
            assert_eq!(choice.map(value), position.moves().map(value).max(), "{seed}, {count}");
            game.play(dice.pick(&Vec::from_iter(position.moves()))).unwrap();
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
        let game = program.with(&[format!("--level={TOP_LEVEL}")]).seeded(seed);
        let text = game.play(super::every_square(30)).stdout;
        let plays: Vec<_> = text.lines().filter_map(|line| line.split_once(" plays ")).collect();
        let after = |count: usize| {
            let record: String = plays[..count].iter().map(|play| play.1).collect();
            discs(&program.with(&["--replay"]).play(record).stdout)
        };
        for count in (60 - ENDING as usize..plays.len()).filter(|&count| plays[count].0 == "White")
        {
            let ([black, white], [black_after, white_after]) = (after(count), after(count + 1));
            let leads = Vec::from_iter(-64..=64);
            let best =
                leads[leads.partition_point(|&lead| can_lead(white, black, lead, false)) - 1];
            assert!(!can_lead(black_after, white_after, 1 - best, false), "{seed}, move {count}");
            judged += 1;
        }
    }
    assert!(judged >= 4 && ENDING == 12);
}
