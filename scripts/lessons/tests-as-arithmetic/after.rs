// `!d` is the largest `usize` less d. It fits into `!2` once from d = 2 on, and not before.

fn main() {
    let mut s = 0;
    for l in std::io::stdin().lines().flatten() {
        let d = l.len();
        s += !2 / !d;
        println!("{s}")
    }
}
