//! A game in play: turns, commands and refusals. It knows nothing of the screen.

use crate::front::Front;
use crate::line::Line;
use crate::options::Options;
use crate::refusal::{Cause, Culprit};
use crate::request::Request;
use crate::screen::News;
use othello_tiny::full::search::choose;
use othello_tiny::full::{Colour, Game, Square};
use tiny_runtime::Lcg;
use tiny_runtime::console::Command;

const HINT_LEVEL: u32 = 5;

/// What the reader of records finds.
#[derive(Clone, Copy)]
pub enum Event {
    /// Tags, GGF or a position start a game.
    Start,
    /// A line of moves looks like the start of a game.
    Opening,
    /// A line starts with something other than moves.
    Title,
    Move(Square),
    Pass,
    /// GGF says whose move comes next.
    Turn(Colour),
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

/// How much input a refusal drops.
#[derive(Clone, Copy, PartialEq)]
enum Dropping {
    Nothing,
    Line,
    /// All until a line that is just a legal move or a command.
    Record,
}

pub struct Sitting<'a> {
    pub front: Front<'a>,
    game: &'a mut Game,
    /// With none, two people play, and may type records.
    computer: Option<Colour>,
    level: u32,
    random: Lcg,
    dropping: Dropping,
}

impl<'a> Sitting<'a> {
    pub fn begin(front: Front<'a>, game: &'a mut Game, options: &Options, random: Lcg) -> Self {
        let (computer, level) = (options.computer, options.level);
        let dropping = Dropping::Nothing;
        let mut sitting = Self { front, game, computer, level, random, dropping };
        sitting.go_on();
        sitting
    }

    /// Input has ended.
    pub fn finish(&mut self) {
        self.end_replayed_game();
        self.show(News::Quit);
    }

    fn end_replayed_game(&mut self) {
        if matches!(self.progress(), Progress::Playing | Progress::Over) {
            self.show(News::Ended);
        }
        self.game.rewind(0);
        self.dropping = Dropping::Nothing;
    }

    pub fn extend(&mut self, line: &mut Line) {
        self.front.extend(self.game, line);
    }

    /// Does what a record says. `culprit` is the word that a refusal would name.
    pub fn hear(&mut self, event: Event, culprit: &Culprit) {
        let outcome = match event {
            Event::Start | Event::Opening if self.front.is_replay() => {
                self.end_replayed_game();
                Ok(())
            }
            Event::Start if self.game.last().is_none() => {
                self.dropping = Dropping::Nothing;
                Ok(())
            }
            _ if self.dropping != Dropping::Nothing => Ok(()),
            Event::Start => Err(Cause::MoreMoves),
            Event::Opening if self.game.is_over() => Err(Cause::MoreMoves),
            Event::Title if !self.front.is_replay() => Err(Cause::NotAMove),
            Event::Move(square) => self.play(square),
            Event::Pass => self.game.confirm_pass().map_err(Cause::from),
            Event::Turn(colour)
                if colour != self.game.now().turn && !self.game.has_unconfirmed_pass() =>
            {
                Err(Cause::WrongColour)
            }
            Event::Fault(cause) => Err(cause),
            _ => Ok(()),
        };
        if let Err(cause) = outcome {
            self.dropping = if cause.is_of_a_record() || self.front.is_replay() {
                Dropping::Record
            } else {
                Dropping::Line
            };
            self.front.screen.culprit = *culprit;
            self.show(News::Refused(cause));
        }
    }

    /// Is shown the start of each line, and says whether it has dealt with all of it.
    pub fn take(&mut self, line: &Line) -> bool {
        let request = Request::parse(line);
        if self.dropping == Dropping::Line {
            self.dropping = Dropping::Nothing;
        }
        if self.front.is_replay()
            || line.at(0) == b'\n'
            || matches!(request, Request::Other) && self.computer.is_none()
        {
            return false;
        }
        self.front.screen.culprit.length = 0;
        match self.obey(request) {
            Ok(()) => self.dropping = Dropping::Nothing,
            Err(_) if self.dropping == Dropping::Record => {}
            Err(cause) => self.show(News::Refused(cause)),
        }
        true
    }

    fn show(&mut self, news: News) {
        self.front.show(self.game, news);
    }

    pub fn progress(&self) -> Progress {
        match self.game.last() {
            _ if self.dropping == Dropping::Record => Progress::Refused,
            _ if self.game.is_over() => Progress::Over,
            None => Progress::Fresh,
            _ => Progress::Playing,
        }
    }

    fn is_computers_turn(&self) -> bool {
        !self.game.is_over() && self.computer == Some(self.game.now().turn)
    }

    fn play(&mut self, square: Square) -> Result<(), Cause> {
        if self.game.is_over() && self.computer.is_none() {
            return Err(Cause::MoreMoves);
        }
        self.game.play(square)?;
        self.show(News::Played);
        self.go_on();
        Ok(())
    }

    /// Plays the computer's moves, up to a person's turn.
    fn go_on(&mut self) {
        while self.is_computers_turn() {
            self.show(News::Thinking);
            let square = choose(self.game.now(), self.level, &mut self.random);
            self.game.play(square.expect("it has a move")).expect("it chose a legal one");
            self.show(News::Played);
        }
        self.show(News::Waiting);
    }

    fn obey(&mut self, request: Request) -> Result<(), Cause> {
        let is_over = self.game.is_over();
        match request {
            Request::Move(square) => self.play(square)?,
            Request::Common(Command::Hint) => {
                // With a copy of the generator, the computer's own choices stay as they were.
                let square = choose(self.game.now(), HINT_LEVEL, &mut { self.random });
                self.show(News::Hint(square.ok_or(Cause::NotAMove)?));
            }
            Request::Common(Command::Undo) => self.undo()?,
            Request::Common(Command::Help) => self.show(News::Help),
            Request::Common(Command::Quit) => self.show(News::Quit),
            Request::Moves => self.show(News::Moves),
            Request::No if is_over => self.show(News::Quit),
            Request::Yes if is_over => {
                self.game.rewind(0);
                self.go_on();
            }
            Request::OffTheBoard => return Err(Cause::OffTheBoard),
            Request::Yes | Request::No | Request::Other => return Err(Cause::NotAMove),
        }
        Ok(())
    }

    /// Goes back to a person's last turn. Only the first move can come before there was one.
    fn undo(&mut self) -> Result<(), Cause> {
        if self.game.count() <= u8::from(self.computer == Some(Colour::Black)) {
            return Err(Cause::NothingToUndo);
        }
        self.game.rewind(self.game.count() - 1);
        while self.is_computers_turn() {
            self.game.rewind(self.game.count() - 1);
        }
        self.go_on();
        Ok(())
    }
}
