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

/// A number, written in decimal.
pub struct Digits {
    start: usize,
    bytes: [u8; 10],
}

impl Digits {
    pub fn of(mut number: u32) -> Self {
        let mut digits: Self = Self { start: 10, bytes: [0; 10] };
        loop {
            digits.start -= 1;
            digits.bytes[digits.start] = b'0' + (number % 10) as u8;
            number /= 10;
            if number == 0 {
                return digits;
            }
        }
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[self.start..]
    }
}

/// Whether `typed` is `word`, which is in lower case, in either case.
pub fn is_word(typed: &[u8], word: &str) -> bool {
    typed.iter().map(u8::to_ascii_lowercase).eq(word.bytes())
}

/// The number that decimal digits spell; none if it is too large. It takes no sign and no blank.
pub fn parse_number(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits.iter().try_fold(0, |tens: u32, &digit| {
        tens.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })
}
