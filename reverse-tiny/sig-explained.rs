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
    // A fair choice of gap each time makes a fair shuffle. From a seed of 54321:
    //
    //     i        s   s % i   v
    //     1   434568       0   1
    //     2   476607       1   1 2
    //     3   812919       0   3 1 2
    //     4   503478       2   3 1 4 2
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

            // ...and must not count. `!` flips every bit, so with M for the
            // largest `usize`, `!2` is M - 2:
            //
            //     d          0     1     2     3     16
            //     !d         M   M-1   M-2   M-3   M-16
            //     !2 / !d    0     0     1     1      1
            //
            // The sum also gives `s` the type of `d`.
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
        //     the row    d       prints       gives
        //     sorted     any     the thanks   true: stop
        //     unsorted   0       nothing      true: stop
        //     unsorted   other   the prompt   false: go on
        v.is_sorted() && print!("\nThank you for playing! Won in {s} moves!") == ()
            || d < 1
            // Standard output holds text back until a newline, and the prompt has
            // none. A block that ends in `;` is the second `()`.
            || print!("? ") > { stdout().flush(); }
    });
}
