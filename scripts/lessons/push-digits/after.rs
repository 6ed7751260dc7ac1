//! The digits come last first, so each pushes the others to the right. The text starts at 0.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, push_front, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let mut number: u8 = memory[0];
        let mut length: u8 = 0;
        while number != 0 {
            push_front::<8>(memory, b'0' + number % 10);
            length = length.wrapping_add(1);
            number /= 10;
        }
        print(&memory[..usize::from(length)]);
    }
}
