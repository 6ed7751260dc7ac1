// Shows a running sum and a prompt, at the start and after each key.

use std::io::*;

fn main() {
    let mut s = 0;
    // A slice of bytes is a `Read`. A made-up 0 changes nothing, and shows the first prompt.
    for b in [0].chain(stdin()).bytes().flatten() {
        s += b as u32;
        print!("Sum {s}? ")
    }
}
