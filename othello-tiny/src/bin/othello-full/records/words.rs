//! What the text at a place in a line looks like.

use crate::line::{Line, is_digit};
use othello_tiny::full::Square;
use tiny_runtime::console::{OTHER, Word};

/// What is not ASCII, or is a control byte, counts as a letter, and so never parts moves.
pub fn is_in_word(character: u8) -> bool {
    character.is_ascii_alphanumeric() || !matches!(character, b'\t' | b'\n' | b' '..=b'~')
}

fn is_letter(character: u8) -> bool {
    is_in_word(character) && !is_digit(character)
}

pub fn word_end(line: &Line, place: u8) -> u8 {
    line.past(place, is_in_word)
}

pub fn word(line: &Line, place: u8) -> Word {
    line.word(place, word_end(line, place))
}

/// The place of the next letter.
pub fn next_word(line: &Line, place: u8) -> u8 {
    fn is_no_letter(character: u8) -> bool {
        !is_letter(character)
    }
    line.past(place, is_no_letter)
}

/// A set of squares, with a bit for each.
pub type Squares = u64;

const fn squares(names: &[u8]) -> Squares {
    match names {
        [column, row, rest @ ..] => 1 << (8 * (*row - b'1') + (*column - b'a')) | squares(rest),
        _ => 0,
    }
}

/// The one square that is named at a place, or the empty set.
pub fn square(line: &Line, place: u8) -> Squares {
    let column = line.lower(place).wrapping_sub(b'a');
    Square::new(column, line.at(place + 1).wrapping_sub(b'1')).map_or(0, |found| 1 << found.index())
}

fn is_alphanumeric(line: &Line, place: u8) -> bool {
    line.at(place).is_ascii_alphanumeric()
}

/// The length of a written pass, or 0.
fn pass_length(line: &Line, place: u8) -> u8 {
    const PASS: Word = Word::of("pass");
    const PA: Word = Word::of("pa");
    const PS: Word = Word::of("ps");
    const DASHES: Word = Word::of("--");
    match line.word(place, place + 2) {
        PA if line.word(place, place + 4) == PASS => 4,
        PA | PS | DASHES => 2,
        _ => 0,
    }
}

/// The length of a move or a pass that ends its word or runs into the next, or 0: `e4bot`.
pub fn move_length(line: &Line, place: u8) -> u8 {
    let length = if square(line, place) != 0 { 2 } else { pass_length(line, place) };
    let after = place + length;
    let runs_on = !is_digit(line.at(after)) && is_digit(line.at(after + 1));
    let ends = !is_alphanumeric(line, after);
    if ends || runs_on || pass_length(line, after) > 0 { length } else { 0 }
}

/// What follows a move, which tells a game from a name or a title.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Sequel {
    /// A blank and a longer word, as in `A1 league`.
    #[default]
    Name,
    Nothing,
    /// The next word is a move too.
    Move,
    /// The next move is in the same word.
    Run,
}

/// What a word is as a move.
#[derive(Clone, Copy, Default)]
pub struct Sight {
    /// 0 if it is none.
    pub length: u8,
    pub sequel: Sequel,
    /// It is one of the four that can start a game.
    pub may_open: bool,
    /// That, and the next is one of its three replies.
    pub opens: bool,
    pub square: Squares,
    pub next_square: Squares,
}

impl Sight {
    pub fn at(line: &Line, place: u8) -> Self {
        const UPPER: [Squares; 2] = [squares(b"c4d3"), squares(b"c3c5e3")];
        const LOWER: [Squares; 2] = [squares(b"e6f5"), squares(b"d6f4f6")];
        let length = move_length(line, place);
        let (after, next) = (place + length, next_word(line, place + length));
        let sequel = if is_alphanumeric(line, after) {
            Sequel::Run
        } else if move_length(line, next) > 0 {
            Sequel::Move
        } else if next == after + 1 && line.past(next, is_letter) > next + 2 {
            Sequel::Name
        } else {
            Sequel::Nothing
        };
        let (square, next_square) = (square(line, place), square(line, next));
        let [firsts, replies] = if square & UPPER[0] != 0 { UPPER } else { LOWER };
        let may_open = square & firsts != 0;
        let opens = may_open && next_square & replies != 0;
        Self { length, sequel, may_open, opens, square, next_square }
    }

    /// Of the first word that starts with a move.
    pub fn of_first_move(line: &Line) -> Self {
        let mut place = 0;
        loop {
            place = next_word(line, place);
            if line.at(place) == b'\n' || move_length(line, place) > 0 {
                return Self::at(line, place);
            }
            place = word_end(line, place);
        }
    }
}

/// Whether the first word, which is no move, has several squares in it: `ff5d6`. It stops at `end`.
pub fn hides_moves(line: &Line, end: u8) -> bool {
    let squares = (0..end).fold(0, |set, place| set | square(line, place));
    squares & squares.wrapping_sub(1) != 0
}

/// Whether the first word is more like a mistyped move than a name: `dd3`, `3d`, a last `d`.
pub fn is_near_a_move(line: &Line, end: u8) -> bool {
    fn is_no_digit(character: u8) -> bool {
        !is_digit(character)
    }
    let has_digit = line.past(0, is_no_digit) < end;
    let is_last = line.at(next_word(line, end)) == b'\n';
    // None of `2nd`, the labels `R1:` and `第3局`, and the result `B+12` is one.
    match line.lower(0) {
        _ if matches!(line.at(end), b':' | b'+') => false,
        b'0'..=b'9' if !is_digit(line.at(2)) => end <= 2,
        b'a'..=b'h' if end <= 2 && is_last => true,
        _ => end <= 3 && has_digit && line.at(2) != OTHER,
    }
}

/// Whether PGN's `[Name "value"]` starts here.
pub fn is_tag(line: &Line) -> bool {
    let end = word_end(line, 1);
    line.at(0) == b'[' && line.at(end) == b' ' && line.at(end + 1) == b'"'
}

pub fn is_our_game(line: &Line, place: u8) -> bool {
    const NAMES: [Word; 3] = [Word::of("othello"), Word::of("reversi"), Word::of("standard")];
    let name = word(line, place);
    name == NAMES[0] || name == NAMES[1] || name == NAMES[2]
}

/// Whether the first bracket from a place on is a closing one.
pub fn closes_a_bracket(line: &Line, place: u8) -> bool {
    fn is_no_bracket(character: u8) -> bool {
        !matches!(character, b'(' | b')' | b'{' | b'}' | b']')
    }
    let bracket = line.past(place, is_no_bracket);
    matches!(line.at(bracket), b')' | b'}' | b']')
}

/// Whether a position or one of its rows starts here, and not just a ruled line.
pub fn is_position(line: &Line) -> bool {
    fn is_in_position(character: u8) -> bool {
        matches!(character.to_ascii_lowercase(), b' ' | b'-' | b'.' | b'*' | b'x' | b'o')
    }
    // A long rule is not searched again at each of its characters.
    if line.at(0) == line.previous || line.at(0) == b' ' {
        return false;
    }
    let end = line.past(0, is_in_position);
    end >= 8 && next_word(line, next_word(line, 0) + 1) < end
}
