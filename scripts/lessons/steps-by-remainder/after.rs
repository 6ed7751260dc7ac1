// d * 10 % 29 runs through 0 10 20 1 11 21 2 12 22.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for d in 0..9 {
            print!("{} ", l.len() as i32 + d * 10 % 29 - 11)
        }
    }
}
