//! Each line of two digits names one of 100 lamps, and switches it. Prints whether the lamp is now
//! on. Any other line is ignored. A line has at most three bytes.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// Above 255, so two lines have two names. And 10 modulo 256, so the low byte of a name
/// counts in tens and ones: each lamp's is different.
const BASE: u32 = 778;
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
        for _ in 0..10 {
            for _ in 0..10 {
                if name == line {
                    let lamp: &mut u8 = &mut memory[LAMPS + usize::from(name as u8)];
                    *lamp ^= 1;
                    memory[0] = b'0' + *lamp;
                    print(&memory[..1]);
                }
                name += 1;
            }
            name += BASE - 10;
        }
        line = 0;
    }
}
