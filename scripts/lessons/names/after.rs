//! For each line typed, draws a board of 8 by 8, with `#` on the square that the line names, if
//! any. A name is a letter and a digit, such as `d3`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const FIRST_NAME: u32 = u16::from_be_bytes(*b"a1") as u32;
const NEXT_COLUMN: u32 = 0x100;
const NEXT_ROW: u32 = 1;

#[inline(always)]
fn play(memory: &mut Memory) {
    // The line's last four bytes. A long line is never taken for a short one.
    let mut line: u32 = 0;
    while read(&mut memory[0]) {
        if memory[0] == b'\n' {
            draw(memory, line);
            line = 0;
        } else {
            line = line << 8 | u32::from(memory[0]);
        }
    }
}

fn draw(memory: &mut Memory, line: u32) {
    // Each square's name, in the same form as the line. A bad line equals none of them.
    let mut name: u32 = FIRST_NAME;
    for _ in 0..8 {
        for cell in &mut memory[..8] {
            *cell = if line == name { b'#' } else { b'.' };
            name += NEXT_COLUMN;
        }
        name -= 8 * NEXT_COLUMN - NEXT_ROW;
        memory[8] = b'\n';
        print(&memory[..9]);
    }
}
