//! What the terminal can show, as the environment tells it.

use super::word::Word;
use crate::sys::{self, Name, Process, Stream};

#[derive(Clone, Copy, PartialEq)]
pub enum Colours {
    None,
    /// The Linux console has only eight backgrounds: `ESC [ 40 m` to `ESC [ 47 m`.
    Eight,
    /// The palette of 256.
    Many,
}

impl Colours {
    /// Those of standard output, if it is a terminal on which pictures can be drawn in place.
    pub fn detect(process: &Process) -> Option<Self> {
        let name: Name = process.variable(c"TERM");
        if name.is(c"dumb") || !sys::is_terminal(Stream::Output) {
            None
        } else if !process.variable(c"NO_COLOR").is_empty() || name.after(c"vt1").is_some() {
            Some(Self::None)
        } else if name.after(c"linux").is_some() {
            Some(Self::Eight)
        } else {
            Some(Self::Many)
        }
    }
}

/// Whether the locale, such as `en_GB.UTF-8`, names UTF-8.
pub fn is_utf8(process: &Process) -> bool {
    let mut locale: Name = process.variable(c"LC_ALL");
    if locale.is_empty() {
        locale = process.variable(c"LC_CTYPE");
    }
    if locale.is_empty() {
        locale = process.variable(c"LANG");
    }
    let mut ending = Word::default();
    locale.take_while(|&letter| letter != b'@').for_each(|letter| {
        ending.push(letter);
        if letter == b'.' {
            ending = Word::default();
        }
    });
    ending == const { Word::of("utf-8") } || ending == const { Word::of("utf8") }
}
