// Prints a running sum of the numbers typed, one a line. A 0 quits, and a sum of 100 wins.

fn main() {
    let mut s = 0;
    for l in std::io::stdin().lines() {
        let n = l.unwrap().parse().unwrap_or(1);
        if n < 1 {
            break
        }
        s += n % 50u8;
        if s > 99 {
            print!("Won");
            return
        }
        println!("{s}")
    }
}
