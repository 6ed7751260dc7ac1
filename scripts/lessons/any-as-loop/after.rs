// Says of the length of each line whether it is a sum of two squares.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        // `any` is the loop, the test and the flag.
        println!("{}", (0..81).any(|i| i / 9 * (i / 9) + i % 9 * (i % 9) == l.len()))
    }
}
