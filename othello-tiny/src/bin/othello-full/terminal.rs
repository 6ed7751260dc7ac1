//! Play on a terminal: keys and clicks, and what stands around the board in each size of window.

use crate::line::Line;
use crate::refusal::{Cause, Culprit};
use crate::screen::{KEYS, Screen, Size};
use crate::scroll::HELP_COLUMNS;
use crate::sitting::{Front, News};
use othello_tiny::full::{Game, Square};
use tiny_runtime::console::{Colours, Direction, Key, Quoted, Window, is_utf8};
use tiny_runtime::put;

/// How long a picture stays before the computer moves, unless a key comes.
const PAUSE_MILLISECONDS: u16 = 500;
/// The window that has room for lines between the squares.
const LARGE: Window = Window { columns: 74, rows: 23 };
/// With fewer columns, the status takes two lines.
const STATUS_COLUMNS: u16 = 34;

const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;
const WRAP: &str = "\x1b[?7h";
const DO_NOT_WRAP: &str = "\x1b[?7l";

pub struct Terminal<'a, 'b> {
    screen: &'a mut Screen<'b>,
    /// The answer to the last command, and `Waiting` if there is none.
    note: News,
    culprit: Culprit,
    /// The screen has it only straight after an arrow, so that a stray Enter plays nothing.
    cursor: Square,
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
            Key::Typed(character) => {
                let is_enter = character == b'\r' || character == b'\n';
                if self.screen.cursor.take().is_some() && is_enter {
                    self.type_cursor(line);
                } else if character == BACKSPACE || character == DELETE {
                    line.pop();
                } else if is_enter || character == b'\t' || character >= b' ' {
                    line.push(Some(character));
                }
            }
        }
    }

    fn show(&mut self, game: &Game, news: News, culprit: &Culprit) {
        (self.note, self.culprit) = (news, *culprit);
        if let News::Quit = news {
            self.quit(game);
        } else if let News::Thinking = news {
            self.note = News::Waiting;
            self.draw(game, b"");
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
        let (note, cursor) = (News::Waiting, Square::nth(3 * 8 + 3));
        Self { screen, note, culprit: Culprit::NONE, cursor, board_shows: false }
    }

    /// The picture goes with the alternate screen, so the last board is left as text.
    fn quit(&mut self, game: &Game) -> ! {
        let screen = &mut *self.screen;
        screen.console.release();
        (screen.size, screen.colours, screen.is_narrow) = (Size::Plain, Colours::None, false);
        screen.board(game);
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
        (self.note, self.screen.cursor) = (News::Waiting, Some(self.cursor));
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
        (self.note, self.screen.cursor) = (News::Waiting, None);
        line.cut(0);
        if self.board_shows {
            let [column, row] = self.cursor.name();
            line.push(Some(column));
            line.push(Some(row));
            line.push(Some(b'\r'));
        }
    }

    fn draw(&mut self, game: &Game, typed: &[u8]) {
        self.board_shows = false;
        if let Some(window) = self.screen.console.begin_picture() {
            self.lay_out(game, typed, window);
        }
        self.screen.console.end_picture();
    }

    /// A long note needs a compact board, or in a low window takes its place.
    fn lay_out(&mut self, game: &Game, typed: &[u8], window: Window) {
        let screen = &mut *self.screen;
        let is_long = matches!(self.note, News::Help | News::Moves | News::Refused(Cause::NoGame));
        let is_tall = window.rows >= LARGE.rows;
        let is_large = is_tall && window.columns >= LARGE.columns && !is_long;
        screen.size = if is_large { Size::Large } else { Size::Compact };
        screen.is_narrow = window.columns < STATUS_COLUMNS;
        // In the smallest window, the news and the prompt share the last line.
        let is_cramped = screen.is_narrow && !is_tall && !is_long;
        self.board_shows = is_tall || !is_long;
        if self.board_shows {
            screen.board(game);
        }
        screen.is_narrow = is_long && window.columns < HELP_COLUMNS;
        if is_large {
            screen.legend();
        }
        let is_idle = typed.is_empty() && !game.is_over();
        let has_pass = game.passer().or(game.earlier_passer()).is_some();
        if !is_cramped {
            self.news(game);
            self.screen.put(b'\n');
        } else if is_idle && (has_pass || !matches!(self.note, News::Waiting)) {
            return self.news(game);
        }
        self.prompt(game, typed, is_idle);
    }

    fn news(&mut self, game: &Game) {
        match self.note {
            News::Waiting if game.passer().is_none() => self.screen.pass(game.earlier_passer()),
            News::Moves => self.screen.say(WRAP),
            _ => {}
        }
        self.screen.news(game, self.note, &self.culprit);
        self.screen.say(DO_NOT_WRAP);
    }

    fn prompt(&mut self, game: &Game, typed: &[u8], is_idle: bool) {
        let screen = &mut *self.screen;
        if screen.size == Size::Large {
            screen.say("Arrows+Enter, click. ");
            screen.say(KEYS);
        } else if is_idle {
            screen.welcome();
            return screen.say("Arrows or help");
        }
        screen.say(if game.is_over() { "Another game (y/n)? " } else { "> " });
        put!(screen.console, Quoted(typed));
    }
}
