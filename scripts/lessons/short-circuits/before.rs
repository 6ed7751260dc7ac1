// Sums the lengths of the lines, and prints the sum after each that is not empty. Stops at 20.

fn main() {
    let mut s = 0;
    std::io::stdin().lines().flatten().any(|l| {
        if l != "" {
            s += l.len();
            println!("{s}");
            s > 19
        } else {
            false
        }
    });
}
