//! Every form of input, as the rules of a state machine.
//!
//! In each state the first rule applies whose facts hold and whose pattern matches.
//! The input is in lower case, with one blank for any run of blanks, tabs and commas.
//! In a pattern, a capital or `?` is one of `CLASSES`, `_` is a blank or nothing,
//! and what follows `^`, which must start with one of those, is only looked at.
//! A square is the last two characters read.

use crate::token::*;

/// The facts that it needs, the pattern, the token that it gives, and the next state.
pub type Rule = (&'static str, &'static str, u32, u8);

/// A name, and the first and last character of each of its ranges, in rising order.
pub const CLASSES: &[(u8, &[u8])] = &[
    // A column, a row, a letter and a digit.
    (b'A', b"ah"),
    (b'R', b"18"),
    (b'L', b"az"),
    (b'D', b"09"),
    (b'?', b"\x00\x80"),
    (b'\n', b"\n\n"),
    // No part of a word.
    (b'N', b"\n/:^{\x80"),
    // The second letter of a pass.
    (b'S', b"aass"),
    // Punctuation.
    (b'P', b" ?|\x80"),
    // After a blank, the start of a comment or of a name that is not ASCII.
    (b'K', b"##%%//;;\x80\x80"),
    // A column in which no game can start.
    (b'E', b"abgh"),
    // GGF's fields for Black's moves and White's.
    (b'C', b"bbww"),
    // A square of a diagram.
    (b'B', b"*-ooxx"),
    // A byte that no text has.
    (b'Z', b"\x00\x08\x0E\x19"),
];

