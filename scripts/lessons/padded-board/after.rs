//! With a ring of empty cells around the board, a square is one number, and a step one addition.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const WIDTH: u8 = 10;
const STEPS: [i8; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];

#[inline(always)]
fn play(board: &mut Memory) {
    let mut name: [u8; 3] = [0; 3];
    while name.iter_mut().all(read) {
        let (column, row): (u8, u8) = ((name[0] - b'a') % 8, (name[1] - b'1') % 8);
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
}
