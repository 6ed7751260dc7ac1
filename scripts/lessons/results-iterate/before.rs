// Prints the square of each line that is a number from 0 to 255, and ignores any other line.

fn main() {
    for l in std::io::stdin().lines() {
        if let Ok(l) = l {
            if let Ok(n) = l.trim().parse() {
                f(n)
            }
        }
    }
}

fn f(n: u8) {
    println!("{}", n as u32 * n as u32)
}
