//! The state is a fraction of 2^32, so the upper half of its product with 6 is a whole roll.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let mut state: u32 = u32::from(memory[0]);
        for die in &mut memory[..60] {
            // The overflow is the remainder by 2^32.
            state = state.wrapping_mul(69069).wrapping_add(1);
            let roll: u8 = ((u64::from(state) * 6) >> 32) as u8;
            *die = b'1' + roll;
        }
        memory[60] = b'\n';
        print(&memory[..61]);
    }
}
