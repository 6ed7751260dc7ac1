//! What stands between words: punctuation, numbers, positions, and PGN's tags and comments.

use super::reader::Reader;
use super::words::*;
use super::{brackets, ggf};
use crate::line::is_digit;
use crate::refusal::Cause;
use crate::sitting::Event;
use tiny_runtime::console::Word;

const EVENT: Word = Word::of("event");
const FEN: Word = Word::of("fen");
const VARIANT: Word = Word::of("variant");
/// The case of a letter is its colour, and `b` says that Black moves first.
const STANDARD_FEN: &[u8] = b"8/8/8/3Pp3/3pP3/8/8/8 b";

/// Goes on to the next word or pass, and says whether the line has one. Gives none if a game
/// has ended in the midst of that, so that what follows must be read afresh.
pub fn find_word(reader: &mut Reader) -> Option<bool> {
    loop {
        let (line, is_head) = (&reader.line, reader.row.moves == 0);
        let end = word_end(line, 0);
        match line.text {
            [b'\n', ..] => return Some(false),
            [b'[', ..] if is_tag(line) => read_tag(reader),
            [b'(', b';', ..] if is_head || line.at(word_end(line, next_word(line, 0))) == b'[' => {
                ggf::read(reader)?;
            }
            [b'(' | b'{', ..] if opens_an_aside(reader) => brackets::skip_aside(reader)?,
            [b';', ..] if reader.record.has_tags && !reader.record.has_stray => {
                reader.skip_to_line_end();
            }
            [b'#', b' ', ..] if line.previous <= b' ' && !has_moves(reader) => {
                reader.skip_to_line_end();
            }
            // No text has two such bytes in a row, and WTHOR's base starts with them.
            [0..=8 | 14..=25, 0..=8 | 14..=31, ..] if !reader.is_amid_a_game() => {
                reader.start(Event::Opening);
                brackets::skip_foreign(reader)?;
            }
            _ if is_head && is_position(line) => read_position(reader)?,
            [b'-', b'-', next, ..] if next != b'-' && line.previous != b'-' => return Some(true),
            _ if line.past(0, is_digit) < end => return Some(true),
            _ if end > 0 => read_number(reader, end),
            [mark, ..] => {
                // A number before a move or two only counts them.
                let row = &mut reader.row;
                row.is_labelled |= matches!(mark, b':' | b'=' | b',' | b';' | b'\t')
                    && (row.has_title || row.has_bare_number && reader.moves_above > 2);
                reader.skip(1);
            }
        }
    }
}

/// Whether two moves in a row are to come on this line.
fn has_moves(reader: &Reader) -> bool {
    Sight::of_first_move(&reader.line).sequel >= Sequel::Move
}

/// One that is neither a move's number nor a score may be a move that has lost its letter.
fn read_number(reader: &mut Reader, length: u8) {
    let (line, row) = (&reader.line, &mut reader.row);
    let leads = row.moves == 0 && !row.has_dotted_number && line.at(length) != b'\n';
    row.has_dotted_number = matches!(line.at(length), b'.' | b')');
    row.has_bare_number = !row.has_dotted_number;
    row.is_labelled = matches!(line.text, [b'1', b'.', ..]);
    let is_score = matches!(line.previous, b'+' | b'$');
    if !reader.record.has_stray {
        reader.record.has_stray =
            !(row.has_dotted_number || leads || is_score || reader.record.has_bare_numbers);
        reader.blame(length);
    }
    reader.skip(length);
}

fn read_tag(reader: &mut Reader) {
    let (name, record) = (word(&reader.line, 1), &reader.record);
    if !record.has_tags
        || record.has_moves
        || record.is_closed
        || reader.follows_blank && name == EVENT
    {
        reader.start(Event::Start);
    }
    reader.record.has_tags = true;
    reader.skip(word_end(&reader.line, 1) + 2);
    match name {
        FEN if !STANDARD_FEN.iter().zip(&reader.line.text).all(|(a, b)| a == b) => {
            reader.refuse(Cause::OtherStart)
        }
        VARIANT if !is_our_game(&reader.line, 0) => reader.refuse(Cause::OtherRules),
        _ => {}
    }
    loop {
        match reader.line.text {
            [b'\n', ..] if reader.line.previous == b']' => return,
            [b'\n', ..] => return reader.refuse(Cause::Unclosed),
            [b'"', b']', ..] if reader.line.previous != b'\\' => return reader.skip(2),
            _ => reader.skip(1),
        }
    }
}

/// In a title a bracket is only punctuation, since it may hold the game or be a smile.
fn opens_an_aside(reader: &Reader) -> bool {
    let is_comment = reader.line.at(0) == b'{' && reader.line.at(1) != b'"';
    (reader.record.has_tags || reader.is_amid_a_game()) && !reader.record.has_stray
        || (reader.row.moves > 0 || is_comment) && closes_a_bracket(&reader.line, 1)
}

fn read_position(reader: &mut Reader) -> Option<()> {
    let has_moves = has_moves(reader);
    if has_moves || reader.record.has_moves || reader.record.is_closed {
        reader.start(Event::Start);
    }
    reader.row.has_title = false;
    if !brackets::read_start(reader, false)? {
        reader.refuse(if has_moves { Cause::OtherStart } else { Cause::NoGame });
        reader.record.is_closed = has_moves;
        reader.skip_to_line_end();
    }
    Some(())
}
