//! The board and the sentences, as text that scrolls or as part of a picture.

use crate::refusal::Culprit;
use crate::sitting::News;
use core::cmp::Ordering;
use othello_tiny::full::{Colour, Game, Square};
use tiny_runtime::console::{Colours, Console};
use tiny_runtime::put;

// In a sentence, a tab is a blank where a narrow window breaks the line.
pub const KEYS: &str = "Type a move (d3), hint, undo,\tmoves, help or quit.\n";
const RULE: &str = "A move must trap a line of\tthe other side's discs\n\
                    between the new disc and one\tof yours, and flips them.\n\
                    The most discs win.\n";

/// A colour's own code, which says whether it is ink or paper, and its number among 256.
/// Those are numbers that no theme changes.
#[derive(Clone, Copy)]
struct Paint(u8, u8);

const BLACK_INK: Paint = Paint(30, 16);
const WHITE_INK: Paint = Paint(37, 231);
const GREEN: Paint = Paint(42, 28);
const FLIPPED: Paint = Paint(46, 34);
const CURSOR: Paint = Paint(43, 136);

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
}

impl<'a> Screen<'a> {
    pub fn new(console: &'a mut Console, glyphs: bool, computer: Option<Colour>) -> Self {
        let (size, colours) = (Size::Plain, Colours::None);
        Self { console, computer, size, colours, glyphs, is_utf8: glyphs, is_narrow: false }
    }

    pub fn say(&mut self, sentence: &str) {
        let gap = if self.is_narrow { b'\n' } else { b' ' };
        sentence.bytes().for_each(|byte| self.put(if byte == b'\t' { gap } else { byte }));
    }

    pub fn put(&mut self, byte: u8) {
        self.console.push(byte);
    }

    fn paint(&mut self, Paint(code, number): Paint) {
        if self.colours != Colours::None {
            self.say("\x1b[");
            if self.colours == Colours::Many {
                self.say(if code < 40 { "38;5;" } else { "48;5;" });
            }
            put!(
                self.console,
                u32::from(if self.colours == Colours::Many { number } else { code })
            );
            self.put(b'm');
        }
    }

    fn paint_board(&mut self) {
        self.paint(BLACK_INK);
        self.paint(GREEN);
    }

    fn ink(&mut self, disc: Option<Colour>) {
        if disc == Some(Colour::White) {
            self.paint(WHITE_INK);
        }
    }

    fn stop_painting(&mut self) {
        if self.colours != Colours::None {
            self.say("\x1b[m");
        }
    }

    /// Without colour, `●` is light on a dark screen, and so would suggest the wrong side.
    fn disc(&mut self, colour: Colour) {
        let is_black = colour == Colour::Black;
        if self.glyphs || self.is_utf8 && self.colours != Colours::None {
            self.say(if is_black { "●" } else { "○" });
        } else {
            self.put(if is_black { b'x' } else { b'o' });
        }
    }

    fn mark(&mut self, game: &Game, square: Square) {
        match game.now().disc(square) {
            Some(colour) => self.disc(colour),
            None if game.now().allows(square) => self.put(b'*'),
            None => self.put(if self.size == Size::Large { b' ' } else { b'.' }),
        }
    }

    /// The board, and the line with the counts of discs.
    pub fn board(&mut self, game: &Game, cursor: Option<Square>) {
        self.put(b' ');
        for letter in b'a'..b'i' {
            (0..self.size as u8 + 1).for_each(|_| self.put(b' '));
            self.put(letter);
        }
        for square in (0..64).map(Square::nth) {
            if square.column() == 0 {
                self.end_row();
                self.put(b'1' + square.row());
            }
            if self.size == Size::Plain {
                self.letter(game, square);
            } else {
                self.tile(game, square, cursor == Some(square));
            }
        }
        self.end_row();
        self.status(game);
    }

