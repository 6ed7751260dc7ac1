// Prints the length of each line. It stops with `Won` after a length of 7, and quietly after a 0.

fn main() {
    std::io::stdin().lines().flatten().any(|l| {
        let d = l.len();
        d == 7 && {
            print!("Won");
            true
        } || d < 1
            || {
                print!("{d} ");
                false
            }
    });
}
