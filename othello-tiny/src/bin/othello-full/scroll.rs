//! Play through a pipe, or with `--plain`: lines come in, and text scrolls.

use crate::line::Line;
use crate::refusal::{Cause, Culprit};
use crate::screen::{KEYS, Screen};
use crate::sitting::{Front, News};
use othello_tiny::full::Game;

/// In a narrower window, the help has shorter lines.
pub const HELP_COLUMNS: u16 = 61;
/// After the game, so many characters that already wait are searched for more moves.
const AFTERMATH: u32 = 1 << 16;

pub struct Scroll<'a, 'b> {
    screen: &'a mut Screen<'b>,
    /// Once the last board has been shown, how much has been read since.
    searched: Option<u32>,
}

impl<'a, 'b> Scroll<'a, 'b> {
    pub fn new(screen: &'a mut Screen<'b>) -> Self {
        screen.say(KEYS);
        screen.legend();
        Self { screen, searched: None }
    }
}

impl Front for Scroll<'_, '_> {
    fn extend(&mut self, _: &Game, line: &mut Line) {
        let console = &mut *self.screen.console;
        if let Some(count) = &mut self.searched {
            *count += 1;
            if *count > AFTERMATH || console.is_quiet_for(0) {
                return line.push(None);
            }
        }
        line.push(console.character());
    }

    fn show(&mut self, game: &Game, news: News, culprit: &Culprit) {
        let (screen, has_ended) = (&mut *self.screen, self.searched.is_some());
        screen.console.flush();
        match news {
            News::Refused(cause) if has_ended && cause != Cause::MoreMoves => return,
            News::Refused(cause) => {
                screen.console.begin_warning();
                screen.news(game, news, culprit);
                if !cause.is_of_a_record() {
                    screen.say(". Type the column and row of a *, or help.");
                }
                screen.console.end_warning();
            }
            _ if has_ended => {}
            News::Quit | News::Thinking | News::Waiting => {}
            _ => {
                screen.is_narrow = screen.console.window().columns < HELP_COLUMNS;
                screen.news(game, news, culprit);
                screen.is_narrow = false;
            }
        }
        if has_ended || matches!(news, News::Quit) {
            screen.console.exit(0);
        } else if matches!(news, News::Waiting | News::Help) {
            screen.board(game);
            self.searched = game.is_over().then_some(0);
        }
    }
}
