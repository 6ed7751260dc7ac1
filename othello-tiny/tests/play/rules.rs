//! The tiny edition's rules.

use crate::model::{Position, Square, squares};
use othello_tiny::board::{Cells as Board, EMPTY, FIRST, SECOND, WIDTH, captures, other};
use testkit::chance::Dice;

fn board_of(position: &Position) -> Board {
    let mut board = [EMPTY; size_of::<Board>()];
    for (&place, &first) in &position.discs {
        board[cell(place)] = if first { FIRST } else { SECOND };
    }
    board
}

fn start() -> Board {
    board_of(&Position::start())
}

fn cell((column, row): Square) -> usize {
    column as usize * usize::from(WIDTH) + row as usize
}

/// The board after a move, if that is legal.
fn played(board: &Board, place: Square, mover: u8) -> Option<Board> {
    let mut after = *board;
    if board[cell(place)] == EMPTY {
        captures(&mut after, cell(place) as u8, other(mover), |disc, colour| *disc = colour);
    }
    let is_legal = after != *board;
    after[cell(place)] = mover;
    is_legal.then_some(after)
}

fn perft(board: &Board, mover: u8, depth: u32, passed: bool) -> u64 {
    if depth == 0 {
        return 1;
    }
    let replies = squares().filter_map(|place| played(board, place, mover));
    match replies.map(|after| perft(&after, other(mover), depth - 1, false)).sum() {
        0 if passed => 1,
        0 => perft(board, other(mover), depth - 1, true),
        leaves => leaves,
    }
}

/// The counts are Aart Bik's.
#[test]
fn perft_to_depth_7() {
    let counts: Vec<_> = (1..=7).map(|depth| perft(&start(), FIRST, depth, false)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092]);
}

#[test]
fn a_walk_does_not_wrap_round_the_edge() {
    let mut board = [EMPTY; size_of::<Board>()];
    (board[cell((3, 8))], board[cell((4, 1))]) = (SECOND, FIRST);
    assert_eq!(played(&board, (3, 7), FIRST), None);
}

#[test]
fn random_games_follow_the_model_and_leave_the_padding_empty() {
    for seed in 0..40 {
        let (mut dice, mut board, mut model) = (Dice::new(seed), start(), Position::start());
        for mover in [FIRST, SECOND].repeat(35) {
            let legal: Vec<_> =
                squares().filter(|&place| played(&board, place, mover).is_some()).collect();
            assert_eq!(legal, model.legal());
            let choice = (!legal.is_empty()).then(|| dice.pick(&legal));
            board = choice.map_or(board, |place| played(&board, place, mover).unwrap());
            model.play(choice);
            assert_eq!(board, board_of(&model));
        }
    }
}
