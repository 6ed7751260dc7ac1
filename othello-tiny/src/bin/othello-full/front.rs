//! Where input comes from and a game is shown.

use crate::line::Line;
use crate::replay::Replay;
use crate::screen::{News, Screen};
use crate::scroll::Scroll;
use crate::terminal::{PAUSE_MILLISECONDS, Terminal};
use othello_tiny::full::Game;

pub enum Mode {
    Replay(Replay),
    Scroll(Scroll),
    Terminal(Terminal),
}

pub struct Front<'a> {
    pub screen: Screen<'a>,
    pub mode: Mode,
}

impl Front<'_> {
    /// Waits for a character or a key, and changes the line by it.
    pub fn extend(&mut self, game: &Game, line: &mut Line) {
        let screen = &mut self.screen;
        let is_done = match &mut self.mode {
            Mode::Terminal(terminal) => return terminal.extend(screen, game, line),
            Mode::Scroll(scroll) => scroll.is_done(screen),
            Mode::Replay(_) => false,
        };
        let character = if is_done { None } else { screen.console.character() };
        line.is_last = character.is_none();
        line.push(character.unwrap_or(b'\r'));
    }

    pub fn show(&mut self, game: &Game, news: News) {
        let screen = &mut self.screen;
        match &mut self.mode {
            Mode::Replay(replay) => replay.show(screen, game, news),
            Mode::Scroll(scroll) => scroll.show(screen, game, news),
            Mode::Terminal(terminal) => terminal.show(screen, game, news),
        }
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.mode, Mode::Replay(_))
    }

    /// Whether a person has stopped typing.
    pub fn pauses(&mut self) -> bool {
        matches!(self.mode, Mode::Terminal(_))
            && self.screen.console.is_quiet_for(PAUSE_MILLISECONDS)
    }
}
