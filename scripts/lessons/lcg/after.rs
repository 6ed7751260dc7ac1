//! Each key seeds a generator, which then rolls sixty dice.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// The overflow is the remainder by 2^32.
fn next(state: u32) -> u32 {
    state.wrapping_mul(69069).wrapping_add(1)
}

/// A number from 0 to 5.
fn roll(state: u32) -> u8 {
    // The state is a fraction of 2^32, so the product's upper half is its whole part.
    ((u64::from(state) * 6) >> 32) as u8
}

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let mut state: u32 = u32::from(memory[0]);
        for die in &mut memory[..60] {
            state = next(state);
            *die = b'1' + roll(state);
        }
        memory[60] = b'\n';
        print(&memory[..61]);
    }
}
