// Prints the length of each line. It stops with `Won` after a length of 7, and quietly after a 0.

fn main() {
    std::io::stdin().lines().flatten().any(|l| {
        let d = l.len();
        // `print!` yields `()`, and all units are equal: `==` is true, and `>` is false.
        d == 7 && print!("Won") == () || d < 1 || print!("{d} ") > ()
    });
}
