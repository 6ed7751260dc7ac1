// Prints the running sum and count of the numbers typed, and the greatest so far.

fn main() {
    let mut s = 0;
    let mut n = 0;
    let mut m = 0;
    for l in std::io::stdin().lines().flatten() {
        let d = l.parse::<i32>().unwrap();
        n += 1;
        if d > m {
            m = d
        }
        s += d;
        println!("{s} {n} {m}")
    }
}
