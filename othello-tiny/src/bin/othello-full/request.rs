//! A line that is just one command or one move.

use crate::line::{Line, is_digit};
use othello_tiny::full::Square;
use tiny_runtime::console::{Command, Word};

#[derive(Clone, Copy)]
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
const Y: Word = Word::of("y");
const YES: Word = Word::of("yes");
const N: Word = Word::of("n");
const NO: Word = Word::of("no");

fn is_gap(character: u8) -> bool {
    matches!(character, b' ' | b'\t' | b',')
}

fn is_in_request(character: u8) -> bool {
    character >= b'0'
}

impl Request {
    pub fn parse(line: &Line) -> Self {
        let end = line.past(1, is_in_request);
        let word = line.word(0, end);
        match (Command::named(word), word) {
            _ if line.at(line.past(end, is_gap)) != b'\n' => Self::square(line),
            (Some(command), _) => Self::Common(command),
            (_, MOVES) => Self::Moves,
            (_, Y | YES) => Self::Yes,
            (_, N | NO) => Self::No,
            _ => Self::square(line),
        }
    }

    /// A column, which is a letter or a number, and then a row, with or without a gap.
    fn square(line: &Line) -> Self {
        let end = line.past(1, is_digit);
        let second = line.past(end, is_gap);
        let row = if line.at(second) == b'\n' { 1 } else { second };
        let row_end = line.past(row, is_digit);
        let column = match line.lower(0) {
            _ if row_end == row || line.at(line.past(row_end, is_gap)) != b'\n' => {
                return Self::Other;
            }
            letter @ b'a'..=b'z' => letter - b'a',
            digit @ (b'0'..=b'9' | b'-') => digit.wrapping_sub(b'1'),
            _ => return Self::Other,
        };
        match Square::new(column, line.at(row).wrapping_sub(b'1')) {
            Some(square) if row <= 1 + second - end && row_end == row + 1 => Self::Move(square),
            _ => Self::OffTheBoard,
        }
    }
}
