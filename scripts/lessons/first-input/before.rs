// Shows a running sum and a prompt, at the start and after each key.

use std::io::*;

fn main() {
    let mut s = 0;
    print!("Sum {s}? ");
    for b in stdin().bytes().flatten() {
        s += b as u32;
        print!("Sum {s}? ")
    }
}
