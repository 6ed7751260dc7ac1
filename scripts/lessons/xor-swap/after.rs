//! Prints each line backwards. A line has at most 255 bytes.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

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
            line.swap(a, b);
        }
        print(&line[..=usize::from(length)]);
        length = 0;
    }
}
