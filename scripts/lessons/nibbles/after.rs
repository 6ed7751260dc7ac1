//! A row of sixteen letters. A key from `a` to `p` reverses the rightmost 1 to 16 of them. Prints
//! the row after each move, and stops when it is in order.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// Four bits for each letter: in hexadecimal, the value reads as the row does.
type Row = u64;
const SORTED: Row = 0x0123_4567_89AB_CDEF;

fn reverse(row: &mut Row, count: u8) {
    let mut old: Row = *row;
    // A shift by 64 wraps to none, but then the loop pushes every nibble out.
    *row = old.wrapping_shr(u32::from(count) * 4);
    for _ in 0..count {
        *row = *row << 4 | old & 15;
        old >>= 4;
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut row: Row = SORTED;
    while read(&mut memory[0]) {
        let key @ b'a'..=b'p': u8 = memory[0] else { continue };
        reverse(&mut row, key - b'a' + 1);
        for letter in &mut memory[..16] {
            // Sixteen turns visit the row, and leave it as it was.
            row = row.rotate_left(4);
            *letter = b'A' + (row & 15) as u8;
        }
        memory[16] = b'\n';
        print(&memory[..17]);
        if row == SORTED {
            return;
        }
    }
}
