//! Turns the keys `w`, `s`, `d` and `a` into `^`, `v`, `>` and `<`, and drops any other.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

fn arrow(key: u8) -> Option<u8> {
    match key {
        b'w' => Some(b'^'),
        b's' => Some(b'v'),
        b'd' => Some(b'>'),
        b'a' => Some(b'<'),
        _ => None,
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        if let Some(arrow) = arrow(memory[0]) {
            *part(memory, 0) = [arrow, b'\n'];
            print(&memory[..2]);
        }
    }
}
