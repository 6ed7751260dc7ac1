//! Four bits for each number: in hexadecimal, the value reads as the row does.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const SORTED: u64 = 0x0123_4567_89AB_CDEF;

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut row: u64 = SORTED;
    while read(&mut memory[0]) {
        let count: u8 = memory[0] % 16;
        let mut old: u64 = row;
        row >>= count * 4;
        for _ in 0..count {
            row = row << 4 | old & 15;
            old >>= 4;
        }
        if row == SORTED {
            print(&memory[..1]);
        }
    }
}
