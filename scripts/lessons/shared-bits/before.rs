//! Each key is a cell: `.` is empty, a digit from 0 to 6 a tile, and any other a wall. Prints `1`
//! if it fits the one before: they are equal tiles, or one is empty and the other no wall.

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
        let fits: bool =
            last != WALL && cell != WALL && (last == cell || last == EMPTY || cell == EMPTY);
        memory[0] = b'0' + u8::from(fits);
        print(&memory[..1]);
        last = cell;
    }
}
