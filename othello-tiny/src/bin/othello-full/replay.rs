//! `--replay`: only the last board of each game is shown, and refusals say where they are.

use crate::refusal::Cause;
use crate::screen::{News, Screen};
use othello_tiny::full::Game;
use tiny_runtime::put;

#[derive(Default)]
pub struct Replay {
    /// How many games have been shown or refused.
    games: u32,
    status: u8,
}

impl Replay {
    pub fn show(&mut self, screen: &mut Screen, game: &Game, news: News) {
        match news {
            News::Ended => {
                self.games += 1;
                screen.board(game);
            }
            News::Refused(cause) => self.refuse(screen, game, cause),
            News::Quit => {
                if self.games == 0 {
                    self.refuse(screen, game, Cause::NoGame);
                }
                screen.console.exit(self.status);
            }
            _ => {}
        }
    }

    fn refuse(&mut self, screen: &mut Screen, game: &Game, cause: Cause) {
        (self.games, self.status) = (self.games + 1, 1);
        let console = &mut *screen.console;
        console.begin_warning();
        if cause != Cause::NoGame || self.games > 1 {
            put!(console, "Game ", self.games);
            if !cause.is_of_a_record() {
                put!(console, ", move ", u32::from(game.count()) + 1, ", ", &screen.culprit);
            }
            put!(console, ": ");
        }
        screen.say(cause.text());
        screen.console.end_warning();
    }
}
