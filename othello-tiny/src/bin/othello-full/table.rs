//! What the phrases and the grammar share. Each is written as readable text, and
//! becomes part of a table of bytes while the game is compiled.

use crate::{fact, rules, say};
use tiny_runtime::Text;

/// Comes before each entry of the table. No entry holds this byte, or a zero.
pub const SEPARATOR: u8 = 0xFF;
/// A byte from here up to `BEYOND_CONDITIONS` asks that a fact be set, or if it is odd, clear.
pub const CONDITION: u8 = 0x80;
/// The last one that a phrase can have is `WHITE_LEADS`.
pub const BEYOND_CONDITIONS: u8 = CONDITION + 2 * fact::WHITE_LEADS as u8 + 1;

/// Declares constants that count up from `$first`, and `NAMES`, which lists them.
macro_rules! numbered {
    ($type:ty, $first:expr, $($(#[$doc:meta])* $name:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($name),* }
        $($(#[$doc])* #[allow(dead_code)] pub const $name: $type = $first + Order::$name as $type;)*
        #[allow(dead_code)]
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}
pub(crate) use numbered;

/// One table has the grammar's entries and then the phrases, so one address finds both.
const TABLE: Table = {
    let mut table: Table = Table::EMPTY;
    rules::add_grammar(&mut table);
    say::add_phrases(&mut table);
    table
};
const BYTES: [u8; TABLE.length + 1] = *TABLE.bytes.first_chunk().unwrap();

/// The start of an entry, counted from 1.
#[inline(never)]
pub fn entry(mut number: u32) -> Text {
    let mut table: Text = const { Text::new(&BYTES) };
    for byte in &mut table {
        if byte == SEPARATOR {
            number -= 1;
            if number == 0 {
                break;
            }
        }
    }
    table
}

/// The part of `text` before its first `stop`, and the part after.
pub const fn split(text: &[u8], stop: u8) -> (&[u8], &[u8]) {
    let mut length: usize = 0;
    while length < text.len() {
        if text[length] == stop {
            return (text.split_at(length).0, text.split_at(length + 1).1);
        }
        length += 1;
    }
    (text, &[])
}

/// The place of `name` among `names`. The build fails if it has none.
pub const fn place(names: &[&str], name: &[u8]) -> u8 {
    let mut place: usize = 0;
    while !names[place].as_bytes().eq_ignore_ascii_case(name) {
        place += 1;
        assert!(place < names.len(), "a table uses a name that is not declared");
    }
    place as u8
}

/// A table that is being made. A zero follows its bytes.
pub struct Table {
    pub bytes: [u8; 2048],
    pub length: usize,
}

impl Table {
    pub const EMPTY: Self = Self { bytes: [0; 2048], length: 0 };

    pub const fn push(&mut self, byte: u8) {
        assert!(byte != 0);
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    /// Adds conditions such as `REPLAY !OVER`, whose bytes must stay below `limit`.
    pub const fn push_conditions(&mut self, mut words: &[u8], limit: u8) {
        while !words.is_empty() {
            let word: &[u8];
            (word, words) = split(words, b' ');
            let (name, clear): (&[u8], u8) = match word {
                [b'!', name @ ..] => (name, 1),
                _ => (word, 0),
            };
            let condition: u8 = CONDITION + 2 * place(fact::NAMES, name) + clear;
            assert!(condition < limit, "only the first facts can be conditions");
            self.push(condition);
        }
    }
}
