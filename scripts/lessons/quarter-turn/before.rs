// Takes each line of sixteen letters as a board of 4 by 4, and prints it turned anticlockwise.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for i in 0..16 {
            print!("{:.1}", &l[i % 4 * 4 + 3 - i / 4..])
        }
        println!()
    }
}
