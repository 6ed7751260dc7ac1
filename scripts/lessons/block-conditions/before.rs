// Prints the Collatz sequence of the length of each line, plus one.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        let mut n = l.len() + 1;
        loop {
            print!("{n} ");
            if n < 2 {
                break
            }
            n = [n / 2, 3 * n + 1][n % 2]
        }
        println!()
    }
}
