//! Each line of two digits names one of 100 lamps, and switches it. Prints whether the lamp is now
//! on. Any other line is ignored. A line has at most three bytes.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const BASE: u32 = 256;
const FIRST: u32 = b'0' as u32 * BASE + b'0' as u32;
/// Where the memory holds the lamps.
const LAMPS: usize = 1;

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut line: u32 = 0;
    while read(&mut memory[0]) {
        if memory[0] != b'\n' {
            line = line.wrapping_mul(BASE).wrapping_add(u32::from(memory[0]));
            continue;
        }
        let mut name: u32 = FIRST;
        let mut cell: u8 = 0;
        for _ in 0..10 {
            for _ in 0..10 {
                if name == line {
                    let lamp: &mut u8 = &mut memory[LAMPS + usize::from(cell)];
                    *lamp ^= 1;
                    memory[0] = b'0' + *lamp;
                    print(&memory[..1]);
                }
                name += 1;
                cell += 1;
            }
            name += BASE - 10;
        }
        line = 0;
    }
}
