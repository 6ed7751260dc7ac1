//! Shuffles sixteen nibbles by 128 random moves. Then each key makes a move. Prints the result.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

/// Reverses the rightmost `count` nibbles, from 1 to 16.
fn reverse(mut old: u64, count: u32) -> u64 {
    let mut row: u64 = old.wrapping_shr(count * 4);
    for _ in 0..count {
        row = row << 4 | old & 15;
        old >>= 4;
    }
    row
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut random: Lcg = Lcg(2025);
    let mut row: u64 = 0x0123_4567_89AB_CDEF;
    for _ in 0..128 {
        row = reverse(row, random.bits_by(109, 4) + 1);
    }
    while read(&mut memory[0]) {
        row = reverse(row, u32::from(memory[0] % 16) + 1);
    }
    print(&row.to_be_bytes());
}
