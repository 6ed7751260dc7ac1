// 2048, the signature edition. This is sig.rs, token for token, with white
// space and comments. Build either with a bare `rustc`.
//
// The keys are w, a, s and d. On a terminal they act after Enter, and a line may
// hold several. Any byte that moves nothing, Enter too, shows the board again.
//
// It uses three idioms:
//
// - `while { steps; test } { more }` has a block as its condition, so the steps
//   run before every test.
// - `a || b` stands for `if`: b runs only when a is false.
// - `any` is a loop that stops at the first `true`.

// One glob brings in `stdin`, and the `Read` trait that `chain` and `bytes` need.
use std::io::*;

fn main() {
    let (mut b, [mut s, mut j, mut a]) = (
        // `b` is the board, 4 cells wide, with 0 for an empty one. A tile is
        // kept at twice its value, which leaves the two lowest bits clear.
        [0; 16],
        // The other three start as the address of `main`, which address
        // randomisation changes on every run. One array gives them one type, and
        // that is `usize` because `j` indexes `b`.
        //
        // - `s` is the state of the random generator.
        // - `j` is a cell.
        // - `a` is what this turn has found: 1 while no move is known, 0 once some
        //   key could move a tile, and more than 1 once a tile has moved. So the
        //   game opens as if one had, and places a second tile before it draws.
        [main as _; 3]
    );

    // One round of this loop is one try at placing a tile and then, if the try
    // succeeds, one turn.
    while {
        // An LCG on the multiples of 4. It visits every one from 4 to 78732,
        // whatever the seed: the modulus is 4 times a power of 3, and 3 divides
        // 64 - 1. So the search for an empty cell always ends. The multiplier is a
        // multiple of 32, which makes bits 2 to 6 of one state independent of
        // those of the one before.
        s = s * 64 % 78732 + 4;

        // Bits 3 to 6 choose a cell. If it is taken, go round again. There is
        // always an empty one, because a move that changes the board leaves one.
        j = s / 8 % 16;
        b[j] > 0 || {
            // Bit 2 chooses between a 2 and a 4, doubled.
            b[j] = 4 + s % 8;

            // Try each byte `c`, starting with a made-up 0: a slice of bytes can
            // be read like a file. `flatten` unwraps each `Ok`. Bytes not yet
            // used stay in the buffer of standard input for the next turn.
            [0].chain(stdin()).bytes().flatten().any(|c| {
                // Sweep the board 16 times: i % 16 is the step within a sweep,
                // i / 16 % 4 the direction, and i / 64 the pass.
                for i in 0..256 {
                    // With cells numbered from 1 to 16, multiplying by 4 modulo
                    // 17 is a quarter turn of the board, and each sweep makes one
                    // more. So `q` runs along each line of four, away from one
                    // edge after another, and `j` is the cell that it has just
                    // left. On the screen they are the top, right, bottom and left.
                    let q = (i % 16 + 1 << i / 16 * 2) % 17 - 1;
                    let x = b[q];

                    // The last sweep draws the board, unless a tile has moved.
                    //
                    // `{:.*}` takes a length and a string to cut to it. i % 4 / 3
                    // is 1 only at the end of a row, which lets the newline out.
                    // i + a reaches 256 only after the last cell of a stuck
                    // board, which lets out the rest.
                    if i / 240 > a / 2 {
                        print!("{:7}{:.*}", x / 2, i % 4 / 3 | i + a & 256, "\nGame over")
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
                        // There is a hole or a pair, so the board is not stuck.
                        a &= !1;

                        // Only the key's own direction moves anything.
                        if c == b"wdsa"[i / 16 % 4] {
                            a |= x;
                            b[j] += x;
                            b[q] = 0
                        }
                    }
                    j = q
                }

                // Stop reading if a tile moved, or if none can.
                a > 0
            });

            // Only a move goes on. A stuck board or the end of input ends the loop.
            a > 1
        }
    } {
        a = 1
    }
}
