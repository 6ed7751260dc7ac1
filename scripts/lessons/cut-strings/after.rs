// `.*` takes a length and a string to cut to it. i % 4 / 3 is 1 at a row's end.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        for (i, b) in l.bytes().enumerate() {
            print!("{b:4}{:.*}", i % 4 / 3, "\n")
        }
    }
}
