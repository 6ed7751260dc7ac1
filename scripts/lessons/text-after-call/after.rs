//! Each `say!` is a call to one routine, with the text straight after it.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, read, say};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    say!(b"Guess my digit\n");
    while read(&mut memory[0]) {
        match memory[0] {
            b'0'..=b'5' => say!(b"Too low\n"),
            b'6' => return say!(b"Right\n"),
            b'7'..=b'9' => say!(b"Too high\n"),
            b'\n' => {}
            _ => say!(error, b"A digit, please\n"),
        }
    }
}
