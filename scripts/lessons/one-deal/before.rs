//! Deals two tiles on random empty cells, and then one for each key. Prints the cells before each.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

fn add_tile(cells: &mut Memory, random: &mut Lcg) {
    let mut cell: usize = random.bits(4) as usize;
    while cells[cell] != 0 {
        cell = (cell + 1) % 16;
    }
    cells[cell] = b'2';
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut random: Lcg = Lcg(2025);
    add_tile(memory, &mut random);
    for _ in 1..16 {
        add_tile(memory, &mut random);
        print(&memory[..16]);
        if !read(&mut memory[16]) {
            return;
        }
    }
}
