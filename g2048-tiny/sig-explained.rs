// 2048, the signature edition. This is sig.rs, token for token, with white
// space and comments. Build either with a bare `rustc`.
//
// The keys are w, a, s and d. On a terminal they act after Enter, and a line may
// hold several.
//
// Three idioms recur:
//
// - `while { steps; test } { more }` has a block as its condition, so the steps
//   run before every test.
// - `a || b` stands for `if`: b runs only when a is false. `return` never yields
//   a value, so it can stand for a bool.
// - `any` is a loop that stops at the first `true`, and says whether it met one.

// One glob brings in `stdin` and the `Read` trait that `bytes` needs.
use std::io::*;

fn main() {
    // `b` is the board in reading order, with 0 for an empty cell.
    //
    // `s` is the state of the random generator. The seed is the address of
    // `main`, which address randomisation changes on every run. The compiler
    // works out from the last statement that `_` is `usize`.
    //
    // `j` is a cursor for sliding tiles. It also marks the first round of the
    // loop, the only one that starts with j at 0.
    let (mut b, mut s, mut j) = ([0; 16], main as _, 0);

    // One round of this loop is one try at placing a tile and then, if the try
    // succeeds, one turn.
    while {
        // An LCG that visits every state from 1 to 823543, whatever the seed:
        // the modulus is 7 to the 7th, and 7 divides 64 - 1. So the search for an
        // empty cell always ends. The multiplier is a multiple of 32, which makes
        // the five low bits of one state independent of those of the one before.
        s = s * 64 % 823543 + 1;

        // Bits 0 to 3 choose a cell. If it is taken, go round again. There is
        // always an empty one, because a move that changes the board leaves one.
        b[s % 16] > 0 || {
            // Bit 4 chooses between a 2 and a 4.
            b[s % 16] = 2 + (s / 8 & 2);

            // After the very first tile, go round again for a second.
            j < 1 || {
                // Draw the board. `{:.*}` takes two arguments, a length and a
                // string to cut to it. i % 4 / 3 is 1 at the end of a row and 0
                // elsewhere, so the newline shows only there.
                for i in 0..16 {
                    print!("{:7}{:.*}", b[i], i % 4 / 3, "\n")
                }

                // `o` keeps the position at the start of the turn. Arrays are `Copy`.
                let o = b;

                // `g(c)` plays the byte `c` from that position, and says whether
                // the board changed.
                let mut g = |c| {
                    b = o;

                    // Tiles only ever slide to the left. The board makes four
                    // quarter turns anticlockwise, which bring its top, right,
                    // bottom and left edges to the left in that order, and it
                    // ends as it began. The tiles slide during the turn whose key
                    // is `c`, so any other byte changes nothing.
                    for k in *b"wdsa" {
                        // Rebuild `b`, cell by cell, from the copy `p`.
                        let p = b;
                        for i in 0..16 {
                            b[i] = 0;

                            // `j` is the leftmost cell that the next tile may
                            // land on or merge into. It starts afresh on each
                            // row. If this is not the turn for `c`, it keeps up
                            // with `i`, so no tile slides.
                            if i % 4 < 1 || k != c {
                                j = i
                            }

                            // The tile that a quarter turn brings to cell `i`.
                            // With cells numbered from 1 to 16, multiplying by 4
                            // modulo 17 is that turn. This is the same formula
                            // for cells numbered from 0.
                            let x = p[(i * 4 + 3) % 17];

                            if x > 0 {
                                // Step past a tile of another value. A tile has
                                // one bit set, so clearing the bit of `x` leaves
                                // something only if it is neither 0 nor `x`.
                                if b[j] & !x > 0 {
                                    j += 1
                                }

                                // Land on an empty cell, or merge with an equal.
                                b[j] += x;

                                // The quotient is 2 after a merge and 1 otherwise.
                                // Stepping past a merged tile stops it from
                                // merging twice in one move.
                                j += b[j] / x - 1
                            }
                        }
                    }
                    b != o
                };

                // The game is over if no key changes the board. `!0` is 255 for
                // a byte, so this range includes all four keys. The trial move
                // does no harm, since every call of `g` starts again from `o`.
                (0..!0).any(&mut g) || return print!("Game over");

                // Read until a byte changes the board. `flatten` unwraps each
                // `Ok`. Bytes not yet used stay in the buffer of standard input
                // for the next turn. At the end of input `any` is false, and that
                // ends the loop.
                stdin().bytes().flatten().any(g)
            }
        }
    } {
        // `s` is never 0, so this marks the first round as over. It also gives
        // `s` the type of `j`, which is a `usize` because it indexes `b`.
        j = s
    }
}
