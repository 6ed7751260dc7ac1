//! The reader of records: lists of moves, PGN and GGF, in constant memory.
//!
//! `lists` reads the words. `marks` passes over what stands between them, and hands a game of
//! GGF to `ggf`. What may span lines goes through `brackets`. They all work on one `reader`, and
//! judge text by `words`. A function that gives none has met the end of a game, after which
//! `lists` reads on afresh.

mod brackets;
mod ggf;
mod lists;
mod marks;
mod reader;
mod words;

pub use lists::read;
