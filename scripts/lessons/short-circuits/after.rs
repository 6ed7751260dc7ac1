// The block runs only if the test is true, and otherwise the answer is false.

fn main() {
    let mut s = 0;
    std::io::stdin().lines().flatten().any(|l| {
        l != "" && {
            s += l.len();
            println!("{s}");
            s > 19
        }
    });
}
