//! Small files for `--replay`, each with what must come of it.

use super::records::{replayed, two_player};
use super::{last_board, shown};
use crate::model::Position;
use testkit::{Program, suite};

/// Stands for the standard start written out, and `@` for a whole game.
const START: (&str, &str) =
    ("<start>", "---------------------------OX------XO---------------------------");
const WHOLE: (&str, &str) = ("@", "d3c3b3d2e1d6d7e3f4");

/// A file, and its results, which `|` parts: a game's moves, or `!` and a part of its message.
type Sample = (&'static str, &'static str);

fn board_after(moves: &str) -> String {
    let (mut position, mut last) = (Position::start(), None);
    for name in moves.as_bytes().chunks(2) {
        last = Some(((name[0] - b'`').into(), (name[1] - b'0').into()));
        position.play(last);
    }
    shown(&position, last)
}

fn each_sample_gives_its_results(game: &Program) {
    for (text, results) in [SLIPS, NAMES, SEVERAL, UNCLOSED, DAMAGED].concat() {
        let outcome = replayed(game, text.replace(START.0, START.1).replace(WHOLE.0, WHOLE.1));
        let results = results.replace(WHOLE.0, WHOLE.1);
        let (bad, good): (Vec<_>, Vec<_>) =
            results.split('|').partition(|part| part.starts_with('!'));
        assert_eq!(outcome.stdout, String::from_iter(good.into_iter().map(board_after)));
        assert_eq!(outcome.status.code(), Some(i32::from(!bad.is_empty())));
        assert_eq!(outcome.stderr.lines().count(), bad.len(), "{}", outcome.stderr);
        for (message, part) in outcome.stderr.lines().zip(bad) {
            assert!(message.contains(&part[1..]), "{message}");
        }
    }
}

/// A slip is refused by name.
const SLIPS: &[Sample] = &[
    ("c4 e3 ff6 e6 f5", "!Game 1, move 3, ff6: Not a move"),
    ("c4 e3 oops f6 e6", "!oops"),
    ("c4 e3 oops\nf6 e6", "!oops"),
    ("c4 e3\noops f6", "!oops"),
    ("c4 e3\noops\nf6", "!oops"),
    ("c4 e3 6 e6", "!, 6:"),
    ("c4\ne3\n6\ne6", "!, 6:"),
    ("c4 e3 6f", "!6f"),
    ("c4e3\x7ff6", "!?f6"),
    ("c4 e3 f", "!, f:"),
    ("c4 e3 f66 Tiger", "!f66"),
    ("c4\ne3\nf9", "!f9"),
    ("c4,e3\nff6,e6,f5", "!ff6"),
    ("c4e3 oops f6e6", "!oops"),
    ("c4e3f", "!e3f"),
    ("c4e3\0f6", "!?f6"),
    ("c4 e3 \x01 f6", "!?"),
    ("pass c4 e3", "!move 1, pass: No pass is due"),
    ("1. c4 e3\n2. 6 f5", "!, 6:"),
    ("c4 e3 f# e6", "!, f:"),
    ("c4 e3 3f6", "!3f6"),
    ("cc4 e3 f6", "!cc4"),
    ("f5d6\ncc4e3f6\nd3c3", "f5d6|!Game 2, move 1, cc4e3f6|d3c3"),
    ("f5d6c3\ng5d6c3\nd3c3", "f5d6c3|!Game 2, move 1, g5|d3c3"),
    ("c4 e3 xx f6\nf5 d6 c3", "!xx|f5d6c3"),
    ("c4\nxx\nf6\n\nf5\nd6", "!xx|f5d6"),
    ("1. f5 d6\n2. xx d3\n3. c4 c5\n1. e6 f4", "!xx|e6f4"),
    ("@ a1 b2", "@|!Game 2, move 1, a1"),
];

/// Names, scores and numbers are passed over.
const NAMES: &[Sample] = &[
    ("c4e3 Tiger, f6 line", "c4e3"),
    ("c4e3 X-square (t3)", "c4e3"),
    ("c4e3虎定石", "c4e3"),
    ("c4 e3 2nd try", "c4e3"),
    ("c4 e3 B+12", "c4e3"),
    ("c4 e3\nf6 Tiger", "c4e3f6"),
    ("c4 / e3 — f6 → e6", "c4e3f6e6"),
    ("c4 +2 e3 $1 f6 (0:12) e6", "c4e3f6e6"),
    ("1 f5 2 d6 3 c3", "f5d6c3"),
    ("1\tf5\td6\n2\tc3\td3\n3\tc4\tf4", "f5d6c3d3c4f4"),
    ("(;GM[Othello]PB[d3]B[f5]C[c3]W[d6];)", "f5d6"),
    ("1) f5 d6 2) c3", "f5d6c3"),
    ("f5 d6 # or f6\nc3", "f5d6c3"),
    ("[\"f5\", \"d6\"]", "f5d6"),
    ("{\"id\": 7, \"moves\": \"f5d6\"}", "f5d6"),
    ("c4e3\nA1 league\nNotes on d3\n-- \nPS: none\nf5d6", "c4e3|f5d6"),
    ("A1 league\n@ v2\n1977,Ann Other,5f3a1c,@,34\n@ :(", "@|@|@"),
    ("[FEN \"8/8/8/3Pp3/3pP3/8/8/8 b\"]\n1. c4", "c4"),
    ("@ C4 fan\n@ vs D3", "@|@"),
    ("Final (round 3\nc4e3\n\x1a", "c4e3"),
    ("[Event \"x\"]\n1. c4 e3;f6 is next\n2. f5 1-0", "c4e3f5"),
    ("[Event “x”]\n{f5d6} 1. c4 {see\nf5d6c3 and\n1. f5 d6\nc3} e3", "c4e3"),
];

