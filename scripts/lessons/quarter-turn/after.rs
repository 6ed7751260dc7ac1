// Takes each line of sixteen letters as a board of 4 by 4, and prints it turned anticlockwise.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for i in 0..16 {
            // With the cells numbered from 1 to 16, times 4 modulo 17 is a quarter turn.
            print!("{:.1}", &l[(i * 4 + 3) % 17..])
        }
        println!()
    }
}
