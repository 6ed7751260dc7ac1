//! What the reader knows, and how it gets text and tells of what it finds.

use super::words::{Squares, square};
use crate::line::Line;
use crate::refusal::{Cause, Culprit};
use crate::sitting::{Event, Progress, Sitting};
use othello_tiny::full::Square;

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
    /// Those that it has named, played or not.
    pub squares: Squares,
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
    pub sitting: Sitting<'a>,
    pub record: Record,
    pub row: Row,
    /// How many moves the line before had.
    pub moves_above: u8,
    pub follows_blank: bool,
    /// The last move, or the first stray since.
    pub culprit: Culprit,
    pub line: Line,
}

impl<'a> Reader<'a> {
    pub fn new(sitting: Sitting<'a>) -> Self {
        let (record, row, moves_above, follows_blank, culprit) = Default::default();
        Self { sitting, line: Line::new(), record, row, moves_above, follows_blank, culprit }
    }

    pub fn fill(&mut self) {
        while !self.line.is_ready() {
            self.sitting.extend(&mut self.line);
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

    /// Says whether the sitting has dealt with the line, which must be at its start.
    pub fn offer_line(&mut self) -> bool {
        if !self.sitting.take(&self.line) {
            return false;
        }
        self.record.has_stray = false;
        self.skip_to_line_end();
        true
    }

    pub fn tell(&mut self, event: Event) {
        self.sitting.hear(event, &self.culprit);
    }

    /// The text must start with a move or a pass.
    pub fn tell_of_move(&mut self) {
        let square = square(&self.line, 0);
        self.record.squares |= square;
        self.tell(match square {
            0 => Event::Pass,
            _ => Event::Move(Square::nth(square.trailing_zeros() as u8)),
        });
    }

    pub fn refuse(&mut self, cause: Cause) {
        self.tell(Event::Fault(cause));
    }

    pub fn blame(&mut self, length: u8) {
        self.culprit = Culprit::new(&self.line, length);
    }

    pub fn start(&mut self, event: Event) {
        self.record = Record::default();
        self.tell(event);
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.sitting.progress(), Progress::Playing | Progress::Refused)
            && !self.record.is_closed
    }

    /// Whether what stands here, unless it opens a game, is likely more of the one at hand.
    pub fn is_amid_a_game(&self) -> bool {
        self.is_playing() && (self.row.moves > 0 || !self.record.runs)
    }
}
