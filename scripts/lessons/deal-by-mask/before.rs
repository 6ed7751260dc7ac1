//! Seats the guests `A` to `P` on sixteen chairs: each draws chairs until one is free. Each key
//! seeds one such deal, which is printed.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, part, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut key: u8 = 0;
    while read(&mut key) {
        let mut random: Lcg = Lcg(u32::from(key));
        let chairs: &mut [u8; 17] = part(memory, 0);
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
        chairs[16] = b'\n';
        print(chairs);
    }
}
