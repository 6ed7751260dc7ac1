//! Each key seeds a deal of `A` to `P` on sixteen chairs: each guest draws until one is free.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(chairs: &mut Memory) {
    while read(&mut chairs[16]) {
        let mut random: Lcg = Lcg(u32::from(chairs[16]));
        // One bit for each chair.
        let mut taken: u32 = 0;
        let mut guest: u8 = b'A';
        while guest <= b'P' {
            let chair: usize = random.bits(4) as usize;
            if taken & 1 << chair == 0 {
                taken |= 1 << chair;
                chairs[chair] = guest;
                guest += 1;
            }
        }
        print(&chairs[..16]);
    }
}
