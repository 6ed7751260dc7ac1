//! A game of GGF: `(;GM[Othello]TY[8]BO[8 … *]B[f5//1.2]W[d6];)`.

use super::brackets;
use super::reader::Reader;
use super::words::{is_in_word, is_our_game, move_length, word, word_end};
use crate::line::{Line, is_digit};
use crate::refusal::Cause;
use crate::sitting::{Event, Progress};
use othello_tiny::full::Colour;
use tiny_runtime::console::Word;

const BLACK: Word = Word::of("b");
const WHITE: Word = Word::of("w");
const BOARD: Word = Word::of("bo");
const COMMENT: Word = Word::of("c");
const GAME: Word = Word::of("gm");
const TYPE: Word = Word::of("ty");

/// Reads from `(;` to `;)`. It always gives none, since what follows is read afresh.
pub fn read(reader: &mut Reader) -> Option<()> {
    reader.start(Event::Start);
    reader.skip(2);
    loop {
        let name_end = word_end(&reader.line, 0);
        match reader.line.text {
            [b';', b')', ..] => break,
            // SGF starts alike, but has a semicolon before each move.
            [b';', next, ..] if is_in_word(next) => brackets::skip_foreign(reader)?,
            _ if reader.line.at(name_end) == b'[' => read_field(reader, name_end)?,
            _ => {
                reader.blame(name_end);
                if brackets::next(reader)? > b' ' {
                    reader.refuse(Cause::Damaged);
                }
            }
        }
    }
    reader.skip(2);
    (reader.record.is_closed, reader.row.moves) = (true, 1);
    None
}

/// A type is the board's size among letters, of which only `a` matters: the fewest discs win.
fn oddity(line: &Line) -> u8 {
    fn is_usual(character: u8) -> bool {
        character == b'8' || character.to_ascii_lowercase() > b'a'
    }
    line.lower(line.past(0, is_usual))
}

fn is_in_value(character: u8) -> bool {
    character != b'/' && character != b']'
}

fn read_field(reader: &mut Reader, name_end: u8) -> Option<()> {
    let name = word(&reader.line, 0);
    reader.skip(name_end + 1);
    let length = reader.line.past(0, is_in_value);
    let is_a_move = length > 0 && move_length(&reader.line, 0) == length;
    reader.blame(length);
    match name {
        BLACK | WHITE if is_a_move => {
            reader.tell(Event::Turn(if name == BLACK { Colour::Black } else { Colour::White }));
            reader.tell_of_move();
        }
        BLACK | WHITE => reader.refuse(Cause::Damaged),
        BOARD if brackets::next(reader)? == b'8' && brackets::read_start(reader, true)? => {}
        BOARD => reader.refuse(Cause::OtherStart),
        // SGF numbers its kinds of game.
        GAME if is_digit(reader.line.at(0)) => brackets::skip_foreign(reader)?,
        GAME if !is_our_game(&reader.line, 0) => reader.refuse(Cause::OtherRules),
        TYPE => match oddity(&reader.line) {
            b'a' => reader.refuse(Cause::OtherRules),
            b'0'..=b'9' => reader.refuse(Cause::OtherStart),
            _ => {}
        },
        // Among the moves, this is one whose colour is damaged.
        _ if is_a_move && name != COMMENT && reader.sitting.progress() == Progress::Playing => {
            reader.refuse(Cause::Damaged)
        }
        _ => {}
    }
    loop {
        match brackets::next(reader)? {
            b'\\' => _ = brackets::next(reader)?,
            b'[' if is_a_move => reader.refuse(Cause::Damaged),
            b']' => return Some(()),
            _ => {}
        }
    }
}
