//! The stretches of a file, and the lines that they count to.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Header,
    Code,
    Text,
    Data,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["header", "code", "text", "data"][self as usize]
    }
}

/// A line of source, and the function that it is in.
#[derive(Clone)]
pub struct Frame {
    /// An index among the sources.
    pub file: usize,
    pub line: usize,
    pub function: String,
}

/// A header field or a stretch of one, an instruction, a text or a constant.
pub struct Piece {
    pub range: Range<usize>,
    pub kind: Kind,
    pub meaning: String,
    /// What else there is to say, such as the header field that an instruction lies in.
    pub remarks: Vec<String>,
    /// The offset that an instruction jumps to or points at.
    pub target: Option<usize>,
    /// Its bytes that serve twice.
    pub shared: Vec<usize>,
    /// The line that it counts to, and then the lines that this was inlined into.
    pub frames: Vec<Frame>,
    /// The name that the summary counts it under.
    pub function: String,
}

impl Piece {
    pub fn new(range: Range<usize>, kind: Kind, meaning: impl Into<String>) -> Self {
        Self {
            range,
            kind,
            meaning: meaning.into(),
            remarks: Vec::new(),
            target: None,
            shared: Vec::new(),
            frames: Vec::new(),
            function: kind.name().into(),
        }
    }

    pub fn is_jump(&self) -> bool {
        ["j", "call", "loop"].iter().any(|name| self.meaning.starts_with(name))
    }

    pub fn description(&self) -> String {
        [std::slice::from_ref(&self.meaning), &self.remarks].concat().join("; ")
    }
}

/// A little-endian number.
pub fn number(bytes: &[u8]) -> usize {
    bytes.iter().rfold(0, |high, &low| high << 8 | usize::from(low))
}
