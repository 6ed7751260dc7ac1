//! Lists of moves: which words are moves, names or slips, and where a game starts.
//!
//! A word that is no move is a stray. If a new game comes next, it was a name or a title. If
//! more of the same game does, it was a slip. So was one that looks like a mistyped move.

use super::marks::find_word;
use super::reader::Reader;
use super::words::*;
use crate::refusal::Cause;
use crate::sitting::{Event, Progress, Sitting};

/// Reads all the input.
pub fn read(sitting: Sitting) {
    let reader = &mut Reader::new(sitting);
    while !(reader.line.is_last && reader.line.unread().is_empty()) {
        reader.fill();
        let mut is_blank = false;
        if reader.line.previous == b'\n' {
            reader.moves_above = core::mem::take(&mut reader.row).moves;
            is_blank = reader.line.at(0) == b'\n';
            reader.offer_line();
        }
        if read_title(reader).is_some() {
            // A blank line ends a refused game, unless only its tags have come.
            let (record, is_refused) =
                (&mut reader.record, reader.sitting.progress() == Progress::Refused);
            record.is_closed |= is_blank && is_refused && (record.has_moves || !record.has_tags);
            reader.follows_blank = is_blank;
            reader.skip(1);
        }
    }
    reader.sitting.finish();
}

/// Reads the words up to a line's first move, and then the moves. Gives none if a game ends
/// before the line does.
fn read_title(reader: &mut Reader) -> Option<()> {
    let mut has_slip = false;
    while find_word(reader)? {
        let sight = Sight::at(&reader.line, 0);
        if sight.length > 0 && is_played(reader, &sight) {
            let follows_title = reader.row.has_title && reader.row.moves == 0;
            if follows_title {
                reader.tell(Event::Title);
            }
            // In `ff5,c4,f4`, the slip is no label.
            reader.row.is_labelled &= !has_slip || sight.opens;
            if starts_a_game(reader, &sight) {
                reader.start(Event::Opening);
            }
            let (record, row) = (&mut reader.record, &reader.row);
            if !record.has_moves {
                record.has_bare_numbers = row.has_bare_number;
                // In `ff5 d6`, the title was the first move.
                record.has_stray = follows_title && !row.is_labelled && !sight.may_open;
            }
            return read_moves(reader);
        }
        has_slip |= read_stray(reader, &sight);
    }
    let row = &reader.row;
    if has_slip {
        if !reader.is_amid_a_game() {
            reader.start(Event::Opening);
        }
        reader.record.has_moves = true;
        reader.refuse(Cause::NotAMove);
    } else if row.moves == 0 && (row.has_title || row.has_bare_number && !reader.record.has_tags) {
        reader.tell(Event::Title);
    }
    Some(())
}

/// Takes a word that is not played, and says whether it looks like a slip.
fn read_stray(reader: &mut Reader, sight: &Sight) -> bool {
    let (line, is_first) = (&reader.line, !reader.row.has_title);
    let length = word_end(line, 0).max(1);
    let is_slip = sight.length == 0 && hides_moves(line, length)
        || is_first && reader.is_amid_a_game() && is_near_a_move(line, length);
    if is_first || is_slip {
        reader.blame(length);
    }
    (reader.record.has_stray, reader.row.has_title, reader.row.is_labelled) = (true, true, false);
    reader.skip(length);
    is_slip
}

/// Whether a line's first square or pass is meant as one, and is not part of a title.
fn is_played(reader: &Reader, sight: &Sight) -> bool {
    let (is_first, is_due) = (!reader.row.has_title, reader.is_amid_a_game());
    match sight.sequel {
        Sequel::Name if sight.square == 0 => false,
        Sequel::Nothing if sight.square == 0 => is_first && is_due,
        _ if sight.square == 0 => is_first && reader.sitting.progress() != Progress::Over,
        Sequel::Run => true,
        // In `G1: f5d6`, it is a label.
        Sequel::Move => sight.may_open || reader.line.at(2) != b':',
        Sequel::Nothing => is_first || is_due || reader.row.is_labelled && sight.may_open,
        Sequel::Name => is_first && (is_due || sight.may_open),
    }
}

/// Whether a line's first move is that of a new game.
fn starts_a_game(reader: &Reader, sight: &Sight) -> bool {
    let (record, row) = (&reader.record, &reader.row);
    if !record.has_moves && !record.is_closed && reader.sitting.progress() != Progress::Over {
        // These moves belong to the tags or the position before them.
        return false;
    }
    let is_refused = reader.sitting.progress() == Progress::Refused;
    let runs = sight.sequel == Sequel::Run || reader.line.previous == b'+';
    // No game has a square twice, so this finds one that starts with a slip.
    let first_square = if sight.may_open { sight.square } else { 0 };
    let repeats = record.squares & (first_square | sight.next_square) != 0;
    let is_marked = sight.may_open && (runs || record.runs || row.is_labelled);
    // A refused game never finishes, so its end must be guessed.
    let may_guess = is_refused && !row.has_dotted_number && !record.has_tags;
    !reader.is_playing()
        || is_marked
        || repeats && (record.runs || record.has_stray && sight.opens)
        || may_guess && (repeats || sight.opens)
}

/// Reads a game's moves on this line.
fn read_moves(reader: &mut Reader) -> Option<()> {
    (reader.record.has_moves, reader.record.runs) = (true, reader.line.previous == b'+');
    reader.row.has_title = false;
    let mut is_glued = false;
    while is_glued || find_word(reader)? {
        let sight = Sight::at(&reader.line, 0);
        // `f5d6 Tiger, c4 line` and `f5 d6 -- Cow` have two moves.
        let is_in_name = match sight.square {
            0 => reader.row.has_title || sight.sequel == Sequel::Name,
            _ => reader.row.has_title && reader.record.runs && sight.sequel < Sequel::Move,
        };
        if sight.length == 0 || is_in_name && !is_glued {
            if read_stray(reader, &sight) || is_glued {
                reader.refuse(Cause::NotAMove);
            }
            is_glued = false;
            continue;
        }
        if core::mem::take(&mut reader.record.has_stray) {
            reader.refuse(Cause::NotAMove);
        }
        reader.blame(sight.length);
        reader.tell_of_move();
        reader.skip(sight.length);
        is_glued = sight.sequel == Sequel::Run;
        reader.record.runs |= is_glued;
        reader.row.moves = reader.row.moves.saturating_add(1);
        if reader.sitting.progress() == Progress::Over {
            reader.row.has_title = !is_glued;
            return None;
        }
    }
    Some(())
}
