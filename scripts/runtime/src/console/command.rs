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
    const WORDS: [(&str, Self); 8] = [
        ("h", Self::Hint),
        ("hint", Self::Hint),
        ("u", Self::Undo),
        ("undo", Self::Undo),
        ("?", Self::Help),
        ("help", Self::Help),
        ("q", Self::Quit),
        ("quit", Self::Quit),
    ];

    /// The command that a word names, in either case.
    pub fn named(word: &[u8]) -> Option<Self> {
        Self::WORDS.iter().find(|(name, _)| is_word(word, name)).map(|entry| entry.1)
    }
}
