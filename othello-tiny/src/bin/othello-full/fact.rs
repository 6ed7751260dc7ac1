//! The game's small state: a byte for each fact, so that the phrases and the
//! grammar can ask for one by its number. A flag is set when it is not 0.
//!
//! Facts that are set together stand together, where one store reaches them.

pub type Facts = [u8; 64];

crate::table::numbered! { usize, 0,
    // The options that take no value, in the help's order.
    TWO_PLAYER,
    SECOND,
    GLYPHS,
    PLAIN,
    REPLAY,

    // The display. Without `PICTURE`, boards scroll as text and the next three are clear.
    PICTURE,
    COLOUR,
    /// The window has room for lines between the squares, and for all the help.
    LARGE,
    /// It has room for the status on one line.
    ROOMY,

    // The game so far.
    WHITE_MOVED,
    /// A pass came before the last move.
    PASSED_BEFORE,
    /// How many moves have been made, and the last one's cell.
    COUNT,
    LAST,
    OVER,
    WHITE_TO_MOVE,
    /// How many passes follow the last move, less those that a record has written.
    PASSES_DUE,
    /// A move has been read, good or bad.
    BEGUN,
    /// A record has been refused, and its rest passes in silence.
    MUTED,

    /// The phrase that answers the last command or refuses it.
    NOTE,
    /// That may take several lines.
    LONG,
    /// The cursor shows.
    AIMING,

    // The reader.
    /// The line has given no token yet.
    BARE,
    /// How many of PGN's variations are open.
    DEPTH,
    /// The last rule gave a token.
    GLUED,
    /// How many characters wait to be read.
    TYPED,
    /// The game is over, and only more moves are looked for.
    SEARCHING,
    /// Records are read, and not only whole lines.
    RECORDS,

    // The square that is being drawn.
    ROW,
    COLUMN,
    DISC,
    WHITE_DISC,
    LEGAL,
    IS_LAST,
    BEFORE_LAST,
    FLIPPED,
    AT_CURSOR,

    // The counts under the board.
    DRAWN,
    WHITE_LEADS,
    BLACKS,
    WHITES,

    /// For the list being said: the item at hand, their count, and which list it is.
    ITEM,
    ITEMS,
    LIST,

    CURSOR_ROW,
    CURSOR_COLUMN,
    /// The last two characters read, other than blanks; or a square that is being said.
    NEWER,
    OLDER,
    /// For the rule being tried: how much it has matched, its token, and the most that it reads.
    OFFSET,
    FOUND,
    LIMIT,
    /// The number of the move that is being refused.
    MOVE_NUMBER,
    /// The reader's state.
    STATE,
    /// An argument has been taken for a file.
    OPENED,
    /// The input has ended.
    ENDED,
    /// The hint's cell.
    HINTED,
    /// The exit status.
    STATUS,
    /// How many moves are played again, to take the rest back.
    KEPT,
}
