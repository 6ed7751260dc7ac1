//! Keys, out of characters and escape sequences.

const BELL: u8 = b'\x07';
const CTRL_C: u8 = b'\x03';
const CTRL_D: u8 = b'\x04';
const CTRL_L: u8 = b'\x0C';
pub const CTRL_Z: u8 = b'\x1A';
const ESCAPE: u8 = b'\x1B';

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
    Typed(u8),
}

/// How far an escape sequence has come.
#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Outside,
    Escape,
    /// After `ESC [`.
    Bracket,
    /// After `ESC O`, or `ESC [` and more.
    Sequence,
    /// Within a terminal's reply, such as `ESC ] … BEL` or `ESC P … ESC \`.
    Reply,
}

/// A resize may fall inside a sequence, so this outlasts a key.
pub struct Decoder {
    state: State,
    /// So many more bytes mean nothing.
    skipping: u8,
    /// A sequence's numbers, and how many marks have parted them.
    marks: u8,
    numbers: [u16; 4],
}

impl Decoder {
    pub const NEW: Self = Self { state: State::Outside, skipping: 0, marks: 0, numbers: [0; 4] };

    /// What is skipped need not spell characters.
    pub fn wants_bytes(&self) -> bool {
        self.skipping > 0
    }

    /// Takes the next character, and gives the key that it completes.
    pub fn feed(&mut self, character: u8) -> Option<Key> {
        if character == CTRL_C || character == CTRL_D {
            return Some(Key::Quit);
        } else if character == CTRL_L {
            return Some(Key::Redraw);
        }
        let before: State = core::mem::take(&mut self.state);
        if character == ESCAPE {
            *self = Self { state: State::Escape, ..Self::NEW };
        } else if self.skipping > 0 {
            self.skipping -= 1;
        } else if before == State::Reply {
            // No reply holds Enter, so that ends one that a player began by mistake.
            if !matches!(character, BELL | b'\r' | b'\n') {
                self.state = State::Reply;
            }
        } else if before == State::Outside {
            return Some(Key::Typed(character));
        } else if before == State::Escape {
            self.state = match character {
                b'[' => State::Bracket,
                b'O' => State::Sequence,
                b']' | b'P' => State::Reply,
                b'\\' => State::Outside,
                _ => return Some(Key::Typed(character)),
            };
        } else {
            return self.feed_sequence(character, before == State::Bracket);
        }
        None
    }

    fn feed_sequence(&mut self, character: u8, is_first: bool) -> Option<Key> {
        match character {
            // A mouse report of the old kind, and a function key on the Linux console.
            b'M' if is_first => self.skipping = 3,
            b'[' if is_first => self.skipping = 1,
            // rxvt ends a shifted key, such as `ESC [ 3 $`, with what is a mark elsewhere.
            b'$' if !is_first && self.marks == 0 => {}
            b' '..=b'?' => {
                self.state = State::Sequence;
                self.add_to_numbers(character);
            }
            b'A'..=b'D' => {
                return Some(Key::Arrow(Direction::ALL[usize::from(character - b'A')]));
            }
            // A press of the left button is `ESC [ < 0 ; column ; row M`.
            b'M' if self.marks == 3 && self.numbers[1] == 0 => {
                return Some(Key::Click {
                    column: self.numbers[2].into(),
                    row: self.numbers[3].into(),
                });
            }
            _ => {}
        }
        None
    }

    fn add_to_numbers(&mut self, character: u8) {
        let number: &mut u16 = &mut self.numbers[usize::from(self.marks) % 4];
        match char::from(character).to_digit(10) {
            Some(digit) => *number = number.wrapping_mul(10).wrapping_add(digit as u16),
            None => self.marks = self.marks.saturating_add(1),
        }
    }
}
