// Each line is a row of four digits, with 0 for an empty cell. Slides it to the left as 2048 does.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        let mut b = [0; 4];
        for i in 0..4 {
            b[i] = l.as_bytes()[i] - 48
        }
        // One rule for neighbours. With n = 0 it closes a gap, and with n = 1 it merges.
        for n in [0, 0, 1, 0] {
            for j in 0..3 {
                if b[j] == n * b[j + 1] {
                    b[j] += b[j + 1];
                    b[j + 1] = 0
                }
            }
        }
        println!("{b:?}")
    }
}
