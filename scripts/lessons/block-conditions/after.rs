// Prints the Collatz sequence of the length of each line, plus one.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        let mut n = l.len() + 1;
        // The condition is a block, so its steps run before every test.
        while {
            print!("{n} ");
            n > 1
        } {
            n = [n / 2, 3 * n + 1][n % 2]
        }
        println!()
    }
}
