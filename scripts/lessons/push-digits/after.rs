//! Prints the running sum of the codes of the keys typed, for sums of up to seven digits.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, push_front, read};

entry!(play);

fn print_line(memory: &mut Memory, mut number: u32) {
    let mut length: u8 = 0;
    let mut byte: u8 = b'\n';
    loop {
        // The bytes come last first, so each pushes the others to the right.
        push_front::<8>(memory, byte);
        length = length.wrapping_add(1);
        if number == 0 {
            return print(&memory[..usize::from(length)]);
        }
        byte = b'0' + (number % 10) as u8;
        number /= 10;
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut sum: u32 = 0;
    while read(&mut memory[0]) {
        sum += u32::from(memory[0]);
        print_line(memory, sum);
    }
}
