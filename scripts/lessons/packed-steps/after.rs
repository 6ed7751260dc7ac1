//! Think of the characters as laid out in rows of ten. For each letter typed, this prints its
//! eight neighbours.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// -11, -10, -9, -1, 1, 9, 10 and 11, from the low byte up.
const STEPS: u64 = 0x0B_0A_09_01_FF_F7_F6_F5;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let key: u8 = memory[0];
        if !key.is_ascii_alphabetic() {
            continue;
        }
        let mut steps: u64 = STEPS;
        loop {
            memory[0] = key.wrapping_add_signed(steps as i8);
            print(&memory[..1]);
            steps >>= 8;
            // The last step is not 0, so nothing is left only after all eight.
            if steps == 0 {
                break;
            }
        }
        print(b"\n");
    }
}
