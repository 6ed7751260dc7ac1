//! Othello on one row. A digit names a square, where `o` flips the discs that it traps to its
//! right. Prints a star for each disc that another move would flip, and then the key and the row.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// Calls `visit` for each disc that a move on `square` would flip.
fn captures(row: &mut Memory, square: u8, visit: impl Fn(&mut u8)) {
    let mut end: u8 = square + 1;
    while row[usize::from(end)] == b'x' {
        end += 1;
    }
    if row[usize::from(square)] == b'-' && row[usize::from(end)] == b'o' {
        (square + 1..end).for_each(|disc: u8| visit(&mut row[usize::from(disc)]));
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    *part(memory, 1) = *b"-xxo-xo-x";
    while read(&mut memory[0]) {
        let wanted: u8 = memory[0] % 16;
        captures(memory, wanted, |disc: &mut u8| *disc = b'o');
        for square in 1..10 {
            captures(memory, square, |_: &mut u8| print(b"*"));
        }
        print(&memory[..10]);
    }
}
