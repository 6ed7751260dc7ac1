// Othello, the signature edition. This is sig.rs, token for token, with white
// space and comments. Build either with a bare `rustc`.
//
// `o` moves first: the player, or the computer if there is any argument. A move
// is a line such as `5 3`, column then row. The computer takes the first legal
// square in reading order.
//
// Three idioms recur:
//
// - `while { steps; test } { more }` has a block as its condition, so the steps
//   run before every test.
// - `a && b` and `a || b` stand for `if`: b runs only when a leaves the answer
//   open.
// - `any` is a loop that stops at the first `true`, and says whether it met one.

// The first glob brings in `env`. The second brings in `stdin`, and the traits
// that `chain` and `lines` need.
use std::{*, io::*};

fn main() {
    let (mut m, mut t, mut s, q) = (
        // `m` is the board, 10 cells wide: column x of row y is m[10 * y + x],
        // with x and y from 1 to 8. A cell is 0 when empty, 9 for `o` and 11 for `x`.
        //
        // The ring of cells around the squares ends every walk. It is not always
        // empty: a move tried on the ring puts a disc there, until that walk is undone.
        [0; 100],
        // `t` is the side to move.
        9,
        // `s` is 9, less 2 for each turn in a row that has had no legal move.
        9,
        // `q` is the computer's side. The length includes the program's name. The
        // arguments are never decoded, so any bytes will do.
        //
        //     arguments        0   1   more
        //     2 / length       2   1      0
        //     q               11   9      9
        2 / env::args().len() | 9
    );

    // The computer starts on 45 and 54. Toggling the lowest bit gives 44 and 55,
    // which go to the player: `^ 2` turns 9 into 11, and 11 into 9.
    for p in [45, 54] {
        m[p] = q;
        m[p ^ 1] = q ^ 2
    }

    // One round of this loop is one turn.
    while {
        // Draw the board as a newline and then eight rows of nine items: eight
        // squares and a newline. `i` counts nine to a row from 9, and i + i / 9
        // is the same place on a board of ten to a row. After a pass `i` starts
        // at 7, and the two extra items spell the word.
        //
        // An item is an offset in the string, and `{:.2}` prints at most two
        // characters from there. The last `| 1` makes every offset odd, so the
        // `_` is never printed.
        //
        //     i          cell   8 % i - cell % 7 + 1   2 >> i % 9   offset   prints
        //     7             0                      2            0        3   "pa"
        //     8             0                      1            0        1   "ss"
        //     9, 18...      0                      9            2       11   "\n"
        //     the rest      0                      9       0 or 1        9   " -"
        //                   9                      7       0 or 1        7   " o"
        //                  11                      5       0 or 1        5   " x"
        for i in s..82 {
            print!("{:.2}", &"_sspa x o -\n"[8 % i - m[i + i / 9] % 7 + 1 | 2 >> i % 9 | 1..])
        }

        // This turn is a pass until a legal move turns up.
        s -= 2;

        // `o` keeps the position at the start of the turn. Arrays are `Copy`.
        let o = m;

        // Try each line `l`, starting with a made-up blank one: a slice of bytes
        // can be read like a file, and 10 is a newline. The computer's turn and a
        // pass both end on that line, so they never touch the real input.
        // `flatten` drops the lines that are not UTF-8.
        [10].chain(stdin().lock()).lines().flatten().any(|l|
            // Nothing is parsed. Play each square `p` in turn, and keep the move
            // if it is legal and wanted.
            (11..89).any(|p| {
                // Take back whatever was tried before.
                m = o;

                // If `p` is taken, this range starts at 9 or 11, and is empty.
                for d in o[p]..9 {
                    // Walk from `p` in direction `d`, flipping on the way. `c`
                    // is the board to go back to if that was wrong.
                    let (c, mut v) = (m, p);
                    while {
                        // The steps to the eight neighbours, and one that goes nowhere:
                        //
                        //     d                    0    1   2     3   4    5    6   7    8
                        //     d * 10 % 29 - 11   -11   -1   9   -10   0   10   -9   1   11
                        //     towards             NW    W  SW     N        S   NE   E   SE
                        v = v + d * 10 % 29 - 11;

                        // Go on while the disc is the opponent's.
                        //
                        //     m[v]         0   9   11
                        //     m[v] % 9     0   0    2
                        //     m[v] % 11    0   9    0
                        m[v] % t > 0
                    } {
                        // The new disc goes down with a flip, never without one.
                        m[v] = t;
                        m[p] = t
                    }

                    // Go back if the walk ended on an empty cell, or if `p` is on
                    // the ring: either makes the product 0.
                    //
                    //     p            20   21   22   ...   28   29
                    //     p % 10 % 9    0    1    2   ...    8    0
                    if p % 10 % 9 * m[v] < 1 {
                        m = c
                    }
                }

                // A move is legal exactly when it changed the board. The computer
                // wants the first, and the player the one that is spelled `l`.
                m != o && {
                    s = 9;
                    t == q || l.trim() == format!("{} {}", p % 10, p / 10)
                }
            })
            // If no square was legal, the turn is over too.
            || s < 9
        )
        // The end of input ends the game, and so does a second pass in a row.
        && s > 6
    } {
        // Change sides.
        t ^= 2
    }
}
