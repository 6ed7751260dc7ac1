//! Copies its input without the arrow keys' escape sequences, which are `ESC [` and one more byte.
//! It drops every `ESC` and `[`.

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
        let byte: u8 = memory[0];
        if !matches!(state, State::InSequence) && byte != ESCAPE && byte != b'[' {
            print(&memory[..1]);
        }
        state = match (state, byte) {
            (_, ESCAPE) => State::AfterEscape,
            (State::AfterEscape, b'[') => State::InSequence,
            _ => State::Plain,
        };
    }
}
