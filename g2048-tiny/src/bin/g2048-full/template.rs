//! Texts with numbers and conditions in them, which are far shorter than the code for those.
//!
//! Each number and each condition is a mark of one byte, a control character.

use crate::Game;
use tiny_runtime::Text;

/// What a template can print.
pub enum Number {
    Score,
    Steps,
    Best,
    /// The number and the colour of the cell that is being drawn.
    Value,
    Colour,
}

/// What a template can ask. Each is a byte, and any but 0 is a yes.
pub enum Fact {
    Terminal,
    Coloured,
    Large,
    /// Whether the last move made the first 2048, and whether another move is left.
    Won,
    Playable,
    /// A line of the tiles' faces, and not a rule between them.
    Face,
    /// A cell that is no wall, and one that is not empty either.
    Cell,
    Tile,
}

pub const NUMBERS: usize = Number::Colour as usize + 1;
pub const FACTS: usize = Fact::Tile as usize + 1;

const FIRST_NUMBER: u8 = 0x01;
const ALWAYS: u8 = 0x06;
/// Each fact has two marks: for no, and then for yes.
const FIRST_FACT: u8 = 0x0B;

/// The parts of a template, in the order of `Number` and of `Fact`.
#[rustfmt::skip]
macro_rules! part {
    ({score}) => { "\x01" };
    ({steps}) => { "\x02" };
    ({best}) => { "\x03" };
    ({value}) => { "\x04" };
    ({colour}) => { "\x05" };
    (;) => { "\x06" };
    (pipe) => { "\x0B" };       (terminal) => { "\x0C" };
    (plain) => { "\x0D" };      (coloured) => { "\x0E" };
    (small) => { "\x0F" };      (large) => { "\x10" };
                                (won) => { "\x12" };
    (over) => { "\x13" };
    (rule) => { "\x15" };       (face) => { "\x16" };
    (wall) => { "\x17" };       (cell) => { "\x18" };
    (empty) => { "\x19" };      (tile) => { "\x1A" };
    ($text:literal) => { $text };
}

/// A `Text` of literals, `{numbers}` and conditions. A condition that does not hold hides
/// all that follows it, up to the next `;`.
macro_rules! template {
    ($($part:tt)*) => { tiny_runtime::text!($(part!($part)),*) };
}

impl Game {
    #[inline(always)]
    pub fn set(&mut self, fact: Fact, answer: impl Into<u8>) {
        self.facts[fact as usize] = answer.into();
    }

    #[inline(always)]
    pub fn fact(&self, fact: Fact) -> u8 {
        self.facts[fact as usize]
    }

    #[inline(always)]
    pub fn number(&mut self, number: Number) -> &mut u32 {
        &mut self.numbers[number as usize]
    }

    /// Puts a text that `template!` has made.
    #[inline(never)]
    pub fn say(&mut self, mut template: Text) {
        while let Some(byte) = template.next() {
            let mark: u8 = byte.wrapping_sub(FIRST_FACT);
            if let Some(&fact) = self.facts.get(usize::from(mark) / 2) {
                if u8::from(fact != 0) != mark % 2 {
                    template.find(|&byte: &u8| byte == ALWAYS);
                }
            } else if byte != ALWAYS {
                self.emit(byte);
            }
        }
    }

    /// Puts a byte, or the number that it marks.
    #[inline(always)]
    fn emit(&mut self, byte: u8) {
        match self.numbers.get(usize::from(byte - FIRST_NUMBER)) {
            Some(&number) => self.console.number(number),
            None => self.console.push(byte),
        }
    }
}
