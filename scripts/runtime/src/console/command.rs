//! The words that Reverse and Othello both obey.

use super::text::is_word;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Hint,
    Undo,
    Help,
    Quit,
}

impl Command {
    /// The command that a word names, in either case.
    pub fn named(word: &[u8]) -> Option<Self> {
        let is = |short: &str, long: &str| is_word(word, short) || is_word(word, long);
        if is("h", "hint") {
            Some(Self::Hint)
        } else if is("u", "undo") {
            Some(Self::Undo)
        } else if is("?", "help") {
            Some(Self::Help)
        } else if is("q", "quit") {
            Some(Self::Quit)
        } else {
            None
        }
    }
}
