// The condition is a block, so its steps run before every test.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        let mut n = l.len() + 1;
        while {
            print!("{n} ");
            n > 1
        } {
            n = [n / 2, 3 * n + 1][n % 2]
        }
        println!()
    }
}
