// One array gives the three one type.

fn main() {
    let [mut s, mut n, mut m] = [0; 3];
    for l in std::io::stdin().lines().flatten() {
        let d = l.parse().unwrap();
        n += 1;
        if d > m {
            m = d
        }
        s += d;
        println!("{s} {n} {m}")
    }
}
