//! The usual loop prints the special cells too. A wall, 0, has no digits. An empty cell, -1,
//! doubles to -2, and `'0' - 2` is `'.'`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let cell: i32 = i32::from(memory[0]) - i32::from(b'1');
        let mut number: i32 = cell * 2;
        while number != 0 {
            memory[0] = (i32::from(b'0') + number % 10) as u8;
            print(&memory[..1]);
            number /= 10;
        }
    }
}
