//! The chairs themselves say which are taken, so the mask can go.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(chairs: &mut Memory) {
    while read(&mut chairs[16]) {
        let mut random: Lcg = Lcg(u32::from(chairs[16]));
        chairs[..16].fill(0);
        let mut guest: u8 = b'A';
        while guest <= b'P' {
            let chair: usize = random.bits(4) as usize;
            if chairs[chair] == 0 {
                chairs[chair] = guest;
                guest += 1;
            }
        }
        print(&chairs[..16]);
    }
}
