//! A line that is just one command or one move.

use crate::line::Line;
use othello_tiny::full::Square;
use tiny_runtime::console::{Command, Word};

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Common(Command),
    Moves,
    Yes,
    No,
    Move(Square),
    OffTheBoard,
    Other,
}

const MOVES: Word = Word::of("moves");
const YES: [Word; 2] = [Word::of("y"), Word::of("yes")];
const NO: [Word; 2] = [Word::of("n"), Word::of("no")];

fn is_gap(character: u8) -> bool {
    matches!(character, b' ' | b'\t' | b',')
}

impl Request {
    pub fn parse(line: &Line) -> Self {
        let end = line.past(0, |character| !is_gap(character));
        let second = line.past(end, is_gap);
        if line.at(second) != b'\n' {
            return Self::square(line, end, second);
        }
        let mut word = Word::default();
        (0..end).for_each(|place| word.push(line.at(place)));
        match Command::named(word) {
            Some(command) => Self::Common(command),
            None if word == MOVES => Self::Moves,
            None if word == YES[0] || word == YES[1] => Self::Yes,
            None if word == NO[0] || word == NO[1] => Self::No,
            None => Self::square(line, 1, 1),
        }
    }

    /// The column is a letter or a number that ends at `column_end`, and the row is a number.
    fn square(line: &Line, column_end: u8, row: u8) -> Self {
        let number_end = |start: u8| {
            line.past(start + u8::from(line.at(start) == b'-'), |character| {
                character.is_ascii_digit()
            })
        };
        let (first, row_end) = (line.at(0).to_ascii_lowercase(), number_end(row));
        let is_letter = first.is_ascii_lowercase() && column_end == 1;
        let is_all = line.at(line.past(row_end, is_gap)) == b'\n';
        if !is_all
            || !line.at(row_end - 1).is_ascii_digit()
            || row_end == row
            || !is_letter && number_end(0) < column_end
        {
            return Self::Other;
        }
        let column = first.wrapping_sub(if is_letter { b'a' } else { b'1' });
        match Square::new(column, line.at(row).wrapping_sub(b'1')) {
            Some(square) if column_end == 1 && row_end == row + 1 => Self::Move(square),
            _ => Self::OffTheBoard,
        }
    }
}
