//! Score, undo, new games and options.

use super::{counters, fresh};
use crate::model;
use crate::referee::{grids, judge, random_keys, respelt};
use g2048_tiny::board::Board;
use testkit::chance::{Dice, assert_uniform};
use testkit::command_line;
use tiny_runtime::Lcg;
use tiny_runtime::console::Direction::{Down, Left, Right, Up};

/// Each screen without its best score, which an undo leaves alone.
fn moments(text: &str) -> Vec<(model::Grid, u32, u32)> {
    let moment = |(grid, [score, _, steps]): (_, [u32; 3])| (grid, score, steps);
    grids(text).into_iter().zip(counters(text)).map(moment).collect()
}

/// Keys that win a new game, by a beam search that knows the tiles to come, and the generator then.
fn winning_keys(mut random: Lcg) -> (Vec<u8>, Lcg) {
    let mut board = Board::EMPTY;
    board.add_tile(&mut random, false);
    board.add_tile(&mut random, false);
    let mut beam = vec![(board, random, Vec::new())];
    loop {
        let mut next = Vec::new();
        for (board, random, keys) in beam {
            if board.0.iter().any(|cell| cell.value() == 2048) {
                return (keys, random);
            }
            for (key, direction) in [(b'w', Up), (b'a', Left), (b's', Down), (b'd', Right)] {
                let (mut board, mut random) = (board, random);
                if board.slide(direction) {
                    while board.slide(direction) {}
                    board.settle(|_| {});
                    board.add_tile(&mut random, false);
                    next.push((board, random, [&keys[..], &[key]].concat()));
                }
            }
        }
        next.sort_by_cached_key(|(board, ..)| {
            board.0.iter().filter(|cell| !cell.is_empty()).count()
        });
        next.truncate(60);
        assert!(!next.is_empty(), "the search is stuck");
        beam = next;
    }
}

#[test]
fn the_command_line_is_checked() {
    command_line::assert_common_options(&fresh(), &["--rare-fours"], "wa");
}

#[test]
fn a_merge_scores_the_new_tile() {
    let (game, mut best) = (fresh(), 0);
    for seed in 0..5 {
        let keys = random_keys(seed, 300);
        let text = game.seeded(seed).play(&keys).stdout;
        let (grids, mut score) = (grids(&text), 0);
        let mut expected = vec![[0, best, 0]];
        for key in keys {
            let before = grids[expected.len() - 1];
            let (after, points) = model::slid(&before, key);
            if after != before {
                score += points;
                best = best.max(score);
                expected.push([score, best, expected.len() as u32]);
            }
        }
        assert_eq!(counters(&text), expected);
    }
}

#[test]
fn vi_keys_move() {
    let (game, keys) = (fresh(), random_keys(1, 60));
    let vi = respelt(&keys, b"khjl");
    for input in [vi.to_ascii_uppercase(), vi] {
        judge(&game, &game.play(input).stdout, &keys);
    }
}

#[test]
fn undo_goes_30_deep_and_the_same_move_brings_the_same_tile() {
    let (game, keys) = (fresh(), winning_keys(Lcg::scrambled(1)).0);
    for length in [0, 1, 30, 31, 300] {
        let depth = length.min(30);
        let input = [&keys[..length], &[b'u'; 40], &keys[length - depth..length]].concat();
        let text = game.seeded(1).play(input).stdout;
        let shown = moments(&text);
        let way_there = &shown[length - depth..=length];
        assert_eq!(Vec::from_iter(shown[length..=length + depth].iter().rev().copied()), way_there);
        assert_eq!(&shown[length + depth..], way_there);
        assert!(counters(&text).is_sorted_by_key(|[_, best, _]| best));
    }
}

#[test]
fn the_first_2048_wins_and_play_goes_on() {
    let (game, keys) = (fresh(), winning_keys(Lcg::scrambled(1)).0);
    let all = [&keys[..], &random_keys(0, 20)].concat();
    let text = game.seeded(1).play(&all).stdout;
    judge(&game, &text, &all);
    let (before, after) = text.split_once("\n\nYou win\n").unwrap();
    assert!(!after.contains("You win"));
    assert_eq!(grids(before).iter().position(|grid| grid.contains(&2048)), Some(keys.len()));
    assert!(grids(before).len() == keys.len() + 1 && !grids(after).is_empty());
}

