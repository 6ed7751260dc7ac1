//! Guess the digit: it is 6. Says whether each digit typed is too low or too high.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, complain, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    print(b"Guess my digit\n");
    while read(&mut memory[0]) {
        match memory[0] {
            b'0'..=b'5' => print(b"Too low\n"),
            b'6' => return print(b"Right\n"),
            b'7'..=b'9' => print(b"Too high\n"),
            b'\n' => {}
            _ => complain!(b"A digit, please\n"),
        }
    }
}
