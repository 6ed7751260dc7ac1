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
        // with x and y from 1 to 8. The ring of cells around those stays empty,
        // so it ends every walk.
        //
        // A cell is 0 when empty, 2 for `x` and 4 for `o`.
        [0; 100],
        // `t` is the side to move.
        4,
        // `s` is 9, less 2 for each turn in a row that has had no legal move.
        9,
        // `q` is the player's side. The length includes the program's name, so
        // 1 / length is 1 with no argument and 0 with any: 2 << 1 is `o`, and
        // 2 << 0 is `x`. The arguments are never decoded, so any bytes will do.
        2 << 1 / env::args().len()
    );

    // The player starts on 44 and 55. Toggling the lowest bit gives 45 and 54,
    // which go to the other side, 6 - q.
    for p in [44, 55] {
        m[p] = q;
        m[p ^ 1] = 6 - q
    }

    // One round of this loop is one turn.
    while {
        // Draw the board as a newline and then eight rows of nine items: eight
        // squares and a newline. `i` counts nine to a row from 9, and i + i / 9
        // is the same place on a board of ten to a row. After a pass `i` starts
        // at 7, and the two extra items spell the word.
        //
        // An item is an offset in the string, and `{:.2}` prints at most two
        // characters from there:
        //
        // - 7 / i + 8 % i is 2 for item 7, 0 for item 8, and 8 for all the rest.
        // - A square takes its cell's value from that 8.
        // - 2 >> i % 9 * 2 turns the 8 into 10 when i is a multiple of 9, where
        //   the cell is on the ring. Elsewhere the shift leaves nothing of the 2.
        for i in s..82 {
            print!("{:.2}", &"sspa o x -\n"[7 / i + 8 % i - m[i + i / 9] | 2 >> i % 9 * 2..])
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

                // If `p` is taken, this range is empty.
                for d in o[p] * 5..9 {
                    // Walk from `p` in direction `d`, flipping on the way. `c`
                    // is the board to go back to if that was wrong.
                    let (c, mut v) = (m, p);
                    while {
                        // d * 10 % 29 runs through 0 10 20 1 11 21 2 12 22. Less
                        // 11, these are the steps to the eight neighbours, and a
                        // step of 0 that does nothing.
                        v = v + d * 10 % 29 - 11;

                        // Go on while the disc is the opponent's. `^` binds
                        // tighter than `>`, and only 2 ^ 4 and 4 ^ 2 reach 6.
                        m[v] ^ t > 5
                    } {
                        // The new disc goes down with a flip, never without one.
                        m[v] = t;
                        m[p] = t
                    }

                    // Go back if the walk ended on an empty cell, or if `p` is on
                    // the ring: p % 10 % 9 is 0 in columns 0 and 9.
                    if p % 10 % 9 * m[v] < 1 {
                        m = c
                    }
                }

                // A move is legal exactly when it changed the board. The computer
                // wants the first, and the player the one that is spelled `l`.
                m != o && {
                    s = 9;
                    t != q || l.trim() == format!("{} {}", p % 10, p / 10)
                }
            })
            // If no square was legal, the turn is over too.
            || s < 9
        )
        // The end of input ends the game, and so does a second pass in a row.
        && s > 6
    } {
        // Change sides: 2 becomes 4, and 4 becomes 2.
        t ^= 6
    }
}
