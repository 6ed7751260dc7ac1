//! Puts a stone on each square typed, such as `d3`, of a board of 8 by 8. Prints a star for each
//! stone in the unbroken lines that lead away from it, in all eight directions.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[inline(always)]
fn play(board: &mut Memory) {
    let mut name: [u8; 3] = [0; 3];
    while name.iter_mut().all(read) {
        let (column, row): (u8, u8) = ((name[0] - b'a') % 8, (name[1] - b'1') % 8);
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
}
