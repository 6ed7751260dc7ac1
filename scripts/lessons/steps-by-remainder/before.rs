// Takes each line's length as a square in rows of ten, and prints the block of nine around it.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for d in [-11, -1, 9, -10, 0, 10, -9, 1, 11] {
            print!("{} ", l.len() as i32 + d)
        }
    }
}
