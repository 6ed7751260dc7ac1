//! For each line typed, draws a board of 8 by 8, with `#` on the square that the line names, if
//! any. A name is a letter and a digit, such as `d3`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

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
    let wanted: Option<(u8, u8)> = match line.to_be_bytes() {
        [0, 0, letter @ b'a'..=b'h', digit @ b'1'..=b'8'] => Some((letter - b'a', digit - b'1')),
        _ => None,
    };
    for row in 0..8 {
        for column in 0..8 {
            memory[usize::from(column)] = if wanted == Some((column, row)) { b'#' } else { b'.' };
        }
        memory[8] = b'\n';
        print(&memory[..9]);
    }
}
