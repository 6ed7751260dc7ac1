//! Count through the squares' names, in the same form as the line. A bad line equals none of them.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const NEXT_COLUMN: u32 = 0x100;
const NEXT_ROW: u32 = 1;

#[inline(always)]
fn play(memory: &mut Memory) {
    // The line's last four bytes. A long line is never taken for a short one.
    let mut line: u32 = 0;
    while read(&mut memory[0]) {
        if memory[0] != b'\n' {
            line = line << 8 | u32::from(memory[0]);
            continue;
        }
        let mut name: u32 = u32::from_be_bytes(*b"\0\0a1");
        for _ in 0..8 {
            for _ in 0..8 {
                memory[0] = if line == name { b'#' } else { b'.' };
                print(&memory[..1]);
                name += NEXT_COLUMN;
            }
            name -= 8 * NEXT_COLUMN - NEXT_ROW;
        }
        line = 0;
    }
}
