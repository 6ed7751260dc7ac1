// Each line is a row of four digits, with 0 for an empty cell. Slides it to the left as 2048 does.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        let mut b = [0, 1, 2, 3].map(|i| l.as_bytes()[i] - 48);
        // `j` is the leftmost cell that the next tile may land on or merge into.
        let (p, mut j) = (b, 0);
        b = [0; 4];
        for x in p {
            if x > 0 {
                if b[j] > 0 && b[j] != x {
                    j += 1
                }
                b[j] += x;
                if b[j] > x {
                    j += 1
                }
            }
        }
        println!("{b:?}")
    }
}
