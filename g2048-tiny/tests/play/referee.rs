//! Reads a game's plain output, and holds it to the model.

use crate::model::{Grid, is_stuck, slid};
use testkit::chance::Dice;
use testkit::{Program, expect};

pub fn random_keys(seed: u64, count: usize) -> Vec<u8> {
    let mut dice = Dice::new(seed);
    (0..count).map(|_| dice.pick(b"wasd")).collect()
}

/// `keys` as a keyboard would send them that has `others` for `wasd`.
pub fn respelt(keys: &[u8], others: &[u8; 4]) -> Vec<u8> {
    keys.iter().map(|key| others[b"wasd".iter().position(|own| own == key).unwrap()]).collect()
}

fn row(line: &str) -> [u32; 4] {
    let tile = |word: &str| if word == "." { Some(0) } else { word.parse().ok() };
    let row = line.split_ascii_whitespace().map(tile).collect::<Option<Vec<u32>>>();
    expect!(row.as_ref().is_some_and(|row| row.len() == 4), "four cells in a row, not {line:?}");
    row.unwrap().try_into().unwrap()
}

/// The grids in `text`. A line that starts with a letter is a message.
pub fn grids(text: &str) -> Vec<Grid> {
    let is_row = |line: &&str| line.trim_ascii().starts_with(|first: char| !first.is_alphabetic());
    let cells = Vec::from_iter(text.lines().filter(is_row).flat_map(row));
    let (grids, rest) = cells.as_chunks();
    expect!(rest.is_empty(), "four rows in each screen");
    grids.into()
}

/// A grid in one line.
fn rows(grid: &Grid) -> String {
    format!("{:?}", Vec::from_iter(grid.chunks(4)))
}

/// A tile that appeared, and the cells that it could have taken.
pub struct NewTile {
    pub cell: usize,
    pub is_four: bool,
    pub empty: Vec<usize>,
}

/// The tile that `after` has and `before` has not, if that is all that differs.
fn new_tile(before: &Grid, after: &Grid) -> Option<NewTile> {
    let [cell] = Vec::from_iter((0..16).filter(|&cell| before[cell] != after[cell]))[..] else {
        return None;
    };
    let empty = (0..16).filter(|&cell| before[cell] == 0).collect();
    let is_new = before[cell] == 0 && matches!(after[cell], 2 | 4);
    is_new.then_some(NewTile { cell, is_four: after[cell] == 4, empty })
}

/// Checks that `text` is the game that `keys` play. Gives its new tiles.
#[track_caller]
pub fn judge(game: &Program, text: &str, keys: &[u8]) -> Vec<NewTile> {
    let mut shown = grids(text);
    if game.is_sig() {
        // It may print the board again after a key that changed nothing.
        shown.dedup();
    }
    let mut shown = shown.into_iter();
    let mut grid = shown.next().unwrap_or_default();
    let start: Vec<_> = grid.into_iter().filter(|&tile| tile != 0).collect();
    expect!(matches!(start[..], [2 | 4, 2 | 4]), "a first screen with two tiles, each a 2 or a 4");
    let mut new_tiles = Vec::new();
    for (index, &key) in keys.iter().enumerate() {
        let (after, _) = slid(&grid, key);
        if after != grid {
            let next = shown.next();
            let tile = next.and_then(|next| new_tile(&after, &next));
            expect!(
                tile.is_some(),
                "{} and a new 2 or 4, since move {} is `{}` on\n          {}\nprinted:  {}",
                rows(&after),
                index + 1,
                char::from(key),
                rows(&grid),
                next.as_ref().map_or("no more screens".into(), rows)
            );
            new_tiles.extend(tile);
            grid = next.unwrap();
        }
    }
    expect!(shown.next().is_none(), "no screen after {}: no more keys move it", rows(&grid));
    if is_stuck(&grid) {
        let is_last = text.trim_end().ends_with("Game over");
        expect!(is_last && text.matches("Game over").count() == 1, "`Game over` once, at the end");
    } else {
        expect!(!text.contains("Game over"), "no `Game over`, since a move is left");
    }
    new_tiles
}
