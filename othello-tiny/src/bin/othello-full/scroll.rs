//! Play through a pipe, or with `--plain`: lines come in, and text scrolls.

use crate::refusal::Cause;
use crate::screen::{KEYS, News, Screen};
use othello_tiny::full::Game;

/// In a narrower window, the help has shorter lines.
pub const HELP_COLUMNS: u16 = 61;
/// After the game, so many characters that already wait are searched for more moves.
const AFTERMATH: u32 = 1 << 16;

pub struct Scroll {
    /// Once the last board has been shown, how much has been read since.
    searched: Option<u32>,
}

impl Scroll {
    pub fn new(screen: &mut Screen) -> Self {
        screen.say(KEYS);
        screen.legend();
        Self { searched: None }
    }

    /// Whether to read no more. After the game, it waits for nothing.
    pub fn is_done(&mut self, screen: &mut Screen) -> bool {
        let Some(count) = &mut self.searched else { return false };
        *count += 1;
        *count > AFTERMATH || screen.console.is_quiet_for(0)
    }

    pub fn show(&mut self, screen: &mut Screen, game: &Game, news: News) {
        let has_ended = self.searched.is_some();
        screen.console.flush();
        if let News::Refused(cause) = news {
            if has_ended && cause != Cause::MoreMoves {
                return;
            }
            screen.console.begin_warning();
            screen.news(game, news);
            if !cause.is_of_a_record() {
                screen.say(". Type the column and row of a *, or help.");
            }
            screen.console.end_warning();
        }
        if has_ended || matches!(news, News::Quit | News::Ended) {
            screen.console.exit(0);
        }
        if matches!(news, News::Played | News::Hint(_) | News::Help | News::Moves) {
            screen.is_narrow = screen.console.window().columns < HELP_COLUMNS;
            screen.news(game, news);
            screen.is_narrow = false;
        }
        if matches!(news, News::Waiting | News::Help) {
            screen.board(game);
            self.searched = game.is_over().then_some(0);
        }
    }
}
