//! What the terminal can show, as the environment tells it.

use super::word::Word;
use crate::sys::{self, Process, Stream};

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
        let name: &[u8] = process.variable("TERM");
        if name == b"dumb" || !sys::is_terminal(Stream::Output) {
            None
        } else if !process.variable("NO_COLOR").is_empty()
            || matches!(name, [b'v', b't', b'0'..=b'9', ..])
        {
            Some(Self::None)
        } else if name.starts_with(b"linux") {
            Some(Self::Eight)
        } else {
            Some(Self::Many)
        }
    }
}

/// Whether the locale, such as `en_GB.UTF-8`, names UTF-8.
pub fn is_utf8(process: &Process) -> bool {
    let mut values = ["LC_ALL", "LC_CTYPE", "LANG"].iter().map(|name| process.variable(name));
    let locale: &[u8] = values.find(|value| !value.is_empty()).unwrap_or_default();
    let mut ending: Word = Word::default();
    for &letter in locale.iter().take_while(|&&letter| letter != b'@') {
        ending.push(letter);
        if letter == b'.' {
            ending = Word::default();
        }
    }
    ending == const { Word::of("utf-8") } || ending == const { Word::of("utf8") }
}
