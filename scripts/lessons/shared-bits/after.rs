//! A tile has one bit, an empty cell all, and a wall none. So two cells fit if they share a bit.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const EMPTY: u8 = 0xFF;
const WALL: u8 = 0;

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut last: u8 = WALL;
    while read(&mut memory[0]) {
        let cell: u8 = match memory[0] {
            b'.' => EMPTY,
            digit @ b'0'..=b'6' => 1 << (digit - b'0'),
            _ => WALL,
        };
        let fits: bool = last & cell != 0;
        memory[0] = b'0' + u8::from(fits);
        print(&memory[..1]);
        last = cell;
    }
}
