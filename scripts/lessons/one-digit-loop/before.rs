//! Each key, less `'1'`, is a cell: -1 is empty, 0 a wall, and any other holds half of a number.
//! Prints a dot, nothing or the number, last digit first.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const EMPTY: i32 = -1;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let cell: i32 = i32::from(memory[0]) - i32::from(b'1');
        if cell == EMPTY {
            memory[0] = b'.';
            print(&memory[..1]);
            continue;
        }
        let mut number: i32 = cell * 2;
        while number != 0 {
            memory[0] = (i32::from(b'0') + number % 10) as u8;
            print(&memory[..1]);
            number /= 10;
        }
    }
}
