//! Play on a terminal: keys and clicks, and what stands around the board in each size of window.

use crate::line::Line;
use crate::refusal::Cause;
use crate::screen::{KEYS, News, Screen, Size};
use crate::scroll::HELP_COLUMNS;
use othello_tiny::full::{Game, Square};
use tiny_runtime::console::{Colours, Direction, Key, Quoted, Window, is_utf8};
use tiny_runtime::put;

/// How long a picture stays before the computer moves, unless a key comes.
pub const PAUSE_MILLISECONDS: u16 = 500;
/// The window that has room for lines between the squares.
const LARGE: Window = Window { columns: 74, rows: 23 };
/// With fewer columns, the status takes two lines.
const STATUS_COLUMNS: u16 = 34;

const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;
const WRAP: &str = "\x1b[?7h";
const DO_NOT_WRAP: &str = "\x1b[?7l";

pub struct Terminal {
    /// The answer to the last command, and `Waiting` if there is none.
    note: News,
    /// The screen has it only straight after an arrow, so that a stray Enter plays nothing.
    cursor: Square,
    board_shows: bool,
}

impl Terminal {
    pub fn extend(&mut self, screen: &mut Screen, game: &Game, line: &mut Line) {
        self.draw(screen, game, line.unread());
        match screen.console.key_or_character() {
            Key::Redraw => {}
            Key::Quit => Self::quit(screen, game),
            Key::Arrow(direction) => self.move_cursor(screen, direction),
            Key::Click { column, row } => {
                if let Some(square) = Self::square_at(screen, column, row) {
                    self.cursor = square;
                    self.type_cursor(screen, line);
                }
            }
            Key::Typed(character) => {
                let is_enter = character == b'\r' || character == b'\n';
                if screen.cursor.take().is_some() && is_enter {
                    self.type_cursor(screen, line);
                } else if character == BACKSPACE || character == DELETE {
                    line.pop();
                } else if is_enter || character == b'\t' || character >= b' ' {
                    line.push(character);
                }
            }
        }
    }

    pub fn show(&mut self, screen: &mut Screen, game: &Game, news: News) {
        self.note = news;
        if let News::Quit = news {
            Self::quit(screen, game);
        } else if let News::Thinking = news {
            self.note = News::Waiting;
            self.draw(screen, game, b"");
            screen.console.is_quiet_for(PAUSE_MILLISECONDS);
        }
    }

    pub fn new(screen: &mut Screen, colours: Colours) -> Self {
        screen.colours = colours;
        screen.is_utf8 |= is_utf8(&screen.console.process);
        let (note, cursor) = (News::Waiting, Square::nth(3 * 8 + 3));
        Self { note, cursor, board_shows: false }
    }

    /// The picture goes with the alternate screen, so the last board is left as text.
    fn quit(screen: &mut Screen, game: &Game) -> ! {
        screen.console.release();
        (screen.size, screen.colours, screen.is_narrow) = (Size::Plain, Colours::None, false);
        screen.board(game);
        screen.console.exit(0)
    }

    /// It wraps at the edges.
    fn move_cursor(&mut self, screen: &mut Screen, direction: Direction) {
        let (right, down) = match direction {
            Direction::Up => (0, 7),
            Direction::Down => (0, 1),
            Direction::Right => (1, 0),
            Direction::Left => (7, 0),
        };
        self.cursor =
            Square::nth((self.cursor.row() + down) * 8 + (self.cursor.column() + right) % 8);
        (self.note, screen.cursor) = (News::Waiting, Some(self.cursor));
    }

    /// The square at a place in the window. The lines belong to none.
    fn square_at(screen: &Screen, across: u32, down: u32) -> Option<Square> {
        let (width, height) = if screen.size == Size::Large { (4, 2) } else { (3, 1) };
        let (column, row) =
            ((across / width).wrapping_sub(1), (down.wrapping_sub(1) / height).wrapping_sub(1));
        let is_on_a_line = across % width == 3 || height == 2 && down.is_multiple_of(2);
        (column < 8 && row < 8 && !is_on_a_line).then(|| Square::nth((8 * row + column) as u8))
    }

    /// The move takes the place of anything typed. If the board is hidden, this only shows it.
    fn type_cursor(&mut self, screen: &mut Screen, line: &mut Line) {
        (self.note, screen.cursor) = (News::Waiting, None);
        line.cut(0);
        if self.board_shows {
            let [column, row] = self.cursor.name();
            line.push(column);
            line.push(row);
            line.push(b'\r');
        }
    }

    fn draw(&mut self, screen: &mut Screen, game: &Game, typed: &[u8]) {
        self.board_shows = false;
        if let Some(window) = screen.console.begin_picture() {
            self.lay_out(screen, game, typed, window);
        }
        screen.console.end_picture();
    }

    /// A long note needs a compact board, or in a low window takes its place.
    fn lay_out(&mut self, screen: &mut Screen, game: &Game, typed: &[u8], window: Window) {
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
            self.news(screen, game);
            screen.put(b'\n');
        } else if is_idle && (has_pass || !matches!(self.note, News::Waiting)) {
            return self.news(screen, game);
        }
        Self::prompt(screen, game, typed, is_idle);
    }

    fn news(&self, screen: &mut Screen, game: &Game) {
        match self.note {
            News::Waiting if game.passer().is_none() => screen.pass(game.earlier_passer()),
            News::Moves => screen.say(WRAP),
            _ => {}
        }
        screen.news(game, self.note);
        screen.say(DO_NOT_WRAP);
    }

    fn prompt(screen: &mut Screen, game: &Game, typed: &[u8], is_idle: bool) {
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
