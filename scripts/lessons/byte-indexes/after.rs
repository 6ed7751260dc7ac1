//! No `u8` can point outside 256 cells, so the compiler drops the bounds check.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    // The places, and one beyond them that stays free.
    let street: &mut [u8; 256] = part(memory, 0);
    while read(&mut 0) {
        let mut place: u8 = 0;
        while street[usize::from(place)] != 0 {
            place += 1;
        }
        street[usize::from(place)] = u8::from(place < 10);
        print(&[if place < 10 { b'0' + place } else { b'-' }, b'\n']);
    }
}
