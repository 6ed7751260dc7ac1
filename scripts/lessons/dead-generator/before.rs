//! Adds up 128 random moves, and then one for each key. Prints the sum's bytes before each key.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut random: Lcg = Lcg(2025);
    let mut sum: u32 = 0;
    let mut moves: i32 = -128;
    loop {
        let choice: u32 = if moves < 0 {
            random.bits_by(109, 4)
        } else {
            print(&sum.to_be_bytes());
            if !read(&mut memory[0]) {
                return;
            }
            u32::from(memory[0])
        };
        sum += choice;
        moves += 1;
    }
}
