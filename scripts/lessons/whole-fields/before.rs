//! For each key, prints sixteen numbers from 1 to 16 in fields of three columns, and a prompt.
//! The key chooses the first number.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const FIELD: usize = 3;
const PROMPT: usize = 16 * FIELD;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let mut count: u8 = memory[0];
        for place in 0..16 {
            count = count.wrapping_add(1);
            let mut number: u8 = count % 16 + 1;
            let field: &mut [u8; 3] = part(memory, place * FIELD);
            *field = *b"   ";
            if number >= 10 {
                field[0] = b'1';
                number -= 10;
            }
            field[1] = b'0' + number;
        }
        memory[PROMPT] = b'?';
        memory[PROMPT + 1] = b'\n';
        print(&memory[..PROMPT + 2]);
    }
}
