// Says of the length of each line whether it is a sum of two squares.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        let mut f = false;
        for i in 0..81 {
            if i / 9 * (i / 9) + i % 9 * (i % 9) == l.len() {
                f = true
            }
        }
        println!("{f}")
    }
}
