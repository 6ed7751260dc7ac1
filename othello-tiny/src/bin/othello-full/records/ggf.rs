//! A game of GGF: `(;GM[Othello]TY[8]BO[8 … *]B[f5//1.2]W[d6];)`.

use super::reader::{Event, Reader};
use super::words::{is_digit, is_in_word, is_our_game, move_length, square, word_end};
use crate::line::Line;
use crate::refusal::Cause;
use othello_tiny::full::Colour;

/// Reads from `(;` to `;)`. It always gives none, since what follows is read afresh.
pub fn read(reader: &mut Reader) -> Option<()> {
    reader.start(Event::Start);
    reader.skip(2);
    while !reader.line.has(0, ";)") {
        let name_end = word_end(reader.line, 0);
        match reader.line.text {
            _ if reader.line.at(name_end) == b'[' => read_field(reader, name_end)?,
            // SGF starts alike, but has a semicolon before each move.
            [b';', next, ..] if is_in_word(next) => return reader.skip_foreign(),
            _ => {
                reader.blame(name_end.max(1));
                if reader.next_in_brackets()? > b' ' {
                    reader.refuse(Cause::Damaged);
                }
            }
        }
    }
    reader.skip(2);
    reader.record.is_closed = true;
    None
}

fn read_field(reader: &mut Reader, name_end: u8) -> Option<()> {
    let (line, value) = (&*reader.line, name_end + 1);
    let length = line.past(value, |character| character != b'/' && character != b']') - value;
    let is_a_move = length > 0 && move_length(line, value) == length;
    let (is_blacks, is_board) = (line.has(0, "b["), line.has(0, "bo[8"));
    let mut event = if is_blacks || line.has(0, "w[") {
        let colour = if is_blacks { Colour::Black } else { Colour::White };
        Some(match is_a_move {
            true => Event::Move(square(line, value), Some(colour)),
            false => Event::Fault(Cause::Damaged),
        })
    } else if line.has(0, "gm[") && is_digit(line.at(value)) {
        // SGF numbers its kinds of game.
        return reader.skip_foreign();
    } else {
        check_field(line, is_a_move).map(Event::Fault)
    };
    reader.skip(value + u8::from(is_board));
    reader.blame(length);
    if is_board && reader.read_standard_start(true)? {
        event = None;
    }
    loop {
        match reader.next_in_brackets()? {
            b'\\' => _ = reader.next_in_brackets()?,
            b'[' if event.is_some() => event = Some(Event::Fault(Cause::Damaged)),
            b']' => break,
            _ => {}
        }
    }
    if let Some(event) = event {
        reader.tell(event);
    }
    Some(())
}

/// A board is refused here, until it is found to be the standard one.
fn check_field(line: &Line, is_a_move: bool) -> Option<Cause> {
    // A type is the board's size among letters, of which `a` means that the fewest discs win.
    let oddity = line.at(line.past(3, |mark| !matches!(mark, b']' | b'a' | b'A' | b'0'..=b'7')));
    let is_type = line.has(0, "ty[") && oddity != b']';
    if line.has(0, "bo[") || is_type && is_digit(oddity) {
        Some(Cause::OtherStart)
    } else if is_type || line.has(0, "gm[") && !is_our_game(line, 3) {
        Some(Cause::OtherRules)
    } else {
        // Only a player's name or a comment may look like a move.
        (is_a_move && !line.has(0, "p") && !line.has(0, "c[")).then_some(Cause::Damaged)
    }
}
