//! The board and the sentences, as text that scrolls or as part of a picture.
//!
//! A few characters stand for what depends on the terminal:
//!
//! | character | stands for |
//! |---|---|
//! | `@` `%` | Black's disc and White's |
//! | `!` `^` `_` | the upright line, the crossing and the level line of the grid |
//! | `{` `}` | the start and the end of the board's colours |
//! | a tab | a blank, or in a narrow window a line's end |

use crate::refusal::{Cause, Culprit};
use othello_tiny::full::{Colour, Game, Square};
use tiny_runtime::console::{Colours, Console, last_lines};
use tiny_runtime::put;

const HELP: &str = "A move must trap a line of\tthe other side's discs\n\
                    between the new disc and one\tof yours, and flips them.\n\
                    The most discs win.\n\
                    Type a move (d3), hint, undo,\tmoves, help or quit.\n";
pub const KEYS: &str = last_lines(HELP, 1);

/// A colour's own code, which says whether it is ink or paper, and its number among 256.
/// Those are numbers that no theme changes.
#[derive(Clone, Copy)]
struct Paint(u8, u8);

const BLACK_INK: Paint = Paint(30, 16);
const WHITE_INK: Paint = Paint(37, 231);
const GREEN: Paint = Paint(42, 28);
const FLIPPED: Paint = Paint(46, 34);
const CURSOR: Paint = Paint(43, 136);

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
    /// A recorded game has been replayed.
    Ended,
    /// The front ends the program.
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// Text that scrolls.
    Plain,
    Compact,
    /// With lines between the squares.
    Large,
}

pub struct Screen<'a> {
    pub console: &'a mut Console,
    pub computer: Option<Colour>,
    pub size: Size,
    pub colours: Colours,
    pub glyphs: bool,
    /// Whether lines, and discs in colour, may be drawn in UTF-8.
    pub is_utf8: bool,
    pub is_narrow: bool,
    pub cursor: Option<Square>,
    /// The word that the last refusal was about.
    pub culprit: Culprit,
}

impl<'a> Screen<'a> {
    pub fn new(console: &'a mut Console, glyphs: bool, computer: Option<Colour>) -> Self {
        let (size, colours, cursor) = (Size::Plain, Colours::None, None);
        Self {
            console,
            computer,
            size,
            colours,
            glyphs,
            is_utf8: glyphs,
            is_narrow: false,
            cursor,
            culprit: Culprit::default(),
        }
    }

