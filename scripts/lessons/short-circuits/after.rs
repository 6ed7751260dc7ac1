// Sums the lengths of the lines, and prints the sum after each that is not empty. Stops at 20.

fn main() {
    let mut s = 0;
    std::io::stdin().lines().flatten().any(|l| {
        // The block runs only if the test is true, and otherwise the answer is false.
        l != "" && {
            s += l.len();
            println!("{s}");
            s > 19
        }
    });
}
