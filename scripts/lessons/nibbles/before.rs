//! A row of sixteen letters. A key from `a` to `p` reverses the rightmost 1 to 16 of them. Prints
//! the row after each move, and stops when it is in order.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

type Row = [u8; 16];
const SORTED: Row = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

fn reverse(row: &mut Row, count: u8) {
    row[16 - usize::from(count)..].reverse();
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut row: Row = SORTED;
    while read(&mut memory[0]) {
        let key @ b'a'..=b'p': u8 = memory[0] else { continue };
        reverse(&mut row, key - b'a' + 1);
        for place in 0..16 {
            memory[place] = b'A' + row[place];
        }
        memory[16] = b'\n';
        print(&memory[..17]);
        if row == SORTED {
            return;
        }
    }
}
