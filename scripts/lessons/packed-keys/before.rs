//! Turns the keys `w`, `s`, `d` and `a` into `^`, `v`, `>` and `<`, and any other into a zero byte.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        memory[0] = match memory[0] {
            b'w' => b'^',
            b's' => b'v',
            b'd' => b'>',
            b'a' => b'<',
            _ => 0,
        };
        print(&memory[..1]);
    }
}
