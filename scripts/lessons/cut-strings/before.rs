// Prints the bytes of each line in four columns.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for (i, b) in l.bytes().enumerate() {
            print!("{b:4}");
            if i % 4 > 2 {
                println!()
            }
        }
    }
}
