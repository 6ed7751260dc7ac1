//! What the terminal can show, as the environment tells it.

use crate::sys::{self, Process, Stream};

#[derive(Clone, Copy, PartialEq)]
pub enum Colours {
    None,
    /// The Linux console has only eight backgrounds: `ESC [ 40 m` to `ESC [ 47 m`.
    Eight,
    /// The palette of 256.
    Many,
}

#[derive(Clone, Copy)]
pub struct Appearance {
    pub colours: Colours,
    /// Whether the locale names UTF-8.
    pub is_utf8: bool,
}

impl Appearance {
    /// That of standard output, if it is a terminal on which pictures can be drawn in place.
    pub fn detect(process: &Process) -> Option<Self> {
        let colours: Colours = match process.variable("TERM") {
            b"dumb" => return None,
            _ if !process.variable("NO_COLOR").is_empty() => Colours::None,
            [b'v', b't', b'0'..=b'9', ..] => Colours::None,
            name if name.starts_with(b"linux") => Colours::Eight,
            _ => Colours::Many,
        };
        let locale: &[u8] = ["LC_ALL", "LC_CTYPE", "LANG"]
            .iter()
            .map(|name| process.variable(name))
            .find(|value| !value.is_empty())
            .unwrap_or_default();
        // A locale is `language_TERRITORY.charset@variant`.
        let is_utf8: bool = locale
            .split(|byte| b".@".contains(byte))
            .any(|part| part.eq_ignore_ascii_case(b"utf-8") || part.eq_ignore_ascii_case(b"utf8"));
        sys::is_terminal(Stream::Output).then_some(Self { colours, is_utf8 })
    }
}
