//! Reads a game's plain output, and holds it to the model.

use crate::model::{Grid, is_stuck, slid};
use testkit::chance::Dice;
use testkit::{Edition, Program};

pub fn random_keys(seed: u64, count: usize) -> Vec<u8> {
    let mut dice = Dice::new(seed);
    (0..count).map(|_| dice.pick(b"wasd")).collect()
}

/// The grids in `text`.
pub fn grids(text: &str) -> Vec<Grid> {
    let is_row = |line: &&str| !line.trim().is_empty() && !line.contains(char::is_alphabetic);
    let mut cells = Vec::new();
    for line in text.lines().filter(is_row) {
        assert_eq!(line.split_whitespace().count(), 4, "{line:?}");
        let tile = |word: &str| if word == "." { 0 } else { word.parse::<u32>().unwrap() };
        cells.extend(line.split_whitespace().map(tile));
    }
    cells.chunks(16).map(|grid| grid.try_into().unwrap()).collect()
}

/// A tile that appeared: its rank among the empty cells, their count, and its value.
pub type NewTile = (usize, usize, u32);

/// Checks that `text` is the game that `keys` play. Gives its new tiles.
#[track_caller]
pub fn judge(game: &Program, text: &str, keys: &[u8]) -> Vec<NewTile> {
    let mut shown = grids(text);
    if game.edition == Edition::Sig {
        // It may print the board again after a key that changed nothing.
        shown.dedup();
    }
    let mut shown = shown.into_iter();
    let mut grid = shown.next().expect("a first screen");
    let start: Vec<_> = grid.into_iter().filter(|&tile| tile != 0).collect();
    assert!(matches!(start[..], [2 | 4, 2 | 4]), "{grid:?}");
    let mut new_tiles = Vec::new();
    for &key in keys {
        let (mut after, _) = slid(&grid, key);
        if after != grid {
            grid = shown.next().unwrap_or_else(|| panic!("a move was not played: {text}"));
            let empty: Vec<_> = (0..16).filter(|&cell| after[cell] == 0).collect();
            let rank = empty.iter().position(|&cell| matches!(grid[cell], 2 | 4));
            let rank = rank.unwrap_or_else(|| panic!("no new tile: {text}"));
            after[empty[rank]] = grid[empty[rank]];
            assert_eq!(grid, after, "after {}: {text}", char::from(key));
            new_tiles.push((rank, empty.len(), grid[empty[rank]]));
        }
    }
    assert_eq!(shown.next(), None, "a screen that no key asked for: {text}");
    assert_eq!(text.matches("Game over").count(), usize::from(is_stuck(&grid)), "{text}");
    assert_eq!(text.trim_end().ends_with("Game over"), is_stuck(&grid));
    new_tiles
}