    /// A square of plain text, where the last move's marks take the place of blanks.
    fn letter(&mut self, game: &Game, square: Square) {
        let last = game.last().filter(|last| last.row() == square.row());
        let opens = |column: u8| last.is_some_and(|last| last.column() == column);
        let (left, right) = if self.glyphs { (b' ', b'<') } else { (b'(', b')') };
        if square.column() == 0 {
            self.put(if opens(0) { left } else { b' ' });
        }
        if self.glyphs && game.now().disc(square).is_none() && !game.now().allows(square) {
            // It is two columns wide.
            return self.say("・");
        }
        self.mark(game, square);
        self.put(match opens(square.column() + 1) {
            true => left,
            false if opens(square.column()) => right,
            false => b' ',
        });
    }

    fn tile(&mut self, game: &Game, square: Square, has_cursor: bool) {
        if square.column() == 0 {
            self.put(b' ');
            self.bar();
        }
        let is_flipped = game.now().disc(square) != game.before().disc(square);
        if has_cursor || is_flipped {
            self.paint(if has_cursor { CURSOR } else { FLIPPED });
        }
        let [left, right] = match game.last() == Some(square) {
            _ if has_cursor => *b"[]",
            true => *b"()",
            false if is_flipped && self.colours == Colours::None => *b"''",
            false => *b"  ",
        };
        self.ink(game.now().disc(square));
        self.put(left);
        self.mark(game, square);
        self.put(right);
        self.bar();
    }

    fn bar(&mut self) {
        self.paint_board();
        if self.size == Size::Large {
            self.say(if self.is_utf8 { "│" } else { "|" });
        }
    }

    fn end_row(&mut self) {
        self.stop_painting();
        if self.size == Size::Large {
            self.say("\n  ");
            self.paint_board();
            for place in 0..33 {
                self.say(match (place % 4, self.is_utf8) {
                    (0, true) => "┼",
                    (_, true) => "─",
                    (0, false) => "+",
                    (_, false) => "-",
                });
            }
            self.stop_painting();
        }
        self.put(b'\n');
    }

    fn status(&mut self, game: &Game) {
        let (black, white) = (game.now().discs(Colour::Black), game.now().discs(Colour::White));
        put!(self.console, "Black ", black, ", White ", white);
        self.say(":\t");
        match black.cmp(&white) {
            _ if !game.is_over() => self.side(game.now().turn, " to move\n"),
            Ordering::Equal => self.say("draw\n"),
            order => {
                self.side(if order.is_gt() { Colour::Black } else { Colour::White }, " wins\n")
            }
        }
    }

    fn side(&mut self, colour: Colour, after: &str) {
        self.say(colour.name());
        self.say(after);
    }

    fn square(&mut self, square: Square) {
        self.console.print(&square.name());
    }

    /// A picture has all its news on one line.
    pub fn end_news(&mut self) {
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
        for colour in [Colour::Black, Colour::White] {
            self.paint_board();
            self.ink(Some(colour));
            self.disc(colour);
            self.stop_painting();
            self.put(b' ');
            self.side(colour, if colour == Colour::Black { ",\t" } else { ", " });
        }
        self.say(if self.glyphs && self.size == Size::Plain { "<" } else { "( )" });
        self.say(" last move,\t* legal move\n");
    }

    /// All but a refusal ends its line or, in a picture, leaves a blank.
    pub fn news(&mut self, game: &Game, news: News, culprit: &Culprit) {
        match news {
            News::Hint(square) => {
                self.say("Try ");
                self.square(square);
            }
            News::Moves => game.moves().iter().for_each(|&square| self.square(square)),
            News::Help => {
                self.say(RULE);
                self.say(KEYS);
                return self.legend();
            }
            News::Refused(cause) => {
                self.say(cause.text());
                if cause.names_a_word() && culprit.length > 0 {
                    put!(self.console, ": ", culprit);
                }
                return;
            }
            _ => {
                let Some(last) = game.last() else { return };
                self.side(game.before().turn, " plays ");
                self.square(last);
                self.end_news();
                return self.pass(game.passer());
            }
        }
        self.end_news();
    }
}
