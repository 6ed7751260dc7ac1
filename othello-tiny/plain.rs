//! Othello, before any golf. Build it with `rustc --edition 2024 plain.rs`.
//!
//! `o` moves first: the player, or the computer if there is an argument. A move
//! is a line such as `5 3`, column then row. The computer takes the first legal square.

use std::io::{self, BufRead};

/// The square in column `x` of row `y`, both from 1 to 8, is cell `10 * y + x`.
/// The ring of cells around the squares stays empty.
type Board = [char; 100];

const EMPTY: char = '-';
/// From a cell to each of its eight neighbours.
const STEPS: [isize; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];

/// The 64 squares, in reading order.
fn squares() -> impl Iterator<Item = usize> {
    (1..=8).flat_map(|row| (1..=8).map(move |column| 10 * row + column))
}

fn opponent(side: char) -> char {
    if side == 'o' { 'x' } else { 'o' }
}

/// The discs that `side` would turn over by playing on `square`.
fn flips(board: &Board, side: char, square: usize) -> Vec<usize> {
    let mut flips = Vec::new();
    for step in STEPS {
        let mut run = Vec::new();
        let mut cell = square.wrapping_add_signed(step);
        // The ring is neither colour, so a walk ends there without a test for the edge.
        while board[cell] == opponent(side) {
            run.push(cell);
            cell = cell.wrapping_add_signed(step);
        }
        if board[cell] == side {
            flips.extend(run);
        }
    }
    flips
}

fn draw(board: &Board) {
    println!();
    for row in board[10..90].chunks(10) {
        row[1..=8].iter().for_each(|disc| print!(" {disc}"));
        println!();
    }
}

/// Reads lines until one names a legal square. `None` is the end of input.
fn ask(legal: &[usize]) -> io::Result<Option<usize>> {
    // Unlike `lines`, this does not fail on input that is not UTF-8.
    for bytes in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&bytes?).into_owned();
        let numbers: Vec<_> = line.split_whitespace().map(str::parse).collect();
        match numbers[..] {
            [] => {}
            [Ok(x @ 1..=8), Ok(y @ 1..=8)] if legal.contains(&(10 * y + x)) => {
                return Ok(Some(10 * y + x));
            }
            _ => eprintln!("Type a legal move: its column, a space and its row."),
        }
    }
    Ok(None)
}

fn main() -> io::Result<()> {
    let player = if std::env::args_os().len() > 1 { 'x' } else { 'o' };
    let mut board = [EMPTY; 100];
    (board[44], board[45]) = (player, opponent(player));
    (board[54], board[55]) = (opponent(player), player);

    let mut passed = false;
    for side in ['o', 'x'].into_iter().cycle() {
        draw(&board);
        let legal: Vec<_> = squares()
            .filter(|&square| board[square] == EMPTY && !flips(&board, side, square).is_empty())
            .collect();
        if legal.is_empty() && passed {
            break;
        }
        passed = legal.is_empty();
        if passed {
            print!("pass");
            continue;
        }
        let choice = if side == player { ask(&legal)? } else { Some(legal[0]) };
        let Some(square) = choice else { break };
        for cell in flips(&board, side, square) {
            board[cell] = side;
        }
        board[square] = side;
    }
    Ok(())
}
