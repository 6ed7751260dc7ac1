// Think of the characters as laid out in rows of ten. For each letter typed, this prints the block
// of nine around it, a column at a time.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for b in l.bytes() {
            for d in 0..9 {
                // d * 10 % 29 runs through 0 10 20 1 11 21 2 12 22.
                print!("{}", (b as i32 + d * 10 % 29 - 11) as u8 as char)
            }
            println!()
        }
    }
}
