//! A window on a line of input, which may be of any length.

use tiny_runtime::console::Word;

/// A line is read once it has ended, or so many characters of it wait.
const LOOK_AHEAD: u8 = 160;

pub fn is_digit(character: u8) -> bool {
    character.is_ascii_digit()
}

/// Any line end is `\n`. No blank leads, and a run of blanks is one, or one tab if it held any.
pub struct Line {
    length: u8,
    /// The last character that was read.
    pub previous: u8,
    pub is_last: bool,
    follows_return: bool,
    /// The unread characters, and after them a `\n` that ends every search.
    pub text: [u8; 256],
}

impl Line {
    pub fn new() -> Self {
        let text = [b'\n'; 256];
        Self { text, length: 0, previous: b'\n', is_last: false, follows_return: false }
    }

    pub fn at(&self, place: u8) -> u8 {
        self.text[usize::from(place)]
    }

    pub fn lower(&self, place: u8) -> u8 {
        self.at(place).to_ascii_lowercase()
    }

    pub fn unread(&self) -> &[u8] {
        &self.text[..self.length.into()]
    }

    /// The last character that was pushed, or `\n` if all have been read.
    fn last(&self) -> u8 {
        self.at(self.length.saturating_sub(1))
    }

    /// While this holds, the line must be read before any more is pushed.
    pub fn is_ready(&self) -> bool {
        self.length >= LOOK_AHEAD || self.length > 0 && self.last() == b'\n'
    }

    pub fn push(&mut self, mut character: u8) {
        if core::mem::replace(&mut self.follows_return, character == b'\r') && character == b'\n' {
            return;
        }
        let is_blank = matches!(character, b' ' | b'\t');
        if is_blank && self.last() == b' ' {
            self.length -= 1;
        } else if is_blank && matches!(self.last(), b'\t' | b'\n') {
            return;
        } else if matches!(character, b'\n'..=b'\r') {
            character = b'\n';
        }
        self.text[usize::from(self.length)] = character;
        self.cut(self.length + 1);
    }

    /// Takes back the last character, if it is unread.
    pub fn pop(&mut self) {
        self.cut(self.length.saturating_sub(1));
    }

    pub fn cut(&mut self, length: u8) {
        self.length = length;
        self.text[usize::from(length)] = b'\n';
    }

    /// Reads one character.
    pub fn shift(&mut self) {
        self.previous = self.text[0];
        for place in 0..self.length {
            self.text[usize::from(place)] = self.at(place + 1);
        }
        self.pop();
    }

    /// The first place, from this one on, that fails a test or ends the line.
    /// Give it a named function: closures are laid out by a hash of where the game is built.
    pub fn past(&self, mut place: u8, test: fn(u8) -> bool) -> u8 {
        while self.at(place) != b'\n' && test(self.at(place)) {
            place += 1;
        }
        place
    }

    pub fn word(&self, start: u8, end: u8) -> Word {
        let mut word = Word::default();
        (start..end).for_each(|place| word.push(self.at(place)));
        word
    }
}
