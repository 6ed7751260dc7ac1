//! Puts a stone on each square typed, such as `d3`, of a board of 8 by 8. Prints a star for each
//! stone in the unbroken lines that lead away from it, in all eight directions.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// Eight squares, and a padding cell on each side. There is a padding row above and below, too.
const WIDTH: u8 = 10;
const STEPS: [i8; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];

#[inline(always)]
fn play(board: &mut Memory) {
    let mut column: u8 = 0;
    let mut key: u8 = 0;
    while read(&mut key) {
        match key {
            b'a'..=b'h' => column = key - b'a',
            b'1'..=b'8' => put(board, column, key - b'1'),
            _ => {}
        }
    }
}

fn put(board: &mut Memory, column: u8, row: u8) {
    let square: u8 = (row + 1) * WIDTH + column + 1;
    board[usize::from(square)] = 1;
    for &step in &STEPS {
        let mut cell: u8 = square;
        loop {
            cell = cell.wrapping_add_signed(step);
            // No stone is ever put on the padding, so a walk ends there.
            if board[usize::from(cell)] == 0 {
                break;
            }
            print(b"*");
        }
    }
    print(b"\n");
}
