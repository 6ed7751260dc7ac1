// Prints the square of each line that is a number from 0 to 255, and ignores any other line.

fn main() {
    // A `Result` iterates over its `Ok` value, or over nothing.
    for l in std::io::stdin().lines().flatten() {
        l.trim().parse().map(f);
    }
}

fn f(n: u8) {
    println!("{}", n as u32 * n as u32)
}
