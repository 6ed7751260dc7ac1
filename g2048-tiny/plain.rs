//! 2048, before any golf. Build it with `rustc --edition 2024 plain.rs`.
//!
//! The keys `w`, `a`, `s` and `d` slide the tiles, and equal tiles merge. On a
//! terminal they act after Enter, and a line may hold several.

use std::io::{self, Read};
use std::time::UNIX_EPOCH;

/// Four rows of four tiles, with 0 for an empty cell.
type Board = [u32; 16];

/// A linear congruential generator.
struct Lcg(u32);

impl Lcg {
    /// A number in `0..limit`, made of the high bits: the low ones repeat soon.
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(69069).wrapping_add(1);
        ((u64::from(self.0) * limit as u64) >> 32) as usize
    }
}

/// Puts a 2 or a 4 on an empty cell. A move that changes the board always leaves one.
fn add_tile(board: &mut Board, random: &mut Lcg) {
    let empty: Vec<_> = (0..16).filter(|&cell| board[cell] == 0).collect();
    board[empty[random.below(empty.len())]] = [2, 4][random.below(2)];
}

/// The board after `key`, before its new tile.
fn slide(board: Board, key: u8) -> Board {
    let mut after = [0; 16];
    for line in 0..4 {
        // The cells of one row or column, from the side that the tiles move towards.
        let cells = match key {
            b'a' => [0, 1, 2, 3].map(|column| 4 * line + column),
            b'd' => [3, 2, 1, 0].map(|column| 4 * line + column),
            b'w' => [0, 1, 2, 3].map(|row| 4 * row + line),
            b's' => [3, 2, 1, 0].map(|row| 4 * row + line),
            _ => return board,
        };
        let mut tiles = cells.iter().map(|&cell| board[cell]).filter(|&tile| tile != 0).peekable();
        for cell in cells {
            let Some(tile) = tiles.next() else { break };
            let merges = tiles.next_if_eq(&tile).is_some();
            after[cell] = if merges { 2 * tile } else { tile };
        }
    }
    after
}

fn draw(board: &Board) {
    for [a, b, c, d] in board.as_chunks().0 {
        println!("{a:7}{b:7}{c:7}{d:7}");
    }
    println!();
}

fn main() -> io::Result<()> {
    let mut random = Lcg(UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos());
    let mut board = [0; 16];
    add_tile(&mut board, &mut random);
    add_tile(&mut board, &mut random);
    draw(&board);
    for key in io::stdin().lock().bytes() {
        let after = slide(board, key?);
        if after != board {
            board = after;
            add_tile(&mut board, &mut random);
            draw(&board);
        }
        if b"wasd".iter().all(|&key| slide(board, key) == board) {
            println!("Game over");
            break;
        }
    }
    Ok(())
}
