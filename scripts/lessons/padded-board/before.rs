//! Puts a stone on each square typed, such as `d3`, of a board of 8 by 8. Prints a star for each
//! stone in the unbroken lines that lead away from it, in all eight directions.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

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
    board[usize::from(row * 8 + column)] = 1;
    for &(across, down) in &STEPS {
        let (mut x, mut y): (u8, u8) = (column, row);
        loop {
            x = x.wrapping_add_signed(across);
            y = y.wrapping_add_signed(down);
            if x >= 8 || y >= 8 || board[usize::from(y * 8 + x)] == 0 {
                break;
            }
            print(b"*");
        }
    }
    print(b"\n");
}
