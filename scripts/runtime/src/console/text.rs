//! Text without a heap.

/// A string of limited length.
#[derive(Clone)]
pub struct ShortText {
    length: usize,
    bytes: [u8; Self::CAPACITY],
}

impl Default for ShortText {
    fn default() -> Self {
        Self { length: 0, bytes: [0; Self::CAPACITY] }
    }
}

impl ShortText {
    /// In bytes.
    pub const CAPACITY: usize = 256;

    pub fn as_str(&self) -> &str {
        // SAFETY: only whole characters are pushed and popped.
        unsafe { str::from_utf8_unchecked(&self.bytes[..self.length]) }
    }

    /// Adds a character if it fits, and says whether it did.
    pub fn push(&mut self, character: char) -> bool {
        let fits: bool = self.length + character.len_utf8() <= Self::CAPACITY;
        if fits {
            self.length += character.encode_utf8(&mut self.bytes[self.length..]).len();
        }
        fits
    }

    /// Removes the last character, if there is one.
    pub fn pop(&mut self) {
        let text: &str = self.as_str();
        self.length = (0..text.len()).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }
}

/// Writes a number in decimal at the end of `buffer`, and gives that part.
pub fn digits(mut number: u32, buffer: &mut [u8; 10]) -> &[u8] {
    for start in (0..buffer.len()).rev() {
        buffer[start] = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            return &buffer[start..];
        }
    }
    buffer
}

/// So many of the last lines of a longer text, so that a game need not repeat its `--help`.
pub const fn last_lines(text: &str, mut count: usize) -> &str {
    let mut start: usize = text.len();
    while count > 0 {
        start -= 1;
        count -= (text.as_bytes()[start - 1] == b'\n') as usize;
    }
    text.split_at(start).1
}

/// Whether `typed` is `word`, which is in lower case, in either case.
pub fn is_word(typed: &[u8], word: &str) -> bool {
    typed.len() == word.len()
        && word.bytes().zip(typed).all(|(letter, typed)| letter == typed.to_ascii_lowercase())
}

/// The number that decimal digits spell; none if it is too large. It takes no sign and no blank.
pub fn parse_number(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits.iter().try_fold(0, |tens: u32, &digit| {
        tens.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })
}
