//! Prints the code of each key in decimal.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let mut number: u8 = memory[0];
        let mut start: u8 = u8::MAX;
        while number != 0 {
            start = start.wrapping_sub(1);
            memory[usize::from(start)] = b'0' + number % 10;
            number /= 10;
        }
        print(&memory[usize::from(start)..255]);
    }
}
