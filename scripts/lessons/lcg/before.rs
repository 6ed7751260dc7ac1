//! Each key seeds a generator, which then rolls sixty dice.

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
            let roll: u8 = (f64::from(state) / 4_294_967_296.0 * 6.0) as u8;
            *die = b'1' + roll;
        }
        memory[60] = b'\n';
        print(&memory[..61]);
    }
}
