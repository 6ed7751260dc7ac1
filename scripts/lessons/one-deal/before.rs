//! Drops two stones on random free cells of sixteen, and then one more for each key. Prints the
//! cells before each key, and stops when all are taken.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, part, print, read};

entry!(play);

fn add_stone(cells: &mut [u8; 17], random: &mut Lcg) {
    loop {
        let cell: usize = random.bits(4) as usize;
        if cells[cell] == b'.' {
            cells[cell] = b'o';
            return;
        }
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut random: Lcg = Lcg(2025);
    let cells: &mut [u8; 17] = part(memory, 0);
    *cells = *b"................\n";
    add_stone(cells, &mut random);
    for _ in 1..16 {
        add_stone(cells, &mut random);
        print(cells);
        if !read(&mut 0) {
            return;
        }
    }
}
