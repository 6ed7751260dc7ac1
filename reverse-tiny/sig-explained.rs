// Reverse, the signature edition. This is sig.rs, token for token, with white
// space and comments. Build either with a bare `rustc`.
//
// Sixteen numbers are shuffled. A move n reverses the rightmost n of them, and
// the row in rising order wins.

// One glob brings in `stdin`, `stdout` and the `Write` trait that `flush` needs.
use std::io::*;

fn main() {
    // `v` is the row. `s` has two jobs, one after the other: it is the state of
    // the random generator, and then the count of moves.
    //
    // The seed is the address of `main`, which address randomisation changes on
    // every run. The compiler works out further down that `_` is `usize`.
    let (mut v, mut s) = (vec![], main as _);

    // Deal by inserting. When i arrives, the row has i - 1 numbers and so i gaps.
    // A fair choice of gap each time makes a fair shuffle.
    for i in 1..17 {
        // A multiplicative LCG. The modulus is prime, so the low bits are as good
        // as the high ones, and the multiplier is too small to overflow even on
        // the first step, when `s` is a whole address.
        s = s * 8 % 999979;
        v.insert(s % i, i)
    }

    // From here on, `s` counts moves.
    s = 0;

    // `d` takes each number that the player types, after a made-up 1. That is
    // not a move, so all it does is show the deal and the first prompt.
    (1..2).chain(
        stdin()
            .lines()
            // A `Result` iterates over its `Ok` value, or over nothing. So this
            // drops the lines that are not UTF-8...
            .flatten()
            // ...and this drops those that are not one whole number, blank lines
            // among them. `d` is a `usize` because it slices `v`.
            .flat_map(|l| l.trim().parse())
    )
    // `any` is a loop that stops at the first `true`, or at the end of input.
    .any(|d| {
        if d < 17 {
            // Reversing no numbers, or one, changes nothing...
            v[16 - d..].reverse();

            // ...and must not count. `!d` is the largest `usize` less d, so this
            // quotient is 0 for d below 2, and 1 from there on. The sum also
            // gives `s` the type of `d`.
            s += !2 / !d
        }

        // Any number, played or not, shows the row.
        for x in &v {
            print!("{x:2} ")
        }

        // `a || b` runs b only if a is false, and `a && b` only if a is true.
        // `print!` yields `()`, and comparing two of those makes a bool: `==`
        // is true and `>` is false.
        //
        // A sorted row wins.
        v.is_sorted() && print!("\nThank you for playing! Won in {s} moves!") == ()
            // A 0 quits.
            || d < 1
            // Otherwise ask again. Standard output holds text back until a
            // newline, and the prompt has none. A block that ends in `;` is
            // the second `()`.
            || print!("? ") > { stdout().flush(); }
    });
}
