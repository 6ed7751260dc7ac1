//! Two players take turns. Each key names a cell: prints what was on it, and claims it.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const FIRST: u8 = 1;
const SECOND: u8 = 2;

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut player: u8 = FIRST;
    while read(&mut memory[0]) {
        let cell: u8 = core::mem::replace(&mut memory[1 + usize::from(memory[0])], player);
        player = FIRST + SECOND - player;
        memory[0] = match cell {
            FIRST => b'o',
            SECOND => b'x',
            _ => b'-',
        };
        print(&memory[..1]);
    }
}
