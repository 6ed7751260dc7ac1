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
// - `a && b` and `a || b` stand for `if`: b runs only when a leaves the answer
//   open.
// - `any` is a loop that stops at the first `true`, and says whether it met one.

// One glob brings in `stdin`, and the `Read` trait that `chain` and `bytes` need.
use std::io::*;

fn main() {
    let (mut b, mut s, mut j, mut a) = (
        // `b` is the board in reading order, with 0 for an empty cell. A tile is
        // kept at twice its value, which leaves the two lowest bits clear.
        [0; 16],
        // `s` is the state of the random generator. The seed is the address of
        // `main`, which address randomisation changes on every run. The compiler
        // works out from `a > s` below that `_` is `usize`.
        main as _,
        // `j` is the cell that the sweep below has just left.
        0,
        // `a` is what this turn has found: 0 for nothing, 1 if some key could
        // move a tile, and more once a tile has moved. It starts as the largest
        // number, to mark the first round of the loop.
        !0
    );

    // One round of this loop is one try at placing a tile and then, if the try
    // succeeds, one turn.
    while {
        // An LCG that visits every state from 1 to 83349, whatever the seed: the
        // modulus has no primes but 3 and 7, and both divide 64 - 1. So the search
        // for an empty cell always ends. The multiplier is a multiple of 32, which
        // makes the five low bits of a state independent of those before it.
        s = s * 64 % 83349 + 1;

        // Bits 0 to 3 choose a cell. If it is taken, go round again. There is
        // always an empty one, because a move that changes the board leaves one.
        b[s % 16] > 0 || {
            // Bit 4 chooses between a 2 and a 4, doubled.
            b[s % 16] = 4 + (s / 4 & 4);

            // After the very first tile, go round again for a second.
            a > s ||
            // Try each byte `c`, starting with a made-up 0: a slice of bytes can
            // be read like a file. `flatten` unwraps each `Ok`. Bytes not yet
            // used stay in the buffer of standard input for the next turn.
            [0].chain(stdin()).bytes().flatten().any(|c| {
                // Sweep the board 16 times: i % 16 is the step within a sweep,
                // i / 16 % 4 the direction, and i / 64 the pass.
                for i in 0..256 {
                    // With cells numbered from 1 to 16, multiplying by 4 modulo
                    // 17 is a quarter turn of the board, and each sweep makes one
                    // more. So `q` runs along each line of four, away from the
                    // left, top, right and bottom edges in turn.
                    let q = (i % 16 + 1 << i / 16 * 2) % 17 - 1;
                    let x = b[q];

                    // The made-up byte's first sweep draws the board. `{:.*}`
                    // takes a length and a string to cut to it. i % 4 / 3 is 1
                    // only at the end of a row, so the newline shows only there.
                    if c < 1 && i < 16 {
                        print!("{:7}{:.*}", x / 2, i % 4 / 3, "\n")
                    }

                    // i / 64 % 3 / 2 is 0, 0, 1 and 0 in the four passes. So two
                    // passes move `x` to cell `j` if that is empty, which closes
                    // every gap between tiles. The third moves it onto an equal,
                    // and leaves a hole that stops a second merge. The last
                    // closes up again.
                    //
                    // `^` binds tighter than `<`, and gives 0 for equals or else
                    // at least 4. So this tests for equality, except at the start
                    // of a line, where `j` is no neighbour and i % 4 is 0.
                    if b[j] ^ i / 64 % 3 / 2 * x < i % 4 {
                        // There is a hole or a pair, so the game is not over.
                        a |= 1;

                        // Only the key's own direction moves anything.
                        if c == b"awds"[i / 16 % 4] {
                            a |= x;
                            b[j] += x;
                            b[q] = 0
                        }
                    }
                    j = q
                }

                // Stop reading if a tile moved, or if none can.
                a != 1
            })
            // The end of input ends the loop, and so does a stuck board:
            // `print!` yields `()`, and `() > ()` is false.
            && (a > 0 || print!("Game over") > ())
        }
    } {
        a = 0
    }
}