#[test]
fn a_win_belongs_to_its_move_and_its_game() {
    let (game, (keys, random)) = (fresh(), winning_keys(Lcg::scrambled(1)));
    let wins =
        |more: &[u8]| game.seeded(1).play([&keys, more].concat()).stdout.matches("You win").count();
    assert_eq!(wins(b"u"), 1);
    assert_eq!(wins(&[b'u', *keys.last().unwrap()]), 2);
    assert_eq!(wins(b"ru"), 2);
    assert_eq!(wins(&[b"r", &random_keys(0, 3000)[..]].concat()), 1);
    assert_eq!(wins(&[b"r", &winning_keys(random).0[..]].concat()), 2);
}

#[test]
fn any_input_plays_a_lawful_game() {
    let (game, mut dice) = (fresh(), Dice::new(0));
    let samples =
        ["wasd\x1b[A\x1bOBu\x1b[1;5Chjkl", "a\x1b]11;rgb:2a/2a\x1b\\s\x1b[M abd\x1b[<0;3;4Mr"];
    for _ in 0..300 {
        let shown = moments(&game.seeded(1).accepts(dice.mutant(&samples)));
        for (index, &(grid, _, steps)) in shown.iter().enumerate().skip(1) {
            let is_a_move = |key| {
                let slid = model::slid(&shown[index - 1].0, key).0;
                (0..16).filter(|&cell| slid[cell] != grid[cell]).count() == 1
            };
            let is_an_undo = shown[..index].contains(&shown[index]);
            assert!(steps == 0 || is_an_undo || b"wasd".map(is_a_move).contains(&true));
        }
    }
}

#[test]
fn after_game_over_it_stays_for_undo_and_a_new_game() {
    let (game, keys) = (fresh(), random_keys(2, 3000));
    let text = game.seeded(2).play([&keys[..], b"ur"].concat()).stdout;
    let (before, after) = text.split_once("Game over\n").unwrap();
    let (before, [undone, fresh]) = (moments(before), moments(after).try_into().unwrap());
    assert_eq!(undone, before[before.len() - 2]);
    assert_eq!((fresh.0.iter().filter(|&&tile| tile > 0).count(), fresh.1, fresh.2), (2, 0, 0));
    assert_ne!(fresh, before[0]);
    assert_eq!(counters(after)[1][1], before[before.len() - 1].1);
}

#[test]
fn undo_straight_after_a_new_game_brings_the_old_one_back() {
    let (game, keys) = (fresh(), random_keys(1, 40));
    let played =
        |more: &str| moments(&game.seeded(1).play([&keys, more.as_bytes()].concat()).stdout);
    let old = played("");
    let last = old.len() - 1;
    assert_eq!(played("ruu")[last + 2..], [old[last], old[last - 1]]);
    assert_eq!(played("rruu")[last + 4], old[last]);
    // Keys that do nothing do not come between.
    assert_eq!(played("rx\nu")[last + 2], old[last]);
    // Once the new game has a move, undo stops at its start.
    let new = played("rwasduuuuuuuu");
    assert!(new.len() > last + 3 && new.last() == Some(&new[last + 1]));
}

#[test]
fn fours_can_be_one_in_ten() {
    let text = fresh().with(&["--rare-fours"]).play("r".repeat(3000)).stdout;
    let count =
        |wanted| grids(&text).concat().iter().filter(|&&tile| tile == wanted).count() as u32;
    // Spreading the twos over nine bins leaves one degree of freedom, so this errs on the safe side.
    assert_uniform("one tile in ten", &[&[count(2) / 9; 9][..], &[count(4)]].concat());
}

#[test]
fn seeds_in_a_row_start_fairly() {
    let (game, mut counts) = (fresh(), [0; 32]);
    for seed in 0..600 {
        let grid = grids(&game.seeded(seed).play("").stdout)[0];
        for cell in (0..16).filter(|&cell| grid[cell] > 0) {
            counts[cell * 2 + grid[cell] as usize / 4] += 1;
        }
    }
    assert_uniform("a first tile's cell and value", &counts);
}
