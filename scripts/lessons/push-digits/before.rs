//! Prints the running sum of the codes of the keys typed, for sums of up to seven digits.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

fn print_line(memory: &mut Memory, mut number: u32) {
    let mut start: u8 = u8::MAX;
    let mut byte: u8 = b'\n';
    loop {
        start = start.wrapping_sub(1);
        memory[usize::from(start)] = byte;
        if number == 0 {
            return print(&memory[usize::from(start)..255]);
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
