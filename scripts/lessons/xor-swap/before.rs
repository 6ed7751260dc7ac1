//! Prints each line backwards. A line has at most 255 bytes.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[expect(clippy::manual_swap, reason = "it is the trick on show")]
#[inline(always)]
fn play(line: &mut Memory) {
    let mut length: u8 = 0;
    while read(&mut line[usize::from(length)]) {
        if line[usize::from(length)] != b'\n' {
            length = length.wrapping_add(1);
            continue;
        }
        for near in 0..length / 2 {
            let (a, b): (usize, usize) = (near.into(), (length - 1 - near).into());
            // Right only because `a` is never `b`: a cell swapped with itself would become 0.
            line[a] ^= line[b];
            line[b] ^= line[a];
            line[a] ^= line[b];
        }
        print(&line[..=usize::from(length)]);
        length = 0;
    }
}
