//! Othello on one row, for `o` alone. A letter from `a` to `p` names a square, which is legal if it
//! traps discs to its right. Prints the row after each key, with `*` on the legal squares.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const LENGTH: u8 = 16;
/// Where the memory holds the text. The row comes first.
const TEXT: usize = 32;

/// Calls `visit` for each disc that a move on `square` would flip.
fn captures(memory: &mut Memory, square: u8, mut visit: impl FnMut(&mut Memory, u8)) {
    let mut end: u8 = square + 1;
    while memory[usize::from(end)] == b'x' {
        end += 1;
    }
    if memory[usize::from(square)] == b'-' && memory[usize::from(end)] == b'o' {
        for disc in square + 1..end {
            visit(memory, disc);
        }
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    *part(memory, 0) = *b"-x-xxo-o-xxxo-x-";
    memory[TEXT + usize::from(LENGTH)] = b'\n';
    let mut key: u8 = 0;
    while read(&mut key) {
        let wanted: u8 = key.wrapping_sub(b'a');
        // The first scan plays. The second finds the square taken, and draws the result.
        for _ in 0..2 {
            for square in 0..LENGTH {
                memory[TEXT + usize::from(square)] = memory[usize::from(square)];
                captures(memory, square, |memory: &mut Memory, disc: u8| {
                    memory[TEXT + usize::from(square)] = b'*';
                    if square == wanted {
                        memory[usize::from(disc)] = b'o';
                        memory[usize::from(square)] = b'o';
                    }
                });
            }
        }
        print(&memory[TEXT..=TEXT + usize::from(LENGTH)]);
    }
}
