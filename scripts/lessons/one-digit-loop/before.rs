//! A board has walls, empty cells and even numbers. Each key stands for one cell: a newline for a
//! wall, a blank for an empty cell, and any other for twice its code. Prints a newline, a dot or
//! the number.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const WALL: i32 = 0;
const EMPTY: i32 = -1;

/// Writes a cell's text backwards from the end of the memory, and prints it.
fn draw(memory: &mut Memory, cell: i32) {
    let mut start: u8 = u8::MAX;
    memory[usize::from(start)] = if cell == WALL { b'\n' } else { b'\t' };
    if cell == EMPTY {
        start -= 1;
        memory[usize::from(start)] = b'.';
    } else {
        let mut number: i32 = cell * 2;
        while number != 0 {
            start -= 1;
            memory[usize::from(start)] = (i32::from(b'0') + number % 10) as u8;
            number /= 10;
        }
    }
    print(&memory[usize::from(start)..256]);
}

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let cell: i32 = match memory[0] {
            b'\n' => WALL,
            b' ' => EMPTY,
            code => i32::from(code),
        };
        draw(memory, cell);
    }
}
