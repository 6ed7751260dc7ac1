//! A game in play: turns, commands and refusals. It knows nothing of the screen.

use crate::line::Line;
use crate::records::{self, Event, Listener, Progress};
use crate::refusal::{Cause, Culprit};
use crate::replay::{follow, progress};
use crate::request::Request;
use othello_tiny::full::search::choose;
use othello_tiny::full::{Colour, Game, Square};
use tiny_runtime::Lcg;
use tiny_runtime::console::Command;

const HINT_LEVEL: u32 = 5;

#[derive(Clone, Copy)]
pub enum News {
    Played,
    /// The computer is about to move.
    Thinking,
    /// A person is to move, or the game is over.
    Waiting,
    Hint(Square),
    Help,
    Moves,
    Refused(Cause),
    /// The front ends the program.
    Quit,
}

/// Where input comes from and the game is shown.
pub trait Front {
    /// Waits for a character or a key, and changes the line by it.
    fn extend(&mut self, game: &Game, line: &mut Line);

    fn show(&mut self, game: &Game, news: News, culprit: &Culprit);

    /// Whether a person has stopped typing.
    fn pauses(&mut self) -> bool {
        false
    }
}

/// How much input a refusal drops.
#[derive(Clone, Copy, PartialEq)]
enum Dropping {
    Nothing,
    Line,
    /// All until a line that is just a legal move or a command.
    Record,
}

struct Sitting<'a> {
    front: &'a mut dyn Front,
    game: &'a mut Game,
    /// With none, two people play, and may type records.
    computer: Option<Colour>,
    level: u32,
    random: Lcg,
    dropping: Dropping,
}

pub fn run(
    front: &mut dyn Front,
    game: &mut Game,
    computer: Option<Colour>,
    level: u32,
    random: Lcg,
) {
    let dropping = Dropping::Nothing;
    let mut sitting = Sitting { front, game, computer, level, random, dropping };
    sitting.go_on();
    records::read(&mut sitting);
}

impl Listener for Sitting<'_> {
    fn extend(&mut self, line: &mut Line) {
        self.front.extend(self.game, line);
    }

    fn hear(&mut self, event: Event, culprit: &Culprit) -> Progress {
        let outcome = match event {
            Event::Start if self.game.last().is_none() => {
                self.dropping = Dropping::Nothing;
                Ok(())
            }
            _ if self.dropping != Dropping::Nothing => Ok(()),
            Event::Start => Err(Cause::MoreMoves),
            Event::Opening if self.game.is_over() => Err(Cause::MoreMoves),
            Event::Title => Err(Cause::NotAMove),
            Event::Move(square) => self.play(square),
            _ => follow(self.game, event),
        };
        if let Err(cause) = outcome {
            self.dropping = if cause.is_of_a_record() { Dropping::Record } else { Dropping::Line };
            self.front.show(self.game, News::Refused(cause), culprit);
        }
        progress(self.game, self.dropping == Dropping::Record)
    }

    fn take(&mut self, line: &Line) -> Option<Progress> {
        let request = Request::parse(line);
        if self.dropping == Dropping::Line {
            self.dropping = Dropping::Nothing;
        }
        if line.at(0) == b'\n' || matches!(request, Request::Other) && self.computer.is_none() {
            return None;
        }
        match self.obey(request) {
            Ok(()) => self.dropping = Dropping::Nothing,
            Err(_) if self.dropping == Dropping::Record => {}
            Err(cause) => self.show(News::Refused(cause)),
        }
        Some(progress(self.game, self.dropping == Dropping::Record))
    }

    fn pauses(&mut self) -> bool {
        self.front.pauses()
    }
}

impl Sitting<'_> {
    fn show(&mut self, news: News) {
        self.front.show(self.game, news, &Culprit::NONE);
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
        let mut count = self.game.moves().len() as u8;
        if count <= u8::from(self.computer == Some(Colour::Black)) {
            return Err(Cause::NothingToUndo);
        }
        loop {
            count -= 1;
            self.game.rewind(count);
            if !self.is_computers_turn() {
                self.go_on();
                return Ok(());
            }
        }
    }
}
