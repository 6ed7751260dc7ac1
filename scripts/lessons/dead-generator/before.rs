//! Shuffles sixteen letters by 128 random moves. Then each key makes a move, which reverses the
//! rightmost few. Prints the row before each key, and stops when it is in order.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

const SHUFFLES: i32 = 128;
const MULTIPLIER: u32 = 109;
const SORTED: u64 = 0x0123_4567_89AB_CDEF;

/// Reverses the rightmost `count` nibbles, from 1 to 16.
fn reverse(mut old: u64, count: u32) -> u64 {
    let mut row: u64 = old.wrapping_shr(count * 4);
    for _ in 0..count {
        row = row << 4 | old & 15;
        old >>= 4;
    }
    row
}

fn draw(mut row: u64, memory: &mut Memory) {
    for letter in &mut memory[..16] {
        row = row.rotate_left(4);
        *letter = b'A' + (row & 15) as u8;
    }
    memory[16] = b'\n';
    print(&memory[..17]);
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut random: Lcg = Lcg(2025);
    let mut row: u64 = SORTED;
    let mut moves: i32 = -SHUFFLES;
    loop {
        let choice: u32 = if moves < 0 {
            random.bits_by(MULTIPLIER, 4)
        } else {
            draw(row, memory);
            if row == SORTED || !read(&mut memory[0]) {
                return;
            }
            u32::from(memory[0] % 16)
        };
        row = reverse(row, choice + 1);
        moves += 1;
    }
}
