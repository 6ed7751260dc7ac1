//! What the reader finds. A token that needs no more than an answer has the number
//! of that phrase, and is larger than any of the others.

pub use crate::phrase::{
    HELP, HINT, MOVES, NO_RECORD, NOT_A_MOVE, OFF_THE_BOARD, OTHER_START, UNCLOSED,
};

crate::table::numbered! { u32, 0,
    // These stay within the reader.
    NOTHING,
    /// These three change the depth of variations by -1, 0 and 1. A remark is as good
    /// as nothing, but its line is not refused.
    CLOSE,
    REMARK,
    OPEN,
    /// The end of GGF's starting position.
    START,

    UNDO,
    YES,
    QUIT,
    NEW_GAME,
    PASS,
    MOVE,
}

const _: () = assert!(MOVE < NOT_A_MOVE);
