//! Each key reverses the rightmost 0 to 15 of sixteen numbers. Prints the key if that sorts them.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

type Row = [u8; 16];
const SORTED: Row = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut row: Row = SORTED;
    while read(&mut memory[0]) {
        let count: u8 = memory[0] % 16;
        row[16 - usize::from(count)..].reverse();
        if row == SORTED {
            print(&memory[..1]);
        }
    }
}
