// Counts the lines that are longer than one byte.

fn main() {
    let mut s = 0;
    for l in std::io::stdin().lines().flatten() {
        let d = l.len();
        // `!d` is the largest `usize` less d. It fits into `!2` once from d = 2 on, and not before.
        s += !2 / !d;
        println!("{s}")
    }
}
