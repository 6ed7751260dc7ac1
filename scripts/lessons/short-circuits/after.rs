// Prints a running sum of the numbers typed, one a line. A 0 quits, and a sum of 100 wins.

fn main() {
    let mut s = 0;
    for l in std::io::stdin().lines() {
        let n = l.unwrap().parse().unwrap_or(1);
        // `break` and `return` never yield a value, so they can stand for a bool.
        n > 0 || break;
        s += n % 50u8;
        // `print!` yields `()`, which is what `main` returns.
        s > 99 && return print!("Won");
        println!("{s}")
    }
}
