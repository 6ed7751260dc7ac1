// One rule for neighbours. With n = 0 it closes a gap, and with n = 1 it merges.

fn main() {
    for l in std::io::stdin().lines().flatten() {
        let mut b = [0, 1, 2, 3].map(|i| l.as_bytes()[i] - 48);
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
