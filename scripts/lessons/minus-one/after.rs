//! Sixteen cells in four rows, with a wall after each row. A key from `a` to `s` marks the cell at
//! that place, unless it is a wall, and `!` starts again. Prints the board after each key.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// Fresh memory is all wall.
const WALL: u8 = 0;
/// Four of these are -1 as an `i32`, which an `or` with a one-byte constant stores.
const EMPTY: u8 = 0xFF;
const MARKED: u8 = 2;
/// Where the memory holds the text. The board comes first.
const TEXT: usize = 20;

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut key: u8 = b'!';
    loop {
        let place: usize = usize::from(key.wrapping_sub(b'a'));
        if key == b'!' {
            for row in 0..4 {
                *part(memory, row * 5) = [EMPTY; 4];
            }
        } else if place < TEXT && memory[place] != WALL {
            memory[place] = MARKED;
        }
        for place in 0..TEXT {
            memory[TEXT + place] = match memory[place] {
                WALL => b'\n',
                MARKED => b'#',
                _ => b'.',
            };
        }
        print(&memory[TEXT..2 * TEXT]);
        if !read(&mut key) {
            return;
        }
    }
}
