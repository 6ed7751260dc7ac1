//! Prints each eight bytes of its input backwards.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

#[expect(clippy::manual_swap, reason = "it is the trick on show")]
#[inline(always)]
fn play(memory: &mut Memory) {
    let row: &mut [u8; 8] = part(memory, 0);
    while row.iter_mut().all(read) {
        for near in 0..4 {
            let far: usize = 7 - near;
            // Right only because the two differ: a cell swapped with itself would become 0.
            row[near] ^= row[far];
            row[far] ^= row[near];
            row[near] ^= row[far];
        }
        print(row);
    }
}
