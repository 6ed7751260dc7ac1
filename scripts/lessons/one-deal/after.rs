//! The first tile sends the loop straight round again. With one use, `add_tile` melts into it.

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
    for tiles in 0..16 {
        add_tile(memory, &mut random);
        if tiles == 0 {
            continue;
        }
        print(&memory[..16]);
        if !read(&mut memory[16]) {
            return;
        }
    }
}
