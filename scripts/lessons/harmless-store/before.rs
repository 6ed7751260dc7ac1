//! Two players take turns to write on one of the cells `0` to `9`. Any other key is a pass. Prints
//! the cells after each turn.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// The cells lie at their keys' codes.
const CELLS: usize = b'0' as usize;

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut mark: u8 = b'o' - b'-';
    while read(&mut memory[0]) {
        let key: u8 = memory[0];
        if key.is_ascii_digit() {
            memory[usize::from(key)] = mark;
        }
        mark ^= (b'o' - b'-') ^ (b'x' - b'-');
        for cell in 0..10 {
            memory[cell] = b'-' + memory[CELLS + cell];
        }
        memory[10] = b'\n';
        print(&memory[..11]);
    }
}
