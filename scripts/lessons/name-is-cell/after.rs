//! Choose the base so that a name's low byte is its cell, and count no cells.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// Above 255, so two lines have two names. And 10 modulo 256, so the low byte counts in tens.
const BASE: u32 = 778;

#[inline(always)]
fn play(memory: &mut Memory) {
    while part::<3>(memory, 0).iter_mut().all(read) {
        let line: u32 = u32::from(memory[0]) * BASE + u32::from(memory[1]);
        let mut name: u32 = u32::from(b'0') * BASE + u32::from(b'0');
        for _ in 0..10 {
            for _ in 0..10 {
                if name == line {
                    memory[0] = name as u8;
                    print(&memory[..1]);
                }
                name += 1;
            }
            name += BASE - 10;
        }
    }
}
