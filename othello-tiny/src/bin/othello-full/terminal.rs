//! Play on a terminal: keys and clicks, and what stands around the board in each size of window.

use crate::line::Line;
use crate::refusal::{Cause, Culprit};
use crate::screen::{KEYS, Screen, Size};
use crate::scroll::HELP_COLUMNS;
use crate::sitting::{Front, News};
use othello_tiny::full::{Colour, Game, Square};
use tiny_runtime::console::{Colours, Direction, Key, Quoted, Window, is_utf8};
use tiny_runtime::put;

/// How long a picture stays before the computer moves, unless a key comes.
const PAUSE_MILLISECONDS: u16 = 500;
/// The window that has room for lines between the squares.
const LARGE: Window = Window { columns: 74, rows: 23 };
/// With fewer columns, the status takes two lines.
const STATUS_COLUMNS: u16 = 34;

pub struct Terminal<'a, 'b> {
    screen: &'a mut Screen<'b>,
    /// The answer to the last command, and `Waiting` if there is none.
    note: News,
    culprit: Culprit,
    /// The person who had to pass before the computer's last move.
    passer: Option<Colour>,
    cursor: Square,
    /// The cursor shows only straight after an arrow, so that a stray Enter plays nothing.
    is_aiming: bool,
    board_shows: bool,
}

impl Front for Terminal<'_, '_> {
    fn extend(&mut self, game: &Game, line: &mut Line) {
        self.draw(game, line.unread());
        match self.screen.console.key_or_character() {
            Key::Redraw => {}
            Key::Quit => self.quit(game),
            Key::Arrow(direction) => self.move_cursor(direction),
            Key::Click { column, row } => {
                if let Some(square) = self.square_at(column, row) {
                    self.cursor = square;
                    self.type_cursor(line);
                }
            }
            Key::Typed(character) => match (character, core::mem::take(&mut self.is_aiming)) {
                (b'\r' | b'\n', true) => self.type_cursor(line),
                (0x08 | 0x7F, _) => line.pop(),
                (b'\r' | b'\n' | b'\t' | b' '.., _) => line.push(Some(character)),
                _ => {}
            },
        }
    }

    fn show(&mut self, game: &Game, news: News, culprit: &Culprit) {
        (self.note, self.culprit) = (news, *culprit);
        if news == News::Quit {
            self.quit(game);
        } else if news == News::Thinking {
            self.note = News::Waiting;
            self.draw(game, b"");
            self.passer = game.passer();
            self.screen.console.is_quiet_for(PAUSE_MILLISECONDS);
        }
    }

    fn pauses(&mut self) -> bool {
        self.screen.console.is_quiet_for(PAUSE_MILLISECONDS)
    }
}

impl<'a, 'b> Terminal<'a, 'b> {
    pub fn new(screen: &'a mut Screen<'b>, colours: Colours) -> Self {
        screen.colours = colours;
        screen.is_utf8 |= is_utf8(&screen.console.process);
        let (culprit, passer, is_aiming, board_shows) = Default::default();
        let (note, cursor) = (News::Waiting, Square::nth(3 * 8 + 3));
        Self { screen, note, culprit, passer, cursor, is_aiming, board_shows }
    }

    /// The picture goes with the alternate screen, so the last board is left as text.
    fn quit(&mut self, game: &Game) -> ! {
        let screen = &mut *self.screen;
        screen.console.release();
        (screen.size, screen.colours, screen.is_narrow) = (Size::Plain, Colours::None, false);
        screen.board(game, None);
        screen.console.exit(0)
    }

    /// It wraps at the edges.
    fn move_cursor(&mut self, direction: Direction) {
        let (right, down) = match direction {
            Direction::Up => (0, 7),
            Direction::Down => (0, 1),
            Direction::Right => (1, 0),
            Direction::Left => (7, 0),
        };
        self.cursor =
            Square::nth((self.cursor.row() + down) * 8 + (self.cursor.column() + right) % 8);
        (self.note, self.is_aiming) = (News::Waiting, true);
    }

    /// The square at a place in the window. The lines belong to none.
    fn square_at(&self, across: u32, down: u32) -> Option<Square> {
        let (width, height) = if self.screen.size == Size::Large { (4, 2) } else { (3, 1) };
        let (across, down) = (u8::try_from(across).ok()?, u8::try_from(down).ok()?.wrapping_sub(1));
        let is_on_a_line = across % width == 3 || down % height == 1;
        Square::new((across / width).wrapping_sub(1), (down / height).wrapping_sub(1))
            .filter(|_| !is_on_a_line)
    }

    /// The move takes the place of anything typed. If the board is hidden, this only shows it.
    fn type_cursor(&mut self, line: &mut Line) {
        (self.note, self.is_aiming) = (News::Waiting, false);
        line.cut(0);
        if self.board_shows {
            let [column, row] = self.cursor.name();
            [column, row, b'\r'].iter().for_each(|&character| line.push(Some(character)));
        }
    }

    fn draw(&mut self, game: &Game, typed: &[u8]) {
        self.board_shows = false;
        if let Some(window) = self.screen.console.begin_picture() {
            self.lay_out(game, typed, window);
        }
        self.screen.console.end_picture();
    }

    fn lay_out(&mut self, game: &Game, typed: &[u8], window: Window) {
        let screen = &mut *self.screen;
        let is_long = matches!(self.note, News::Help | News::Moves | News::Refused(Cause::NoGame));
        let is_tall = window.rows >= LARGE.rows;
        let is_large = is_tall && window.columns >= LARGE.columns && !is_long;
        screen.size = if is_large { Size::Large } else { Size::Compact };
        screen.is_narrow = window.columns < STATUS_COLUMNS;
        // In the smallest window, the news and the prompt share the last line.
        let has_room = !screen.is_narrow || window.rows > 12 || is_long;
        self.board_shows = is_tall || !is_long;
        if self.board_shows {
            screen.board(game, self.is_aiming.then_some(self.cursor));
        }
        screen.is_narrow = window.columns < HELP_COLUMNS;
        if is_large {
            screen.legend();
        }
        let opening = usize::from(screen.computer == Some(Colour::Black));
        let welcomes = screen.computer.is_some() && game.moves().len() <= opening && !is_large;
        // A pass stays in the news for the computer's one move after it.
        let passer =
            self.passer.filter(|&person| game.before().turn != person && game.passer().is_none());
        let is_urgent =
            self.note != News::Waiting || welcomes || passer.or(game.passer()).is_some();
        if has_room || is_urgent && typed.is_empty() && !game.is_over() {
            if self.note != News::Waiting {
                // Only a note wraps.
                screen.say("\x1b[?7h");
                screen.news(game, self.note, &self.culprit);
                screen.say("\x1b[?7l");
            } else if welcomes {
                screen.welcome();
                screen.say("? for help");
            } else {
                screen.pass(passer);
                screen.news(game, News::Played, &self.culprit);
            }
            if !has_room {
                return;
            }
            screen.put(b'\n');
        }
        let is_idle = typed.is_empty() && !game.is_over();
        if is_large || is_idle {
            screen.say("Arrows+Enter, click. ");
            screen.say(if is_large { KEYS } else { "help, q" });
        }
        if is_large || !is_idle {
            screen.say(if game.is_over() { "Another game (y/n)? " } else { "> " });
            put!(screen.console, Quoted(typed));
        }
    }
}
