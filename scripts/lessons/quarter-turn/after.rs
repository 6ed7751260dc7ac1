// With the cells numbered from 1 to 16, times 4 modulo 17 is a quarter turn.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for i in 0..16 {
            print!("{:.1}", &l[(i * 4 + 3) % 17..])
        }
        println!()
    }
}
