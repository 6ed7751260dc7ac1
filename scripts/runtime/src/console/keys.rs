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

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Right, Self::Left];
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
        column: u32,
        row: u32,
    },
    /// Any other character. Enter is CR or LF.
    Typed(char),
}

/// How far an escape sequence has come.
#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Outside,
    Escape,
    /// After `ESC [`.
    Bracket,
    /// After that and digits.
    Number,
    /// Within a mouse report, which is `ESC [ < button ; column ; row M`.
    Mouse,
    /// Within any other sequence that starts with `ESC [` or `ESC O`.
    Sequence,
    /// Within a terminal's reply, such as `ESC ] … BEL` or `ESC P … ESC \`.
    Reply,
    /// So many more bytes mean nothing.
    SkipThree,
    SkipTwo,
    SkipOne,
}

/// A resize may fall inside a sequence, so this outlasts a key.
#[derive(Default)]
pub struct Decoder {
    state: State,
    /// The last three numbers of a mouse report.
    numbers: [u32; 3],
}

impl Decoder {
    /// A sequence is made of bytes, which need not spell characters.
    pub fn wants_bytes(&self) -> bool {
        !matches!(self.state, State::Outside | State::Escape)
    }

    /// Takes the next character, and gives the key that it completes.
    pub fn feed(&mut self, character: char) -> Option<Key> {
        use State::*;
        let mut key: Option<Key> = None;
        self.state = match (self.state, character) {
            (_, CTRL_C | CTRL_D) => return Some(Key::Quit),
            (_, CTRL_L) => return Some(Key::Redraw),
            (_, ESCAPE) => Escape,
            (Escape, '[') => Bracket,
            (Escape, 'O') => Sequence,
            (Escape, ']' | 'P') => Reply,
            // No reply holds Enter, so that ends one that a player began by mistake.
            (Escape, '\\') | (Reply, BELL | '\r' | '\n') => Outside,
            (Reply, _) => Reply,
            (Outside | Escape, _) => {
                key = Some(Key::Typed(character));
                Outside
            }
            // A mouse report of the old kind, and a function key on the Linux console.
            (Bracket, 'M') => SkipThree,
            (SkipThree, _) => SkipTwo,
            (SkipTwo, _) | (Bracket, '[') => SkipOne,
            // rxvt ends a shifted key with what is a parameter elsewhere.
            (SkipOne, _) | (Number, '$') => Outside,
            (Bracket | Number, '0'..='9') => Number,
            (Bracket, '<') | (Mouse, ' '..='?') => {
                self.add_to_numbers(character);
                Mouse
            }
            (_, ' '..='?') => Sequence,
            _ => {
                key = self.key_that_ends_in(character);
                Outside
            }
        };
        key
    }

    fn add_to_numbers(&mut self, character: char) {
        let [first, second, last]: [u32; 3] = self.numbers;
        self.numbers = match character.to_digit(10) {
            Some(digit) => [first, second, last.wrapping_mul(10).wrapping_add(digit)],
            None => [second, last, 0],
        };
    }

    fn key_that_ends_in(&self, ending: char) -> Option<Key> {
        const LEFT_BUTTON: u32 = 0;
        match (ending, self.numbers) {
            ('A'..='D', _) => Some(Key::Arrow(Direction::ALL[ending as usize - 'A' as usize])),
            ('M', [LEFT_BUTTON, column, row]) if self.state == State::Mouse => {
                Some(Key::Click { column, row })
            }
            _ => None,
        }
    }
}
