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
        // `b` is the board, with 0 for an empty cell. A tile is kept at twice its
        // value, which leaves the two lowest bits clear. The cells are stored as
        // they are drawn, and a sweep rotates only the order in which it visits them.
        //
        //      0   1   2   3
        //      4   5   6   7
        //      8   9  10  11
        //     12  13  14  15     and 16, a spare that is always empty
        [0; 17],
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
        //
        //         s   bits 6 to 0   j   4 + s % 8   the tile
        //      1000      1101 000  13           4          2
        //     64004      0000 100   0           8          4
        //      2196      0010 100   2           8          4
        j = s / 8 % 16;
        b[j] > 0 || {
            // Bit 2 chooses between a 2 and a 4, doubled.
            b[j] = 4 + s % 8;

            // Try each byte `c`, starting with a made-up 0: a slice of bytes can
            // be read like a file. `flatten` unwraps each `Ok`. Bytes not yet
            // used stay in the buffer of standard input for the next turn.
            [0].chain(stdin()).bytes().flatten().any(|c| {
                // Sweep the board 17 times: i % 17 is the step within a sweep,
                // i / 17 % 4 the direction, and i / 68 the pass. The last sweep is
                // there to draw.
                for i in 0..288 {
                    // `!(!i << n)` is (i + 1 << n) - 1. With cells numbered from 1,
                    // multiplying by 4 modulo 17 rotates the board a quarter turn,
                    // and each sweep makes one more. So `q` runs along each line of
                    // four, away from the edge that the key moves tiles to, and `j`
                    // is the cell that it has just left.
                    //
                    //     sweep      key   q, step by step
                    //     0, 4...    a      0  1  2  3    4  5  6  7  ...  15   16
                    //     1, 5...    w      3  7 11 15    2  6 10 14  ...  12   16
                    //     2, 6...    d     15 14 13 12   11 10  9  8  ...   0   16
                    //     3, 7...    s     12  8  4  0   13  9  5  1  ...   3   16
                    let q = !(!i << i / 17 * 2) % 17;
                    let x = b[q];

                    // From step 272 on, draw the board, unless a tile has moved.
                    // `{:.*}` takes a length and a string to cut to it.
                    //
                    //     i               a       i % 4 / 3   i + a & 32   lets out
                    //     within a row    0, 1            0            0   nothing
                    //     275, 279, 283   0, 1            1            0   the newline
                    //     287             0               1            0   the newline
                    //     287             1               1           32   all of it
                    if i / 272 > a / 2 {
                        print!("{:7}{:.*}", x / 2, i % 4 / 3 | i + a & 32, "\nGame over")
                    }

                    // `x` moves to cell `j` if that holds i / 68 % 3 / 2 * x: in most
                    // passes nothing, and in one an equal tile. A merge leaves a
                    // hole, which stops a second one. Two rows under the key `a`:
                    //
                    //     pass   i / 68 % 3 / 2   does      2 0 0 2   2 2 4 4
                    //     0                   0   slides    2 0 2 0   2 2 4 4
                    //     1                   0   slides    2 2 0 0   2 2 4 4
                    //     2                   1   merges    4 0 0 0   4 0 8 0
                    //     3                   0   slides    4 0 0 0   4 8 0 0
                    //
                    // `^` binds tighter than `<`, and gives 0 for equals or else
                    // at least 4. So this tests for equality, except at the start
                    // of a line, where `j` is no neighbour and i % 17 % 4 is 0.
                    if b[j] ^ i / 68 % 3 / 2 * x < i % 17 % 4 {
                        // There is a hole or a pair, so the board is not stuck.
                        a &= !1;

                        // Only the key's own direction moves anything.
                        if c == b"awds"[i / 17 % 4] {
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
