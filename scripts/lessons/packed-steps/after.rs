//! The steps are the bytes of one number. The last is not 0, so nothing is left only after it.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const STEPS: u64 = 0x0B_0A_09_01_FF_F7_F6_F5; // From the right: -11, -10, -9, -1, 1, 9, 10, 11.

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let key: u8 = memory[0];
        let mut steps: u64 = STEPS;
        while steps != 0 {
            memory[0] = key.wrapping_add_signed(steps as i8);
            print(&memory[..1]);
            steps >>= 8;
        }
    }
}
