//! A temporary is a register, and free.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let row: &mut [u8; 8] = part(memory, 0);
    while row.iter_mut().all(read) {
        for near in 0..4 {
            let far: usize = 7 - near;
            row.swap(near, far);
        }
        print(row);
    }
}
