//! Two players take turns to claim one of ten cells, by its digit. Prints the cells after each
//! turn.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// A cell holds what must be added to this mark to draw it, so fresh memory is still empty.
const MARK: u8 = b'-';
const EMPTY: u8 = 0;
const FIRST: u8 = b'o' - MARK;
const SECOND: u8 = b'x' - MARK;
/// Where the memory holds the text. The cells come first.
const TEXT: usize = 10;

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut player: u8 = FIRST;
    let mut key: u8 = 0;
    while read(&mut key) {
        let cell: usize = usize::from(key.wrapping_sub(b'0'));
        if cell >= 10 || memory[cell] != EMPTY {
            continue;
        }
        memory[cell] = player;
        // This swaps any two values, and in place.
        player ^= FIRST ^ SECOND;
        for cell in 0..10 {
            memory[TEXT + cell] = MARK + memory[cell];
        }
        memory[TEXT + 10] = b'\n';
        print(&memory[TEXT..=TEXT + 10]);
    }
}
