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
    /// Whether the rest of that line is to be passed over.
    is_dropping: bool,
}

impl Words {
    /// Reads a word, and ends the prompt's line unless the player's Enter has done so.
    pub fn read(&mut self, console: &mut Console) -> Typed {
        let (mut word, mut number): (Word, Option<u8>) = (Word::default(), Some(0));
        let mut is_typed_ahead: bool = false;
        while let Some(character) = console.character() {
            match character {
                b'\n'..=b'\r' => *self = Self::default(),
                b' ' | b'\t' | b',' => {}
                _ if self.is_dropping => {}
                _ => {
                    if word == Word::default() {
                        is_typed_ahead = core::mem::replace(&mut self.is_within_line, true);
                    }
                    word.push(character);
                    number = number
                        .filter(|_| character.is_ascii_digit())
                        .map(|tens| tens.min(LARGE) * 10 + (character - b'0'));
                    continue;
                }
            }
            if word != Word::default() {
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
    pub fn drop_line(&mut self) {
        self.is_dropping = self.is_within_line;
    }
}