macro_rules! states {
    ($($(#[$doc:meta])* $name:ident = $rules:expr,)*) => {
        crate::table::numbered! { u8, 1 + CLASSES.len() as u8, $($(#[$doc])* $name,)* }
        pub const STATES: &[&[Rule]] = &[$(&$rules),*];
    };
}

states! {
    // A state is found by passing those before it, so the busiest come first.
    /// Inside a GGF field, and inside the one with the starting position.
    FIELD = [("", "\\?", NOTHING, FIELD), ("", "]", NOTHING, GGF), ("", "?", NOTHING, FIELD)],
    POSITION = [("", "]", START, GGF), ("", "?", NOTHING, POSITION)],
    GGF = [
        ("", "(;", NEW_GAME, GGF),
        // SGF starts alike, but numbers its games, and has a `;` before each move.
        ("", "gm[D", NOTHING, FOREIGN),
        ("", "bo[", REMARK, POSITION),
        ("", "ty[8", NOTHING, FIELD),
        ("", "ty[R", OTHER_START, FIELD),
        ("", "LL[", NOTHING, FIELD),
        ("", "C[AR", MOVE, FIELD),
        ("", "C[pS", PASS, FIELD),
        ("", "C[LD", OFF_THE_BOARD, FIELD),
        ("", "[", NOTHING, FIELD),
        ("", ";)", NOTHING, RECORD),
        ("", ";", NOTHING, FOREIGN),
        ("", "?", NOTHING, GGF),
    ],
    PGN_TAG = [
        ("", "\\\"", NOTHING, PGN_TAG),
        ("", "\"]", NOTHING, RECORD),
        ("", "\n", NOTHING, LINE),
        ("", "?", NOTHING, PGN_TAG),
    ],

    /// The rest of a line: a title, a name, or what follows a refusal.
    SKIP = [
        ("BARE !REPLAY !SEARCHING", "^\n", NOT_A_MOVE, SKIP),
        ("", "\n", NOTHING, LINE),
        ("RECORDS", "(;", NEW_GAME, GGF),
        ("RECORDS", "Z", NOTHING, FOREIGN),
        // A table may have its games in a column after the players' names.
        ("BARE REPLAY", "N^ARARARARARARARAR", NOTHING, RECORD),
        ("", "?", NOTHING, SKIP),
    ],

    /// Among a record's moves.
    RECORD = [
        // A longer dash is a rule, and one before a name only sets that off.
        ("", "---", NOTHING, SKIP),
        ("", "-- LL", NOTHING, SKIP),
        // A title or a name may look like a square: `B2 league`, `C4 fan`.
        ("!COUNT", "^ER LL", NOTHING, SKIP),
        ("OVER !BARE", "^AR LL", NOTHING, SKIP),
        ("OVER", "^ARN", NEW_GAME, RECORD),
        ("OVER", "^ARLD", NEW_GAME, RECORD),
        ("BEGUN BARE REPLAY", "^ARLD", NOTHING, OPENING),
        // A move ends its word, or runs on into the next. `e4bot` is none.
        ("", "AR^LD", MOVE, RECORD),
        ("", "AR^N", MOVE, RECORD),
        ("", "AR^_pS", MOVE, RECORD),
        ("", "pass^N", PASS, RECORD),
        ("", "pass^LD", PASS, RECORD),
        ("", "pS^N", PASS, RECORD),
        ("", "pS^LD", PASS, RECORD),
        ("", "--^N", PASS, RECORD),
        ("", "--^LD", PASS, RECORD),
        // Tags come in a row before a game's moves, so only moves give a game to end.
        ("BEGUN", "^_[L", NEW_GAME, RECORD),
        ("!OVER", "LD^N", OFF_THE_BOARD, RECORD),
        ("GLUED", "LD^LD", OFF_THE_BOARD, RECORD),
        ("GLUED", "LD", NOT_A_MOVE, SKIP),
        ("", "[event ", NEW_GAME, PGN_TAG),
        ("", "[fen \"8/8/8/3pp3/3pp3/8/8/8", REMARK, PGN_TAG),
        ("", "[fen ", OTHER_START, PGN_TAG),
        ("", "[L", REMARK, PGN_TAG),
        ("", "\n", NOTHING, LINE),
        ("", "{", NOTHING, COMMENT),
        ("", "(;", NEW_GAME, GGF),
        ("", "(^\n", NOTHING, SKIP),
        ("", "(", OPEN, VARIATION),
        ("", " K", NOTHING, SKIP),
        ("", "DL", NOTHING, SKIP),
        // This passes over numbers and results.
        ("", "P", NOTHING, RECORD),
        ("", "", NOTHING, SKIP),
    ],

    /// At the start of a line, which may be one command or one move as a whole.
    LINE = [
        ("", "\n", NOTHING, LINE),
        ("REPLAY", "", NOTHING, RECORD_LINE),
        ("SEARCHING", "", NOTHING, RECORD_LINE),
        ("", "D^_\n", NOTHING, SKIP),
        ("", "A_R^_\n", MOVE, SKIP),
        ("", "R_R^_\n", MOVE, SKIP),
        ("", "q^_\n", QUIT, SKIP),
        ("", "quit^_\n", QUIT, SKIP),
        ("", "u^_\n", UNDO, SKIP),
        ("", "undo^_\n", UNDO, SKIP),
        ("", "help^_\n", HELP, SKIP),
        ("!OVER", "hint^_\n", HINT, SKIP),
        ("", "moves^_\n", MOVES, SKIP),
        ("OVER", "y", YES, SKIP),
        ("OVER", "n", QUIT, SKIP),
        ("", "L_D^_\n", NOTHING, DIGITS),
        ("", "LDD", NOTHING, DIGITS),
        ("", "D_D", NOTHING, DIGITS),
        ("", "-D", NOTHING, DIGITS),
        ("RECORDS", "", NOTHING, RECORD_LINE),
        ("", "", NOTHING, SKIP),
    ],
    /// In a line that so far looks like a square, but is none.
    DIGITS = [
        ("", "_D", NOTHING, DIGITS),
        ("", "^_\n", OFF_THE_BOARD, SKIP),
        ("RECORDS", "", NOTHING, RECORD),
        ("", "", NOTHING, SKIP),
    ],
    /// At the start of a record's line.
    RECORD_LINE = [
        ("BEGUN REPLAY", "1._^A", NOTHING, OPENING),
        // After a bad game, moves that stand apart may open the next as well.
        ("BEGUN MUTED", "^ARPLDPLD", NOTHING, OPENING),
        ("", "^AR", NOTHING, RECORD),
        ("", "^BBBBBBBB", NOTHING, DIAGRAM),
        ("", "LD", NOTHING, SKIP),
        ("", ";", REMARK, SKIP),
        ("", "K", NOTHING, SKIP),
        ("", "", NOTHING, RECORD),
    ],
    /// A line of dashes or stars is a position if it has a disc, and otherwise a rule.
    DIAGRAM = [("", "P", NOTHING, DIAGRAM), ("BEGUN REPLAY", "^BB", NEW_GAME, DIAGRAM), ("", "BB", NO_RECORD, SKIP), ("", "", REMARK, SKIP)],
    /// Before a move that starts a new game, if it is one of the four that can.
    OPENING = [
        ("", "^_c4", NEW_GAME, RECORD),
        ("", "^_d3", NEW_GAME, RECORD),
        ("", "^_e6", NEW_GAME, RECORD),
        ("", "^_f5", NEW_GAME, RECORD),
        ("", "", REMARK, RECORD),
    ],
    /// In SGF, or in what is no text. A replay goes no further.
    FOREIGN = [
        ("BEGUN REPLAY", "", NEW_GAME, FOREIGN),
        ("MUTED REPLAY", "", QUIT, SKIP),
        ("", "", NO_RECORD, FOREIGN),
    ],

    // These two come last, as the states in which the input must not end.
    COMMENT = [
        ("", "}", NOTHING, VARIATION),
        ("", "^_[event ", UNCLOSED, LINE),
        ("", "?", NOTHING, COMMENT),
    ],
    VARIATION = [
        ("!DEPTH", "", NOTHING, RECORD),
        ("", ")", CLOSE, VARIATION),
        ("", "(", OPEN, VARIATION),
        ("", "{", NOTHING, COMMENT),
        ("", "?", NOTHING, VARIATION),
    ],
}
