//! Each line is a row of cells: `.` is empty, `#` a wall, and a digit from 0 to 6 a tile. A move is
//! left if a tile is next to its equal, or an empty cell is next to anything but a wall. Prints `y`
//! or `n`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

// A tile has one bit, an empty cell has all, and a wall none.
const EMPTY: u8 = 0xFF;
const WALL: u8 = 0;

fn fit(one: u8, other: u8) -> bool {
    one & other != 0
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut previous: u8 = WALL;
    let mut answer: u8 = b'n';
    while read(&mut memory[0]) {
        let cell: u8 = match memory[0] {
            b'.' => EMPTY,
            digit @ b'0'..=b'6' => 1 << (digit - b'0'),
            _ => WALL,
        };
        if fit(previous, cell) {
            answer = b'y';
        }
        previous = cell;
        if memory[0] == b'\n' {
            memory[0] = core::mem::replace(&mut answer, b'n');
            print(&memory[..1]);
        }
    }
}
