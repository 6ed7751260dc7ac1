// `print!` yields `()`, and all units are equal: `==` is true, and `>` is false.

fn main() {
    std::io::stdin().lines().flatten().any(|l| {
        let d = l.len();
        d == 7 && print!("Won") == () || d < 1 || print!("{d} ") > ()
    });
}
