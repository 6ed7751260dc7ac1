//! What the reader knows, and how it gets text and tells of what it finds.

use super::words::{Opening, closes_a_bracket, first_move, is_our_game, is_tag, opening};
use crate::line::Line;
use crate::refusal::{Cause, Culprit};
use othello_tiny::full::{Colour, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    /// Tags, GGF or a position start a game.
    Start,
    /// A line of moves looks like the start of a game.
    Opening,
    /// A line starts with something other than moves.
    Title,
    /// With no square it is a pass. Only GGF names the colour.
    Move(Option<Square>, Option<Colour>),
    Fault(Cause),
}

/// How the game at hand stands, which is all that the reader knows of the rules.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Fresh,
    Over,
    Playing,
    Refused,
}

pub trait Listener {
    /// Waits for a character or a key, and changes the line by it.
    fn extend(&mut self, line: &mut Line);

    fn hear(&mut self, event: Event, culprit: &Culprit);

    fn progress(&self) -> Progress;

    /// Is shown the start of each line, and says whether it has dealt with all of it.
    fn takes(&mut self, _: &Line) -> bool {
        false
    }

    /// Whether a person has stopped typing, so that no bracket should stay open.
    fn pauses(&mut self) -> bool {
        false
    }
}

/// What is known of the game at hand.
#[derive(Default)]
pub struct Record {
    pub has_moves: bool,
    pub has_tags: bool,
    /// A word that is no move has come since the last move.
    pub has_stray: bool,
    /// Its move numbers have no dots, so a number is no stray.
    pub has_bare_numbers: bool,
    /// Its last line with moves has them run together.
    pub runs: bool,
    /// Any further move belongs to another game.
    pub is_closed: bool,
    /// A bit for each square that it has named.
    pub squares: u64,
}

/// What is known of the line at hand.
#[derive(Default)]
pub struct Row {
    pub moves: u8,
    /// A word that is no move has come.
    pub has_title: bool,
    pub has_bare_number: bool,
    pub has_dotted_number: bool,
    /// A label, or the number 1, stands just before this point.
    pub is_labelled: bool,
}

pub struct Reader<'a> {
    pub listener: &'a mut dyn Listener,
    pub line: &'a mut Line,
    pub record: Record,
    pub row: Row,
    /// How many moves the line before had.
    pub moves_above: u8,
    pub follows_blank: bool,
    /// The last move, or the first stray since.
    pub culprit: Culprit,
}

impl Reader<'_> {
    pub fn fill(&mut self) {
        while !self.line.is_ready() {
            self.listener.extend(self.line);
        }
    }

    /// It never waits for another line.
    pub fn skip(&mut self, count: u8) {
        for _ in 0..count {
            self.line.shift();
        }
        if self.line.previous != b'\n' {
            self.fill();
        }
    }

    pub fn skip_to_line_end(&mut self) {
        while self.line.at(0) != b'\n' {
            self.skip(1);
        }
    }

    /// Says whether the listener has dealt with the line, which must be at its start.
    pub fn offer_line(&mut self) -> bool {
        let is_taken = self.line.at(0) != b'\n' && self.listener.takes(self.line);
        if is_taken {
            self.record.has_stray = false;
            self.skip_to_line_end();
        }
        is_taken
    }

    pub fn tell(&mut self, event: Event) {
        self.listener.hear(event, &self.culprit);
    }

    pub fn refuse(&mut self, cause: Cause) {
        self.tell(Event::Fault(cause));
    }

    pub fn blame(&mut self, length: u8) {
        self.culprit = Culprit::new(self.line, length);
    }

    pub fn start(&mut self, event: Event) {
        self.record = Record::default();
        self.tell(event);
    }

    pub fn is_playing(&self) -> bool {
        let progress = self.listener.progress();
        matches!(progress, Progress::Playing | Progress::Refused) && !self.record.is_closed
    }

    /// Whether what stands here, unless it opens a game, is likely more of the one at hand.
    pub fn is_amid_a_game(&self) -> bool {
        self.is_playing() && (self.row.moves > 0 || !self.record.runs)
    }

    /// Whether the move at a place likely starts a game, where the one before has no proper end.
    pub fn looks_new(&self, place: u8) -> bool {
        let (record, is_set_off) = (&self.record, self.follows_blank);
        match opening(self.line, place) {
            Opening::No => false,
            Opening::Possible => record.has_moves && (is_set_off || record.runs),
            Opening::Likely => is_set_off || !record.has_tags,
        }
    }

    /// Reads a character inside brackets, where lines may end. Gives none, after a refusal, if
    /// the input ends or another game starts. So an open bracket costs only its own game.
    pub fn next_in_brackets(&mut self) -> Option<u8> {
        let character = self.line.at(0);
        let mut breaks_off = self.line.has(0, "(;gm[") && is_our_game(self.line, 5);
        if !breaks_off {
            self.skip(1);
        }
        if character == b'\n' {
            breaks_off = self.line.is_last || self.listener.pauses() || {
                self.fill();
                let is_list =
                    !closes_a_bracket(self.line, 0) && self.looks_new(first_move(self.line));
                self.follows_blank = self.line.at(0) == b'\n';
                is_list || is_tag(self.line)
            };
        }
        if character == b'\n' && !breaks_off && self.listener.progress() == Progress::Refused {
            return (!self.offer_line()).then_some(character);
        } else if breaks_off {
            self.refuse(Cause::Unclosed);
            self.record.is_closed = true;
        }
        (!breaks_off).then_some(character)
    }

    /// Refuses another format, and passes over it.
    pub fn skip_foreign(&mut self) -> Option<()> {
        self.refuse(Cause::NoGame);
        loop {
            self.next_in_brackets()?;
        }
    }

    /// Reads the 64 squares and the side to move, as far as they are the standard start's.
    pub fn read_standard_start(&mut self, may_wrap: bool) -> Option<bool> {
        let mut place = 0;
        while place <= 64 {
            match (place, self.line.at(0).to_ascii_lowercase()) {
                (_, b'\n') if !may_wrap => return Some(false),
                (_, b' ' | b'\t' | b'\n') => {}
                (27 | 36, b'o') | (28 | 35 | 64, b'x' | b'*' | b'b') => place += 1,
                (..27 | 29..35 | 37..64, b'-' | b'.') => place += 1,
                _ => return Some(false),
            }
            self.next_in_brackets()?;
        }
        Some(true)
    }
}
