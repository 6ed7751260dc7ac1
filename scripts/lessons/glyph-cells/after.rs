//! A cell holds what must be taken from `MARK` to draw it, so fresh memory is still empty.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const MARK: u8 = b'-';
const FIRST: u8 = MARK.wrapping_sub(b'o');
const SECOND: u8 = MARK.wrapping_sub(b'x');

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut player: u8 = FIRST;
    while read(&mut memory[0]) {
        let cell: u8 = core::mem::replace(&mut memory[1 + usize::from(memory[0])], player);
        // This swaps any two values, and in place.
        player ^= FIRST ^ SECOND;
        memory[0] = MARK.wrapping_sub(cell);
        print(&memory[..1]);
    }
}
