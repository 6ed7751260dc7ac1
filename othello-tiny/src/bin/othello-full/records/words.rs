//! What the text at a place in a line looks like.

use crate::line::Line;
use othello_tiny::full::Square;

/// What is not ASCII, or is a control byte, counts as a letter, and so never parts moves.
pub fn is_in_word(character: u8) -> bool {
    character.is_ascii_alphanumeric() || !matches!(character, b'\t' | b'\n' | b' '..=b'~')
}

pub fn is_digit(character: u8) -> bool {
    character.is_ascii_digit()
}

pub fn word_end(line: &Line, place: u8) -> u8 {
    line.past(place, is_in_word)
}

/// The place of the next letter.
pub fn next_word(line: &Line, place: u8) -> u8 {
    line.past(place, |character| !is_in_word(character) || is_digit(character))
}

pub fn square(line: &Line, place: u8) -> Option<Square> {
    let column = line.at(place).to_ascii_lowercase().wrapping_sub(b'a');
    Square::new(column, line.at(place + 1).wrapping_sub(b'1'))
}

/// The length of a written pass, or 0.
fn pass_length(line: &Line, place: u8) -> u8 {
    if line.has(place, "pass") {
        4
    } else {
        2 * u8::from(line.has(place, "pa") || line.has(place, "ps") || line.has(place, "--"))
    }
}

/// The length of a move or a pass that ends its word or runs into the next, or 0: `e4bot`.
pub fn move_length(line: &Line, place: u8) -> u8 {
    let length = if square(line, place).is_some() { 2 } else { pass_length(line, place) };
    let after = place + length;
    let runs_on = !is_digit(line.at(after)) && is_digit(line.at(after + 1));
    let ends = !line.at(after).is_ascii_alphanumeric();
    if ends || runs_on || pass_length(line, after) > 0 { length } else { 0 }
}

/// The place of the first word that starts with a move, or of the line's end.
pub fn first_move(line: &Line) -> u8 {
    let mut place = next_word(line, 0);
    while line.at(place) != b'\n' && move_length(line, place) == 0 {
        place = next_word(line, word_end(line, place));
    }
    place
}

/// What follows a move, which tells a game from a name or a title.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Sequel {
    /// A blank and a longer word, as in `A1 league`.
    Name,
    Nothing,
    /// The next word is a move too.
    Move,
    /// The next move is in the same word.
    Run,
}

pub fn sequel(line: &Line, place: u8) -> Sequel {
    let after = place + move_length(line, place);
    let next = next_word(line, after);
    if after > place && line.at(after).is_ascii_alphanumeric() {
        Sequel::Run
    } else if move_length(line, next) > 0 {
        Sequel::Move
    } else if next == after + 1 && word_end(line, next) > next + 3 {
        Sequel::Name
    } else {
        Sequel::Nothing
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Opening {
    No,
    /// One of the four moves that can start a game.
    Possible,
    /// That, and then one of its three replies.
    Likely,
}

pub fn opening(line: &Line, place: u8) -> Opening {
    let name = |place: u8| square(line, place).map_or(*b"--", Square::name);
    match (&name(place), &name(next_word(line, place + 2))) {
        (b"c4" | b"d3", b"c3" | b"c5" | b"e3") | (b"e6" | b"f5", b"d6" | b"f4" | b"f6") => {
            Opening::Likely
        }
        (b"c4" | b"d3" | b"e6" | b"f5", _) => Opening::Possible,
        _ => Opening::No,
    }
}

/// Whether the first word, which is no move, has several squares in it: `ff5d6`.
pub fn hides_moves(line: &Line) -> bool {
    (0..word_end(line, 0)).filter(|&place| square(line, place).is_some()).count() > 1
}

/// Whether the first word is more like a mistyped move than a name: `dd3`, `3d`, a last `d`.
pub fn is_near_a_move(line: &Line) -> bool {
    let end = word_end(line, 0);
    let has_digit = line.past(0, |character| !is_digit(character)) < end;
    // Neither `2nd` nor the result `B+12` is one.
    let is_short = end <= 3 - u8::from(is_digit(line.at(0)));
    let is_last = line.at(next_word(line, end)) == b'\n' && line.at(end) != b'+';
    has_digit && is_short
        || matches!(end, 1..=2) && is_last && matches!(line.at(0).to_ascii_lowercase(), b'a'..=b'h')
}

/// Whether PGN's `[Name "value"]` starts here.
pub fn is_tag(line: &Line) -> bool {
    line.at(0) == b'[' && line.has(word_end(line, 1), " \"")
}

pub fn is_our_game(line: &Line, place: u8) -> bool {
    line.has(place, "othello") || line.has(place, "reversi")
}

/// Whether the first bracket from a place on is a closing one.
pub fn closes_a_bracket(line: &Line, place: u8) -> bool {
    let bracket =
        line.past(place, |character| !matches!(character, b'(' | b')' | b'{' | b'}' | b']'));
    matches!(line.at(bracket), b')' | b'}' | b']')
}

/// Whether a position or one of its rows starts here, and not just a ruled line.
pub fn is_position(line: &Line) -> bool {
    let end =
        line.past(0, |mark| matches!(mark, b' ' | b'-' | b'.' | b'*' | b'x' | b'X' | b'o' | b'O'));
    end >= 8 && (0..end).filter(|&place| is_in_word(line.at(place))).count() > 1
}
