//! Each line has two bytes. If they are digits, prints the cell that they name: a byte from 16 on.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const BASE: u32 = 256;

#[inline(always)]
fn play(memory: &mut Memory) {
    while part::<3>(memory, 0).iter_mut().all(read) {
        let line: u32 = u32::from(memory[0]) * BASE + u32::from(memory[1]);
        let mut name: u32 = u32::from(b'0') * BASE + u32::from(b'0');
        let mut cell: u8 = 16;
        for _ in 0..10 {
            for _ in 0..10 {
                if name == line {
                    memory[0] = cell;
                    print(&memory[..1]);
                }
                name += 1;
                cell += 1;
            }
            name += BASE - 10;
        }
    }
}
