//! The words that the player types.

use tiny_runtime::console::{Command, Console, Word};
use tiny_runtime::put;

const YES: [Word; 2] = [Word::of("y"), Word::of("yes")];
/// A number grows no further from here, where it is already out of range.
const LARGE: u8 = 20;

#[derive(PartialEq)]
pub enum Typed {
    Number(u8),
    Command(Command),
    Yes,
    Other,
    End,
}

/// Reads words, which blanks, commas and line ends part.
#[derive(Default)]
pub struct Words {
    /// Whether the line of the last word goes on.
    is_within_line: bool,
}

impl Words {
    /// Reads a word, and ends the prompt's line unless the player's Enter has done so.
    pub fn read(&mut self, console: &mut Console) -> Typed {
        let (mut word, mut number): (Word, Option<u8>) = (Word::default(), Some(0));
        let mut is_typed_ahead = self.is_within_line;
        while let Some(character) = self.next(console) {
            if self.is_within_line && !matches!(character, b' ' | b'\t' | b',') {
                word.push(character);
                number = number
                    .filter(|_| character.is_ascii_digit())
                    .map(|tens| tens.min(LARGE) * 10 + (character - b'0'));
            } else if word == Word::default() {
                is_typed_ahead &= self.is_within_line;
            } else {
                break;
            }
        }
        if is_typed_ahead || word == Word::default() {
            put!(console, b'\n');
        }
        match number {
            _ if word == Word::default() => Typed::End,
            Some(number) => Typed::Number(number),
            None if word == YES[0] || word == YES[1] => Typed::Yes,
            None => Command::named(word).map_or(Typed::Other, Typed::Command),
        }
    }

    /// Drops what is left of the last word's line.
    pub fn drop_line(&mut self, console: &mut Console) {
        while self.is_within_line && self.next(console).is_some() {}
    }

    fn next(&mut self, console: &mut Console) -> Option<u8> {
        let character: u8 = console.character()?;
        self.is_within_line = !matches!(character, b'\n'..=b'\r');
        Some(character)
    }
}
