// Counts the lines that are longer than one byte.

fn main() {
    let mut s = 0;
    for l in std::io::stdin().lines().flatten() {
        let d = l.len();
        if d > 1 {
            s += 1
        }
        println!("{s}")
    }
}
