//! A street has ten parking places. Each digit is a car, which takes the first free place from
//! that one on, or drives away: `-`. Any other key empties the street.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// The places, and one beyond them that stays free. No `u8` can point outside 256 cells.
type Street = [u8; 256];

#[inline(always)]
fn play(memory: &mut Memory) {
    let street: &mut Street = part(memory, 0);
    let mut key: u8 = 0;
    while read(&mut key) {
        if !key.is_ascii_digit() {
            street[..10].fill(0);
            continue;
        }
        let mut place: u8 = key - b'0';
        while street[usize::from(place)] != 0 {
            place += 1;
        }
        if place < 10 {
            street[usize::from(place)] = 1;
        }
        print(&[if place < 10 { b'0' + place } else { b'-' }, b'\n']);
    }
}
