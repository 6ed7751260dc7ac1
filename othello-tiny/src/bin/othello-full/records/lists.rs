//! Lists of moves: which words are moves, names or slips, and where a game starts.
//!
//! A word that is no move is a stray. If a new game comes next, it was a name or a title. If
//! more of the same game does, it was a slip. So was one that looks like a mistyped move.

use super::marks::{find_word, read_stray};
use super::reader::{Event, Listener, Progress, Reader};
use super::words::*;
use crate::line::Line;
use crate::refusal::Cause;

/// Reads all the input.
pub fn read(listener: &mut dyn Listener) {
    let line = &mut Line::new();
    let (record, row, moves_above, follows_blank, culprit) = Default::default();
    let reader = &mut Reader { listener, line, record, row, moves_above, follows_blank, culprit };
    while !(reader.line.is_last && reader.line.unread().is_empty()) {
        reader.fill();
        let is_blank = reader.line.previous == b'\n' && reader.line.at(0) == b'\n';
        if reader.line.previous == b'\n' {
            reader.moves_above = core::mem::take(&mut reader.row).moves;
            reader.offer_line();
        }
        if read_title(reader).is_some() {
            let is_refused = reader.listener.progress() == Progress::Refused;
            let record = &mut reader.record;
            record.is_closed |= is_blank && is_refused && (record.has_moves || !record.has_tags);
            reader.follows_blank = is_blank;
            reader.skip(1);
        }
    }
}

/// Reads the words up to a line's first move, and then the moves. Gives none if a game ends
/// before the line does.
fn read_title(reader: &mut Reader) -> Option<()> {
    let mut has_slip = false;
    while find_word(reader)? {
        let line = &*reader.line;
        let is_a_move = move_length(line, 0) > 0;
        if is_a_move && is_played(reader) {
            let opening = opening(line, 0);
            reader.row.is_labelled &= !has_slip || opening == Opening::Likely;
            let follows_title = reader.row.has_title && reader.row.moves == 0;
            if follows_title {
                reader.tell(Event::Title);
            }
            if starts_a_game(reader) {
                reader.start(Event::Opening);
            }
            let (record, row) = (&mut reader.record, &reader.row);
            if !record.has_moves {
                record.has_bare_numbers = row.has_bare_number;
                record.has_stray = follows_title && !row.is_labelled && opening == Opening::No;
            }
            return read_moves(reader);
        }
        let is_near = reader.is_amid_a_game() && !reader.follows_blank && !reader.row.has_title;
        let length = word_end(line, 0).max(1);
        if !is_a_move && hides_moves(line)
            || is_near && is_near_a_move(line) && line.at(length) != b':'
        {
            has_slip = true;
            reader.blame(length);
        }
        read_stray(reader, length);
    }
    if has_slip {
        if !reader.is_amid_a_game() {
            reader.start(Event::Opening);
        }
        reader.record.has_moves = true;
        reader.refuse(Cause::NotAMove);
    } else if reader.row.moves == 0
        && (reader.row.has_title || reader.row.has_bare_number && !reader.record.has_tags)
    {
        reader.tell(Event::Title);
    }
    Some(())
}

/// Whether a line's first square or pass is meant as one, and is not part of a title.
fn is_played(reader: &Reader) -> bool {
    let (line, row) = (&*reader.line, &reader.row);
    let (sequel_here, next) = (sequel(line, 0), next_word(line, 2));
    let is_due = reader.is_amid_a_game();
    let opens = opening(line, 0) != Opening::No;
    match sequel_here {
        Sequel::Run => opens || square(line, 0).is_some() || !row.has_title && reader.is_playing(),
        // In `G1: f5d6`, it is a label.
        Sequel::Move => {
            opening(line, next) != Opening::Likely
                || sequel(line, next) != Sequel::Run && line.at(2) != b':'
        }
        _ if square(line, 0).is_none() => sequel_here != Sequel::Name && !row.has_title && is_due,
        Sequel::Nothing => !row.has_title || is_due || row.is_labelled && opens,
        Sequel::Name => !row.has_title && (is_due || opens),
    }
}

fn starts_a_game(reader: &Reader) -> bool {
    let (line, record, row) = (&*reader.line, &reader.record, &reader.row);
    let progress = reader.listener.progress();
    let is_refused = progress == Progress::Refused;
    if !record.has_moves && !record.is_closed && progress != Progress::Over {
        // These moves belong to the tags or the position before them.
        return false;
    }
    let runs = sequel(line, 0) == Sequel::Run || line.previous == b'+';
    // No game has a square twice, so this finds one whose first move is wrong.
    let repeats = square(line, next_word(line, 2))
        .is_some_and(|next| record.squares >> next.index() & 1 == 1);
    !reader.is_playing()
        || opening(line, 0) != Opening::No && (runs || record.runs || row.is_labelled)
        || repeats && (is_refused || record.runs || row.has_title)
        || is_refused && !row.has_dotted_number && reader.looks_new(0)
}

/// Reads a game's moves on this line.
fn read_moves(reader: &mut Reader) -> Option<()> {
    (reader.record.has_moves, reader.record.runs) = (true, reader.line.previous == b'+');
    reader.row.has_title = false;
    let mut is_glued = false;
    while is_glued || find_word(reader)? {
        let line = &*reader.line;
        let (length, square, sequel) = (move_length(line, 0), square(line, 0), sequel(line, 0));
        // `f5d6 Tiger, c4 line` and `f5 d6 -- Cow` have two moves.
        let is_in_name = match square {
            Some(_) => reader.row.has_title && reader.record.runs && sequel < Sequel::Move,
            None => reader.row.has_title || sequel == Sequel::Name,
        };
        if length > 0 && (is_glued || !is_in_name) {
            if core::mem::take(&mut reader.record.has_stray) {
                reader.refuse(Cause::NotAMove);
            }
            reader.blame(length);
            reader.tell(Event::Move(square, None));
            reader.record.squares |= square.map_or(0, |square| 1 << square.index());
            reader.row.moves = reader.row.moves.saturating_add(1);
            reader.skip(length);
            is_glued = sequel == Sequel::Run;
            reader.record.runs |= is_glued;
            if reader.listener.progress() == Progress::Over {
                reader.row.has_title = !is_glued;
                return None;
            }
        } else {
            let length = word_end(line, 0).max(1);
            if is_glued || hides_moves(line) || !reader.row.has_title && is_near_a_move(line) {
                reader.blame(length);
                reader.refuse(Cause::NotAMove);
            }
            read_stray(reader, length);
            is_glued = false;
        }
    }
    Some(())
}
