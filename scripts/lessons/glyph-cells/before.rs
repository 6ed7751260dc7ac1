//! Two players take turns to claim one of ten cells, by its digit. Prints the cells after each
//! turn.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const EMPTY: u8 = 0;
const FIRST: u8 = 1;
const SECOND: u8 = 2;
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
        player = FIRST + SECOND - player;
        for cell in 0..10 {
            memory[TEXT + cell] = match memory[cell] {
                EMPTY => b'-',
                FIRST => b'o',
                _ => b'x',
            };
        }
        memory[TEXT + 10] = b'\n';
        print(&memory[TEXT..=TEXT + 10]);
    }
}
