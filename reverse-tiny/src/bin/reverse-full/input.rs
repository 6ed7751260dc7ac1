//! The words that the player types.

use tiny_runtime::console::{Command, Console, is_word};
use tiny_runtime::put;

#[derive(PartialEq)]
pub enum Word {
    /// Any number of digits. What is too large for a byte counts as 255.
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

fn ends_line(character: char) -> bool {
    matches!(character, '\n'..='\r')
}

impl Words {
    /// Reads a word, and ends the prompt's line unless the player's Enter has done so.
    pub fn read(&mut self, console: &mut Console) -> Word {
        let mut next: Option<char> = console.character();
        let mut is_typed_ahead: bool = self.is_within_line;
        while let Some(gap) = next.filter(|&character| parts_words(character)) {
            is_typed_ahead &= !ends_line(gap);
            next = console.character();
        }
        if is_typed_ahead || next.is_none() {
            put!(console, b'\n');
        }
        // Its start is enough to tell a word, since the longest command is shorter.
        let (mut start, mut length): ([u8; 5], usize) = ([0; 5], 0);
        let mut number: Option<u8> = Some(0);
        while let Some(character) = next.filter(|&character| !parts_words(character)) {
            if let Some(place) = start.get_mut(length) {
                *place = character.try_into().unwrap_or(u8::MAX);
                length += 1;
            }
            number = number
                .zip(character.to_digit(10))
                .map(|(tens, ones)| tens.saturating_mul(10).saturating_add(ones as u8));
            next = console.character();
        }
        self.is_within_line = next.is_some_and(|gap| !ends_line(gap));
        match (&start[..length], number) {
            ([], _) => Word::End,
            (_, Some(number)) => Word::Number(number),
            (word, _) if is_word(word, "y") || is_word(word, "yes") => Word::Yes,
            (word, _) => Command::named(word).map_or(Word::Other, Word::Command),
        }
    }

    /// Drops what is left of the last word's line.
    pub fn drop_line(&mut self, console: &mut Console) {
        while self.is_within_line {
            self.is_within_line = console.character().is_some_and(|next| !ends_line(next));
        }
    }
}

fn parts_words(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',') || ends_line(character)
}
