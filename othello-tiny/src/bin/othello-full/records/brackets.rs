//! Text that may go on over many lines. Where it has no end, it costs only its own game.

use super::reader::Reader;
use super::words::{Sight, closes_a_bracket, is_our_game, is_tag};
use crate::refusal::Cause;
use crate::sitting::Progress;

/// The 64 squares, and the side to move.
const START: &[u8] = b"---------------------------ox------xo---------------------------x";

/// Reads a character. Gives none, after a refusal, if the input ends or another game starts.
pub fn next(reader: &mut Reader) -> Option<u8> {
    let line = &reader.line;
    let (character, is_blank) = (line.at(0), line.previous == b'\n');
    if matches!(line.text, [b'(', b';', ..]) && is_our_game(line, "(;GM[".len() as u8) {
        return break_off(reader);
    }
    reader.skip(1);
    if character == b'\n' {
        if reader.line.is_last || reader.sitting.front.pauses() || begins_afresh(reader, is_blank) {
            return break_off(reader);
        } else if reader.sitting.progress() == Progress::Refused && reader.offer_line() {
            return None;
        }
    }
    Some(character)
}

fn break_off(reader: &mut Reader) -> Option<u8> {
    reader.refuse(Cause::Unclosed);
    reader.record.is_closed = true;
    None
}

/// Waits for the next line, and says whether that is likely the first of another game.
fn begins_afresh(reader: &mut Reader, follows_blank: bool) -> bool {
    reader.fill();
    let (line, record) = (&reader.line, &reader.record);
    let first = Sight::of_first_move(line);
    let is_list = if record.has_tags {
        // PGN's comments often quote moves.
        first.opens && follows_blank
    } else {
        first.opens || first.may_open && record.has_moves && (follows_blank || record.runs)
    };
    is_list && !closes_a_bracket(line, 0) || is_tag(line)
}

/// Passes over a `{comment}`, or a `(variation)`, which may hold more of both.
pub fn skip_aside(reader: &mut Reader) -> Option<()> {
    let (mut depth, mut is_comment) = (0_u64, false);
    loop {
        match next(reader)? {
            brace @ (b'{' | b'}') => is_comment = brace == b'{',
            _ if is_comment => {}
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => {}
        }
        if depth == 0 && !is_comment {
            return Some(());
        }
    }
}

/// Refuses another format, and passes over it.
pub fn skip_foreign(reader: &mut Reader) -> Option<()> {
    reader.refuse(Cause::NoGame);
    loop {
        next(reader)?;
    }
}

/// Reads a position as far as it is the standard start, and says whether it all is.
pub fn read_start(reader: &mut Reader, may_wrap: bool) -> Option<bool> {
    for &wanted in START {
        while matches!(reader.line.at(0), b' ' | b'\t') || may_wrap && reader.line.at(0) == b'\n' {
            next(reader)?;
        }
        let mark = match reader.line.lower(0) {
            b'*' | b'b' => b'x',
            b'.' => b'-',
            mark => mark,
        };
        if mark != wanted {
            return Some(false);
        }
        reader.skip(1);
    }
    Some(true)
}
