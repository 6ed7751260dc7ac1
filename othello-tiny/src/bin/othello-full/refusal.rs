//! Why a move, a command or a record is refused.

use crate::line::Line;
use othello_tiny::full::Illegal;
use tiny_runtime::console::{Console, Printable, Quoted};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Cause {
    Occupied,
    FlipsNothing,
    NoPassIsDue,
    NotAMove,
    OffTheBoard,
    NothingToUndo,
    WrongColour,
    Damaged,
    // From here on, they are about a whole record.
    Unclosed,
    OtherStart,
    OtherRules,
    MoreMoves,
    NoGame,
}

impl Cause {
    pub fn text(self) -> &'static str {
        match self {
            Self::Occupied => "That is occupied",
            Self::FlipsNothing => "That flips nothing",
            Self::NoPassIsDue => "No pass is due",
            Self::NotAMove => "Not a move",
            Self::OffTheBoard => "Off the board",
            Self::NothingToUndo => "Nothing to undo",
            Self::WrongColour => "Wrong colour",
            Self::Damaged => "Damaged or cut-off GGF",
            Self::Unclosed => "Incomplete: unclosed bracket",
            Self::OtherStart => "Not the standard 8x8 start",
            Self::OtherRules => "Not the standard rules",
            Self::MoreMoves => "More moves: use --replay",
            Self::NoGame => "No game: use moves (f5d6),\tPGN or GGF",
        }
    }

    pub fn is_of_a_record(self) -> bool {
        self >= Self::Unclosed
    }
}

impl From<Illegal> for Cause {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::Occupied => Self::Occupied,
            Illegal::FlipsNothing => Self::FlipsNothing,
            Illegal::NoPassIsDue => Self::NoPassIsDue,
        }
    }
}

/// The start of the word that a message names.
#[derive(Clone, Copy, Default)]
pub struct Culprit {
    text: [u8; 15],
    pub length: u8,
}

impl Culprit {
    pub fn new(line: &Line, length: u8) -> Self {
        Self { text: *line.text.first_chunk().expect("a line holds more"), length }
    }
}

impl Printable for &Culprit {
    fn print(self, console: &mut Console) {
        Quoted(self.text.get(..self.length.into()).unwrap_or(&self.text)).print(console);
    }
}