    pub fn say(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.put(byte));
    }

    pub fn put(&mut self, byte: u8) {
        // Without colour, `●` is light on a dark screen, and so would suggest the wrong side.
        let is_round = self.glyphs || self.is_utf8 && self.colours != Colours::None;
        match byte {
            b'@' => self.either(is_round, "●", b'x'),
            b'%' => {
                self.paint(WHITE_INK);
                self.either(is_round, "○", b'o');
                self.paint(BLACK_INK);
            }
            b'!' if self.size != Size::Large => {}
            b'!' => self.either(self.is_utf8, "│", b'|'),
            b'^' => self.either(self.is_utf8, "┼", b'+'),
            b'_' => self.either(self.is_utf8, "─", b'-'),
            b'{' => {
                self.paint(BLACK_INK);
                self.paint(GREEN);
            }
            b'}' if self.colours == Colours::None => {}
            b'}' => put!(self.console, "\x1b[m"),
            b'\t' => self.console.push(if self.is_narrow { b'\n' } else { b' ' }),
            _ => self.console.push(byte),
        }
    }

    fn either(&mut self, is_fancy: bool, fancy: &str, plain: u8) {
        if is_fancy { put!(self.console, fancy) } else { put!(self.console, plain) }
    }

    fn paint(&mut self, Paint(code, number): Paint) {
        match self.colours {
            Colours::None => return,
            Colours::Eight => put!(self.console, "\x1b[", u32::from(code)),
            Colours::Many => {
                put!(self.console, "\x1b[", b'0' + code / 10, "8;5;", u32::from(number))
            }
        }
        self.console.push(b'm');
    }

    /// The board, and the line with the counts of discs.
    pub fn board(&mut self, game: &Game) {
        self.put(b' ');
        for letter in b'a'..b'i' {
            self.console.print(&b"   "[..self.size as usize + 1]);
            self.put(letter);
        }
        for square in (0..64).map(Square::nth) {
            if square.column() == 0 {
                self.end_row();
                self.put(b'1' + square.row());
            }
            self.square(game, square);
        }
        self.end_row();
        let (black, white) = (game.now().discs(Colour::Black), game.now().discs(Colour::White));
        put!(self.console, "Black ", black, ", White ", white);
        self.say(":\t");
        let leader = if black > white { Colour::Black } else { Colour::White };
        match game.is_over() {
            true if black == white => self.say("draw"),
            true => self.side(leader, " wins"),
            false => self.side(game.now().turn, " to move"),
        }
        self.put(b'\n');
    }

    fn end_row(&mut self) {
        if self.size == Size::Large {
            self.say("}\n  {^___^___^___^___^___^___^___^___^");
        }
        self.say("}\n");
    }

    fn square(&mut self, game: &Game, square: Square) {
        let disc = game.now().disc(square);
        let mark = match disc {
            Some(Colour::Black) => b'@',
            Some(Colour::White) => b'%',
            None if game.now().allows(square) => b'*',
            None if self.size == Size::Large => b' ',
            None => b'.',
        };
        let draw = if self.size == Size::Plain { Self::letter } else { Self::tile };
        draw(self, game, square, mark);
    }

    /// In plain text, the last move's marks take the place of blanks.
    fn letter(&mut self, game: &Game, square: Square, mark: u8) {
        let opening =
            |square| if game.last() == Some(square) && !self.glyphs { b'(' } else { b' ' };
        let (before, mut after) = (opening(square), b' ');
        if game.last() == Some(square) {
            after = if self.glyphs { b'<' } else { b')' };
        } else if square.column() < 7 {
            after = opening(Square::nth(square.index() + 1));
        }
        if square.column() == 0 {
            self.put(before);
        }
        if self.glyphs && mark == b'.' {
            // It is two columns wide.
            return self.say("・");
        }
        self.put(mark);
        self.put(after);
    }

    fn tile(&mut self, game: &Game, square: Square, mark: u8) {
        if square.column() == 0 {
            self.say(" {!");
        }
        let mut sides = *b"  ";
        if game.now().disc(square) != game.before().disc(square) {
            self.paint(FLIPPED);
            if game.last() == Some(square) {
                sides = *b"()";
            } else if self.colours == Colours::None {
                sides = *b"''";
            }
        }
        if self.cursor == Some(square) {
            self.paint(CURSOR);
            sides = *b"[]";
        }
        self.put(sides[0]);
        self.put(mark);
        self.put(sides[1]);
        self.paint(GREEN);
        self.put(b'!');
    }

    fn side(&mut self, colour: Colour, after: &str) {
        self.say(colour.name());
        self.say(after);
    }

    fn name(&mut self, square: Square) {
        self.put(square.name()[0]);
        self.put(square.name()[1]);
    }

    /// A picture has all its news on one line.
    fn end_news(&mut self) {
        self.put(if self.size == Size::Plain { b'\n' } else { b' ' });
    }

    pub fn pass(&mut self, passer: Option<Colour>) {
        if let Some(colour) = passer {
            self.side(colour, " passes");
            self.end_news();
        }
    }

    /// Which colour the one person has.
    pub fn welcome(&mut self) {
        if let Some(colour) = self.computer {
            self.say("You are ");
            self.side(colour.other(), ". ");
        }
    }

    pub fn legend(&mut self) {
        self.welcome();
        self.say("{@} Black,\t{%} White, ");
        self.say(if self.glyphs && self.size == Size::Plain { "<" } else { "( )" });
        self.say(" last move,\t* legal move\n");
    }

    /// With nothing else to say, it tells of the last move. A refusal leaves its line open.
    pub fn news(&mut self, game: &Game, news: News) {
        match news {
            News::Hint(square) => {
                self.say("Try ");
                self.name(square);
                self.end_news();
            }
            News::Moves => {
                game.moves().iter().for_each(|&square| self.name(square));
                self.end_news();
            }
            News::Help => {
                self.say(HELP);
                self.legend();
            }
            News::Refused(cause) => {
                self.say(cause.text());
                if !cause.is_of_a_record() && self.culprit.length > 0 {
                    put!(self.console, ": ", &self.culprit);
                }
            }
            _ => {
                if let Some(last) = game.last() {
                    self.side(game.before().turn, " plays ");
                    self.name(last);
                    self.end_news();
                    self.pass(game.passer());
                }
            }
        }
    }
}
