//! Turns the keys `w`, `s`, `d` and `a` into `^`, `v`, `>` and `<`, and drops any other.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

fn arrow(key: u8) -> Option<u8> {
    let mut keys: u32 = u32::from_le_bytes(*b"wsda");
    let mut arrows: u32 = u32::from_le_bytes(*b"^v><");
    // The two words move in step, so the low bytes always belong together.
    while keys as u8 != key {
        keys >>= 8;
        arrows >>= 8;
        if arrows == 0 {
            return None;
        }
    }
    Some(arrows as u8)
}

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        if let Some(arrow) = arrow(memory[0]) {
            *part(memory, 0) = [arrow, b'\n'];
            print(&memory[..2]);
        }
    }
}
