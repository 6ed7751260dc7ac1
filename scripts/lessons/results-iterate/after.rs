// A `Result` iterates over its `Ok` value, or over nothing.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        l.trim().parse().map(f);
    }
}

fn f(n: u8) {
    println!("{}", n as u32 * n as u32)
}
