//! Keys, out of characters and escape sequences.

const BELL: char = '\x07';
const CTRL_C: char = '\x03';
const CTRL_D: char = '\x04';
const CTRL_L: char = '\x0C';
pub const CTRL_Z: char = '\x1A';
const ESCAPE: char = '\x1B';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Right,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// Ctrl-C, Ctrl-D or the end of input.
    Quit,
    /// The picture must be drawn again: after Ctrl-L, a resize or `fg`.
    Redraw,
    Arrow(Direction),
    /// A press of the left button. The picture's upper left corner is 1, 1.
    Click {
        column: u16,
        row: u16,
    },
    /// Any other character. Enter is CR or LF.
    Typed(char),
}

/// How far an escape sequence has come. A resize may fall inside one, so this outlasts a key.
#[derive(Clone, Copy, Default)]
pub enum Decoder {
    #[default]
    Outside,
    Escape,
    /// After `ESC [` or `ESC O`.
    Sequence(Parameters),
    /// A terminal's reply, such as `ESC ] … BEL` or `ESC P … ESC \`.
    Reply,
    /// So many more bytes mean nothing.
    Skipping(u8),
}

impl Decoder {
    /// Whether what comes next is a byte, and need not spell a character.
    pub fn wants_bytes(self) -> bool {
        matches!(self, Self::Skipping(_))
    }

    /// Takes the next character, and gives the key that it completes.
    pub fn feed(&mut self, character: char) -> Option<Key> {
        match character {
            CTRL_C | CTRL_D => return Some(Key::Quit),
            CTRL_L => return Some(Key::Redraw),
            CTRL_Z => return Some(Key::Typed(CTRL_Z)),
            _ => {}
        }
        let before: Self = core::mem::take(self);
        *self = match (before, character) {
            (_, ESCAPE) => Self::Escape,
            (Self::Escape, '[' | 'O') => Self::Sequence(Parameters::after(character)),
            (Self::Escape, ']' | 'P' | '_') => Self::Reply,
            // No reply holds Enter, so that ends one that a player began by mistake.
            (Self::Escape, '\\') | (Self::Reply, BELL | '\r' | '\n') => Self::Outside,
            (Self::Reply, _) => Self::Reply,
            (Self::Outside | Self::Escape, _) => return Some(Key::Typed(character)),
            (Self::Skipping(1), _) => Self::Outside,
            (Self::Skipping(left), _) => Self::Skipping(left - 1),
            // The Linux console's function keys, and mouse reports of the old kind.
            (Self::Sequence(Parameters { shape: Shape::Bracket, .. }), '[') => Self::Skipping(1),
            (Self::Sequence(Parameters { shape: Shape::Bracket, .. }), 'M') => Self::Skipping(3),
            // rxvt ends a shifted key with what is a parameter elsewhere.
            (Self::Sequence(Parameters { shape: Shape::Number, .. }), '$') => Self::Outside,
            (Self::Sequence(parameters), ' '..='?') => Self::Sequence(parameters.with(character)),
            (Self::Sequence(parameters), _) => return parameters.key(character),
        };
        None
    }
}

/// What a sequence has held so far.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Just `ESC [`.
    Bracket,
    /// That and digits.
    Number,
    /// A mouse report, which is `ESC [ < button ; column ; row M`.
    Mouse,
    Other,
}

#[derive(Clone, Copy)]
pub struct Parameters {
    shape: Shape,
    /// The last three.
    numbers: [u16; 3],
}

impl Parameters {
    fn after(opening: char) -> Self {
        Self { shape: if opening == '[' { Shape::Bracket } else { Shape::Other }, numbers: [0; 3] }
    }

    fn with(self, character: char) -> Self {
        let shape: Shape = match (self.shape, character) {
            (Shape::Bracket | Shape::Number, '0'..='9') => Shape::Number,
            (Shape::Bracket, '<') | (Shape::Mouse, _) => Shape::Mouse,
            _ => Shape::Other,
        };
        let [first, second, last]: [u16; 3] = self.numbers;
        let numbers: [u16; 3] = match character.to_digit(10) {
            Some(digit) => [first, second, last.saturating_mul(10).saturating_add(digit as u16)],
            None => [second, last, 0],
        };
        Self { shape, numbers }
    }

    fn key(self, ending: char) -> Option<Key> {
        const LEFT_BUTTON: u16 = 0;
        match (ending, self.numbers) {
            ('A', _) => Some(Key::Arrow(Direction::Up)),
            ('B', _) => Some(Key::Arrow(Direction::Down)),
            ('C', _) => Some(Key::Arrow(Direction::Right)),
            ('D', _) => Some(Key::Arrow(Direction::Left)),
            ('M', [LEFT_BUTTON, column, row]) if self.shape == Shape::Mouse => {
                Some(Key::Click { column, row })
            }
            _ => None,
        }
    }
}
