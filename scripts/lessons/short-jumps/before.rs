//! A row of sixteen numbers. A key from `a` to `o` reverses the rightmost 1 to 15 of them, and the
//! row is printed. `q`, Ctrl-C and Ctrl-D quit.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// A count of 0 does nothing.
fn move_and_draw(memory: &mut Memory, row: &mut u64, count: u32) {
    let mut old: u64 = *row;
    *row >>= count * 4;
    for _ in 0..count {
        *row = *row << 4 | old & 15;
        old >>= 4;
    }
    if count == 0 {
        return;
    }
    for place in 0..16 {
        *row = row.rotate_left(4);
        let number: u8 = (*row & 15) as u8 + 1;
        *part(memory, place * 3) = [b'0' + number / 10, b'0' + number % 10, b' '];
    }
    memory[48] = b'\n';
    print(&memory[..49]);
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut row: u64 = 0x0123_4567_89AB_CDEF;
    loop {
        if !read(&mut memory[0]) || matches!(memory[0], b'q' | 3 | 4) {
            return;
        }
        move_and_draw(memory, &mut row, u32::from(memory[0] % 16));
    }
}
