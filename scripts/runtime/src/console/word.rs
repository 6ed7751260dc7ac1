//! Short words, in either case, and the commands that Reverse and Othello both obey.

/// A word's last eight letters, in lower case. That tells any shorter word from all others.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Word(u64);

impl Word {
    pub const fn of(text: &str) -> Self {
        let mut word: Self = Self(0);
        let mut index: usize = 0;
        while index < text.len() {
            word.push(text.as_bytes()[index]);
            index += 1;
        }
        word
    }

    pub const fn push(&mut self, letter: u8) {
        // No letter may count as none.
        let letter: u8 = if letter == 0 { u8::MAX } else { letter.to_ascii_lowercase() };
        self.0 = self.0 << 8 | letter as u64;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Hint,
    Undo,
    Help,
    Quit,
}

impl Command {
    const WORDS: [[Word; 2]; 4] = [
        [Word::of("h"), Word::of("hint")],
        [Word::of("u"), Word::of("undo")],
        [Word::of("?"), Word::of("help")],
        [Word::of("q"), Word::of("quit")],
    ];

    pub fn named(word: Word) -> Option<Self> {
        let index = Self::WORDS.iter().position(|&[short, long]| word == short || word == long)?;
        Some([Self::Hint, Self::Undo, Self::Help, Self::Quit][index])
    }
}
