// `any` is the loop, the test and the flag.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        println!("{}", (0..81).any(|i| i / 9 * (i / 9) + i % 9 * (i % 9) == l.len()))
    }
}
