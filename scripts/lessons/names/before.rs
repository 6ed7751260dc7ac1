//! For each line, prints a board's 64 squares, with `#` on the one that it names, such as `d3`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    // The line's last four bytes. A long line is never taken for a short one.
    let mut line: u32 = 0;
    while read(&mut memory[0]) {
        if memory[0] != b'\n' {
            line = line << 8 | u32::from(memory[0]);
            continue;
        }
        let wanted: Option<(u8, u8)> = match line.to_be_bytes() {
            [0, 0, letter @ b'a'..=b'h', digit @ b'1'..=b'8'] => {
                Some((letter - b'a', digit - b'1'))
            }
            _ => None,
        };
        for row in 0..8 {
            for column in 0..8 {
                memory[0] = if wanted == Some((column, row)) { b'#' } else { b'.' };
                print(&memory[..1]);
            }
        }
        line = 0;
    }
}
