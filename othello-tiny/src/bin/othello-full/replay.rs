//! `--replay`: how each game in a file ends.

use crate::line::Line;
use crate::records::{self, Event, Listener, Progress};
use crate::refusal::{Cause, Culprit};
use crate::screen::Screen;
use othello_tiny::full::Game;
use tiny_runtime::sys::Name;
use tiny_runtime::{put, warn};

/// Does what a record says, and gives the cause if that cannot be done.
pub fn follow(game: &mut Game, event: Event) -> Result<(), Cause> {
    match event {
        Event::Move(square) => Ok(game.play(square)?),
        Event::Pass => Ok(game.confirm_pass()?),
        Event::Turn(colour) if colour != game.now().turn && !game.has_unconfirmed_pass() => {
            Err(Cause::WrongColour)
        }
        Event::Fault(cause) => Err(cause),
        _ => Ok(()),
    }
}

pub fn progress(game: &Game, is_refused: bool) -> Progress {
    match game.moves() {
        _ if is_refused => Progress::Refused,
        _ if game.is_over() => Progress::Over,
        [] => Progress::Fresh,
        _ => Progress::Playing,
    }
}

struct Replay<'a, 'b> {
    screen: &'a mut Screen<'b>,
    game: &'a mut Game,
    /// How many games have been shown or refused.
    games: u32,
    is_refused: bool,
    status: u8,
}

pub fn run(screen: &mut Screen, game: &mut Game, file: Option<Name>) -> ! {
    if let Some(path) = file
        && screen.console.read_from(path).is_err()
    {
        warn!(screen.console, path, ": cannot be opened");
        screen.console.exit(1);
    }
    let mut replay = Replay { screen, game, games: 0, is_refused: false, status: 0 };
    records::read(&mut replay);
    let nothing = &Culprit::NONE;
    replay.hear(Event::Start, nothing);
    if replay.games == 0 {
        replay.hear(Event::Fault(Cause::NoGame), nothing);
    }
    replay.screen.console.exit(replay.status)
}

impl Listener for Replay<'_, '_> {
    fn extend(&mut self, line: &mut Line) {
        line.push(self.screen.console.character());
    }

    fn hear(&mut self, event: Event, culprit: &Culprit) -> Progress {
        if matches!(event, Event::Start | Event::Opening) {
            self.end_game();
        } else if !self.is_refused
            && let Err(cause) = follow(self.game, event)
        {
            self.refuse(cause, culprit);
        }
        progress(self.game, self.is_refused)
    }
}

impl Replay<'_, '_> {
    fn end_game(&mut self) {
        if !core::mem::take(&mut self.is_refused) && self.game.last().is_some() {
            self.games += 1;
            self.screen.board(self.game);
        }
        self.game.rewind(0);
    }

    fn refuse(&mut self, cause: Cause, culprit: &Culprit) {
        (self.games, self.is_refused, self.status) = (self.games + 1, true, 1);
        let console = &mut *self.screen.console;
        console.begin_warning();
        if cause != Cause::NoGame || self.games > 1 {
            put!(console, "Game ", self.games);
            if !cause.is_of_a_record() {
                put!(console, ", move ", self.game.moves().len() as u32 + 1, ", ", culprit);
            }
            put!(console, ": ");
        }
        self.screen.say(cause.text());
        self.screen.console.end_warning();
    }
}
