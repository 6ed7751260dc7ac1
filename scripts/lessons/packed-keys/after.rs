//! The two words move in step, so their low bytes always belong together.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let mut keys: u32 = u32::from_le_bytes(*b"wsda");
        let mut arrows: u32 = u32::from_le_bytes(*b"^v><");
        while arrows != 0 && keys as u8 != memory[0] {
            keys >>= 8;
            arrows >>= 8;
        }
        memory[0] = arrows as u8;
        print(&memory[..1]);
    }
}
