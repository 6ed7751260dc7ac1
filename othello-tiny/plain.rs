//! Othello, before any golf. Build it with `rustc --edition 2024 plain.rs`.
//!
//! `o` moves first: the player, or the computer if there is an argument. A move
//! is a line such as `5 3`, column then row. The computer takes the first legal square.

use std::io::{self, BufRead};

/// Column `x` of row `y`, both from 1 to 8, is cell `10 * y + x`. An empty ring surrounds them.
type Board = [char; 100];

const EMPTY: char = '-';

/// The discs that `side` would turn over by playing on `square`.
fn flips(board: &Board, side: char, square: usize) -> Vec<usize> {
    let mut flips = Vec::new();
    for step in [-11, -10, -9, -1, 1, 9, 10, 11] {
        let mut run = Vec::new();
        let mut cell = square.wrapping_add_signed(step);
        // The ring is neither colour, so a walk ends there without a test for the edge.
        while board[cell] != EMPTY && board[cell] != side {
            run.push(cell);
            cell = cell.wrapping_add_signed(step);
        }
        if board[cell] == side {
            flips.extend(run);
        }
    }
    flips
}

/// Where `side` may play, in reading order.
fn legal_squares(board: &Board, side: char) -> Vec<usize> {
    let squares = (1..=8).flat_map(|y| (1..=8).map(move |x| 10 * y + x));
    let empty = squares.filter(|&square| board[square] == EMPTY);
    empty.filter(|&square| !flips(board, side, square).is_empty()).collect()
}

fn draw(board: &Board) {
    println!();
    for row in board[10..90].chunks(10) {
        row[1..=8].iter().for_each(|disc| print!(" {disc}"));
        println!();
    }
}

/// Reads lines until one names a legal square. `None` is the end of input.
fn ask(legal: &[usize]) -> Option<usize> {
    let name = |square: usize| format!("{} {}", square % 10, square / 10).into_bytes();
    // Unlike `lines`, this does not fail on input that is not UTF-8.
    let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
    lines.find_map(|line| legal.iter().copied().find(|&square| name(square) == line.trim_ascii()))
}

fn main() {
    let (player, computer) = if std::env::args_os().len() > 1 { ('x', 'o') } else { ('o', 'x') };
    let mut board = [EMPTY; 100];
    (board[44], board[45]) = (player, computer);
    (board[54], board[55]) = (computer, player);

    let mut passed = false;
    for side in ['o', 'x'].into_iter().cycle() {
        draw(&board);
        let legal = legal_squares(&board, side);
        match legal.first() {
            None if passed => break,
            None => print!("pass"),
            Some(&first) => {
                let choice = if side == player { ask(&legal) } else { Some(first) };
                let Some(square) = choice else { break };
                for cell in flips(&board, side, square) {
                    board[cell] = side;
                }
                board[square] = side;
            }
        }
        passed = legal.is_empty();
    }
}
