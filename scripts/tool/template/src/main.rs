//! Nim: take 1 to 3 sticks in turn with the computer. Whoever takes the last one wins.
//!
//! `cargo doc --open` shows what else a program may call.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use tiny_runtime::{Memory, entry, read, say, typed};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut sticks: u32 = 15;
    while sticks > 0 {
        for _ in 0..sticks {
            say!(b"|");
        }
        say!(b" Take? ");
        // One integer holds the next word. It stays 0 at the end of input.
        let mut word: u32 = 0;
        while read(&mut memory[0]) {
            if memory[0] > b' ' {
                word = typed::append(word, memory[0]);
            } else if word != 0 {
                break;
            }
        }
        if word == 0 {
            return;
        }
        let taken: u32 = word.wrapping_sub(typed::word(b"0"));
        if !(1..=3).contains(&taken) {
            say!(error, b"1 to 3\n");
        } else if taken >= sticks {
            return say!(b"You win\n");
        } else {
            sticks -= taken;
            // Whoever leaves a multiple of 4 can go on doing so, down to 0.
            sticks -= (sticks % 4).max(1);
        }
    }
    say!(b"I win\n");
}