/// Games are found and told apart.
const SEVERAL: &[Sample] = &[
    ("One: c4e3\nTwo = f5 d6\nThree,d3\nFour;e6 f4\nFive\tc4", "c4e3|f5d6|d3|e6f4|c4"),
    ("G1: c4 e3\nG2: f5d6\nR3: d3 c3", "c4e3|f5d6|d3c3"),
    ("7,c4 e3 f6\n8,f5 d6", "c4e3f6|f5d6"),
    ("Tiger f5d6c3\n# c4e3\nCow (d3c3)", "f5d6c3|c4e3|d3c3"),
    ("+c4-e3: +10\n+f5 -d6\n+d3", "c4e3|f5d6|d3"),
    ("c4e3,5\nf5,3\n\nd3c3,1", "c4e3|f5|d3c3"),
    ("f5d6\nc3d3", "f5d6c3d3"),
    ("f5 d6 c3 d3\nc4 f4", "f5d6c3d3c4f4"),
    ("f5 d6 Tiger\nf5 f6 Diagonal\nA title\nf5 f4", "f5d6|f5f6|f5f4"),
    ("c4 e3\n1. f5", "c4e3|f5"),
    ("@@ @, f5 d6", "@|@|@|f5d6"),
    ("<start> X c4e3\n<start> X; f5 d6\n<start> *\nd3", "c4e3|f5d6|d3"),
    ("(;GM[Othello]B[c4];)(; B[f5]W[d6];)\nd3 c3", "c4|f5d6|d3c3"),
    ("(;GM[Othello]TY[s8]BO[8\n<start>\n*]B[c4];)", "c4"),
];

/// An open bracket or a control byte costs only its game.
const UNCLOSED: &[Sample] = &[
    ("c4e3\nf5d6 (\nd3c3 (rare)\ne6f4", "c4e3|!Game 2: Incomplete|d3c3|e6f4"),
    ("c4 e3 {f6\nGame 2: f5 d6", "!unclosed|f5d6"),
    ("f5d6x\n@\nf5d6 {never closed\nc3", "!Game 1, move 2, d6x|@|!Game 3: Incomplete"),
    ("c4 e3 (; f6\nf5 d6", "!unclosed|f5d6"),
    ("c4e3\n(;\nf5d6\nd3c3", "c4e3|!unclosed|f5d6|d3c3"),
    ("c4e3\n(f5d6\nd3c3", "c4e3|f5d6|d3c3"),
    ("[Event \"a\"]\n1. c4 {\n[Event \"b\"]\n1. f5", "!unclosed|f5"),
    ("[Event \"a\"]\n1. c4 (\n\nf5d6", "!unclosed|f5d6"),
    ("[Event \"a\" 1. c4\n\n[Event \"b\"]\n1. f5", "!unclosed|f5"),
    ("(;GM[Othello]B[c4]W[e(;GM[Othello]B[f5];)", "!cut-off|f5"),
    ("(;GM[Othello]B[c4]\nf5d6", "!unclosed|f5d6"),
    ("c4e3\n\x07\nf5d6", "c4e3|f5d6"),
    ("c4e3\n\0\0\0\nf5d6", "c4e3|!No game|f5d6"),
];

/// A damaged or foreign game is refused once.
const DAMAGED: &[Sample] = &[
    ("(;GM[Othello]B[c4]W[e33];)", "!move 2, e33: Damaged"),
    ("(;GM[Othello]B[zz]W[e3];)", "!zz"),
    ("(;GM[Othello]B[c4]W[];)", "!Damaged"),
    ("(;GM[Othello]B[c4]B[e3];)", "!e3: Wrong colour"),
    ("(;GM[Othello]B[c4]X[e3];)", "!e3: Damaged"),
    ("(;GM[Othello]B[c4]We3];)", "!We3"),
    ("(;GM[Othello]B[c4//1W[e3];)", "!Damaged"),
    ("(;GM[Othello]B[c4]W[PA];)", "!No pass"),
    ("(;GM[Othello]B[c4]", "!unclosed"),
    ("(;GM[Othello]TY[s8a]B[c4];)", "!rules"),
    ("(;GM[Amazons]B[c4];)", "!rules"),
    ("(;GM[Othello]TY[10]B[c4];)", "!start"),
    ("[Variant \"Anti\"]\n1. c4", "!rules"),
    ("[Event \"a\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b\"]\n\n1. c4 e3", "!start"),
    ("[FEN \"8/8/8/3Pp3/3pP3/8/8/8 w\"]\n[Event \"a\"]\n\n1. c4 e3", "!start"),
    ("<start> O c4e3\nf5d6", "!start|f5d6"),
    ("<start> O\nc4e3", "!No game"),
    ("<start> X", "!No game"),
];

fn two_players_hear_of_a_slip_too(game: &Program) {
    for (text, name) in
        [("c4 e3 ff6 e6", "ff6"), ("c4 e3 oops f6", "oops"), ("c4 e3\nGame 3 f6", "Game")]
    {
        let printed = two_player(game, text).complained(&format!("Not a move: {name}."));
        assert_eq!(last_board(&printed), board_after("c4e3"));
    }
}

suite!([full], [each_sample_gives_its_results, two_players_hear_of_a_slip_too]);
