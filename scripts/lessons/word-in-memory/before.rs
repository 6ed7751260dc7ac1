//! Reads words of four letters. For each, prints the alphabetically last of those before it.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use tiny_runtime::{Memory, entry, part, print_array, read};

entry!(play);

/// The last four bytes of the next word; 0 at the end of input.
fn read_word(memory: &mut Memory) -> u32 {
    let mut word: u32 = 0;
    loop {
        let has_more: bool = read(&mut memory[0]);
        if has_more && memory[0] > b' ' {
            word = word << 8 | u32::from(memory[0]);
        } else if word != 0 || !has_more {
            return word;
        }
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut last: u32 = u32::from_be_bytes(*b"----");
    loop {
        let word: u32 = read_word(memory);
        if word == 0 {
            return;
        }
        *part(memory, 0) = last.to_be_bytes();
        last = last.max(word);
        print_array::<4>(part(memory, 0));
    }
}
