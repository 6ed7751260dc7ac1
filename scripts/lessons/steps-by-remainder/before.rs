// Think of the characters as laid out in rows of ten. For each letter typed, this prints the block
// of nine around it, a column at a time.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for b in l.bytes() {
            for d in [-11, -1, 9, -10, 0, 10, -9, 1, 11] {
                print!("{}", (b as i32 + d) as u8 as char)
            }
            println!()
        }
    }
}
