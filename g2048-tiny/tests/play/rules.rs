//! The rules, on the full edition's board and on the tiny edition's.

use crate::model::{self, Grid};
use g2048_tiny::board::Board;
use g2048_tiny::grid::{self as tiny, DOWN, LEFT, RIGHT, RING, UP, WIDTH};
use testkit::chance::{Dice, assert_uniform};
use tiny_runtime::Lcg;
use tiny_runtime::console::Direction;

fn place(cell: usize) -> usize {
    cell / 4 * WIDTH + cell % 4 + 1
}

fn board(grid: &Grid) -> Board {
    let mut board = Board::EMPTY;
    for (cell, tile) in board.0.iter_mut().zip(grid) {
        cell.0 = tile.checked_ilog2().unwrap_or(0) as u8;
    }
    board
}

fn ring(grid: &Grid) -> [[u8; 4]; RING] {
    let mut ring = [[0; 4]; RING];
    tiny::set_up(&mut ring);
    for (cell, &tile) in grid.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        ring[place(cell)] = (tile / 2).to_le_bytes();
    }
    ring
}

/// The grid after a move, which is the same on both boards and in the model, and the points scored.
fn slid(grid: &Grid, key: u8) -> (Grid, u32) {
    let (mut board, mut points) = (board(grid), 0);
    let mut moved = false;
    let (way, step) = match key {
        b'w' => (Direction::Up, UP),
        b's' => (Direction::Down, DOWN),
        b'a' => (Direction::Left, LEFT),
        _ => (Direction::Right, RIGHT),
    };
    while board.slide(way) {
        moved = true;
    }
    board.settle(|more| points += more);
    let after = board.0.map(|cell| if cell.is_empty() { 0 } else { cell.value() });
    assert_eq!(moved, after != *grid);

    let (mut cells, mut tiny_moved) = (ring(grid), false);
    tiny::slide(&mut cells, step.into(), || tiny_moved = true);
    assert_eq!((cells, tiny_moved), (ring(&after), moved));
    assert_eq!((after, points), model::slid(grid, key), "{grid:?}");
    (after, points)
}

fn row_moved_left(row: &[u32]) -> (Vec<u32>, u32) {
    let (after, points) = slid(&std::array::from_fn(|cell| *row.get(cell).unwrap_or(&0)), b'a');
    (after[..4].to_vec(), points)
}

#[test]
fn a_tile_merges_once_and_pairs_form_from_the_front() {
    assert_eq!(row_moved_left(&[8, 8, 16, 32]), (vec![16, 16, 32, 0], 16));
    assert_eq!(row_moved_left(&[8, 8, 8, 8]), (vec![16, 16, 0, 0], 32));
    assert_eq!(row_moved_left(&[8, 0, 8, 8]), (vec![16, 8, 0, 0], 16));
    assert_eq!(row_moved_left(&[0, 0, 65536, 65536]), (vec![131072, 0, 0, 0], 131072));
}

#[test]
#[ignore = "needs CASES"]
fn outside_files_known_rows_slide_right() {
    let cases = testkit::originals::cases("g2048-rows.txt");
    assert!(!cases.is_empty());
    for case in cases {
        let numbers: Vec<u32> =
            case.replace(';', "").split(' ').map(|word| word.parse().unwrap()).collect();
        assert_eq!(row_moved_left(&numbers[..4]), (numbers[4..8].to_vec(), numbers[8]));
    }
}

#[test]
fn every_kind_of_line_slides_as_the_model_does() {
    for pattern in 0..5usize.pow(4) {
        let line = [1, 5, 25, 125].map(|digit| [0, 2, 4, 8, 16][pattern / digit % 5]);
        for &key in b"wasd" {
            slid(&std::array::from_fn(|cell| line[cell % 4]), key);
            slid(&std::array::from_fn(|cell| line[cell / 4]), key);
        }
    }
}

#[test]
fn a_slide_keeps_the_sum_of_the_tiles() {
    let mut dice = Dice::new(0);
    for _ in 0..3000 {
        let grid: Grid = std::array::from_fn(|_| dice.pick(&[0, 0, 2, 2, 4, 8, 65536]));
        let (after, _) = slid(&grid, dice.pick(b"wasd"));
        assert_eq!(after.iter().sum::<u32>(), grid.iter().sum());
    }
}

#[test]
fn a_board_is_stuck_exactly_when_it_is_full_and_nothing_can_merge() {
    let (mut dice, mut stuck) = (Dice::new(1), 0);
    for round in 0..6000 {
        let mut grid: Grid = std::array::from_fn(|_| 2 << dice.below(12 + round % 2 * 5));
        if let Some(cell) = grid.get_mut(round % 32) {
            *cell = 0;
        }
        let is_stuck = board(&grid).is_stuck();
        assert_eq!(is_stuck, model::is_stuck(&grid), "{grid:?}");
        let cells = ring(&grid);
        let shares_none = (1..4 * WIDTH).all(|place| tiny::shared_bits(&cells, place) == 0);
        assert_eq!(shares_none, is_stuck, "{grid:?}");
        stuck += usize::from(is_stuck);
    }
    assert!(stuck > 100);
}

#[test]
fn a_tile_of_the_tiny_edition_says_nothing_of_the_next() {
    let (mut random, mut pairs, empty) = (Lcg(0), [0; 32 * 32], ring(&[0; 16]));
    let mut next_tile = || {
        let ring = &mut { empty };
        while !tiny::try_to_add_tile(ring, &mut random) {}
        let cell = (0..16).find(|&cell| tiny::get(ring, place(cell)) > 0).unwrap();
        cell * 2 + tiny::get(ring, place(cell)) as usize - 1
    };
    for _ in 0..20_000 {
        pairs[next_tile() * 32 + next_tile()] += 1;
    }
    assert_uniform("two tiles' cells and values", &pairs);
}
