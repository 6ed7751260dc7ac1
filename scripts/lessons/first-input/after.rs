// A slice of bytes is a `Read`. A made-up 0 changes nothing, and shows the first prompt.

use std::io::*;

fn main() {
    let mut s = 0;
    for b in [0].chain(stdin()).bytes().flatten() {
        s += b as u32;
        print!("Sum {s}? ")
    }
}
