//! Prints the last byte of each arrow key's escape sequence: the one after `ESC [`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const ESCAPE: u8 = 27;

enum State {
    Plain,
    AfterEscape,
    InSequence,
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut state: State = State::Plain;
    while read(&mut memory[0]) {
        if matches!(state, State::InSequence) {
            print(&memory[..1]);
        }
        state = match (state, memory[0]) {
            (_, ESCAPE) => State::AfterEscape,
            (State::AfterEscape, b'[') => State::InSequence,
            _ => State::Plain,
        };
    }
}
