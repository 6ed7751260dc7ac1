//! Keys, out of bytes and escape sequences.

use super::input::END;
use super::{Console, KEYS_AND_TYPING};

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
pub(super) const CTRL_L: u8 = 12;
const ESCAPE: u8 = 27;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// Ctrl-C, Ctrl-D or the end of input.
    Quit,
    /// The picture must be drawn again: after Ctrl-L, a resize or `fg`.
    Redraw,
    /// 0 to 3 for up, down, right and left.
    Arrow(u8),
    /// A press of the left button. The picture's upper left corner is 1, 1.
    Click { column: u32, row: u32 },
    /// Any other byte, or with `KEYS_AND_TYPING` character. Enter is CR or LF.
    Typed(u8),
}

/// In place of a sequence's last byte: there is no sequence, or it is the
/// `ESC [ [` that starts a function key on the Linux console.
pub const OUTSIDE: u8 = 0;
const FUNCTION_KEY: u8 = 1;

/// Each number in the next place, and 0 in the first. As one integer, that is a shift.
#[inline(always)]
fn moved_on(numbers: [u16; 4]) -> [u16; 4] {
    // SAFETY: any eight bytes are a value of either type.
    unsafe {
        let all: u64 = core::mem::transmute(numbers);
        core::mem::transmute(if cfg!(target_endian = "little") { all << 16 } else { all >> 16 })
    }
}

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// Waits for a key. Escape sequences that mean nothing here are skipped whole.
    /// With `KEYS_AND_TYPING` a picture comes first, and again after `Redraw`.
    #[inline(always)]
    pub fn key(&mut self) -> Key {
        loop {
            if USES != KEYS_AND_TYPING {
                self.hold();
            }
            let byte: u8 = if USES == KEYS_AND_TYPING { self.character() } else { self.key_byte() };
            match byte {
                CTRL_C | CTRL_D => return Key::Quit,
                END if USES == KEYS_AND_TYPING => return Key::Quit,
                CTRL_L if self.draws() => return Key::Redraw,
                CTRL_L => continue,
                _ => {}
            }
            let before: u8 = core::mem::replace(&mut self.sequence, byte);
            if byte == ESCAPE || before == ESCAPE && (byte == b'[' || byte == b'O') {
                continue;
            }
            if before == ESCAPE || before == OUTSIDE {
                self.sequence = OUTSIDE;
                return Key::Typed(byte);
            }
            // rxvt ends a shifted key with what is a parameter elsewhere.
            if matches!(byte, 0x20..=0x3F) && !(byte == b'$' && before.is_ascii_digit()) {
                self.add_to_parameters(byte);
                continue;
            }
            self.sequence = if byte == b'[' && before == b'[' { FUNCTION_KEY } else { OUTSIDE };
            if before == FUNCTION_KEY {
                crate::rarely();
                continue;
            }
            if matches!(byte, b'A'..=b'D') {
                return Key::Arrow(byte - b'A');
            }
            // A mouse report is `ESC [ < button ; column ; row M`.
            if USES == KEYS_AND_TYPING
                && byte == b'M'
                && before <= b'9'
                && let [row, column, 0, _] = self.parameters
            {
                return Key::Click { column: column.into(), row: row.into() };
            }
        }
    }

    #[inline(always)]
    fn add_to_parameters(&mut self, byte: u8) {
        if USES != KEYS_AND_TYPING {
            return;
        }
        match byte.wrapping_sub(b'0') {
            digit @ 0..10 => {
                self.parameters[0] = self.parameters[0].wrapping_mul(10).wrapping_add(digit.into())
            }
            _ => self.parameters = moved_on(self.parameters),
        }
    }

    /// The next byte, with no folding. The end of input is Ctrl-D.
    #[inline(never)]
    fn key_byte(&mut self) -> u8 {
        const { assert!(USES == KEYS_AND_TYPING || BLOCK == 1, "keys are read a byte at a time") };
        if self.fill_input() == 0 { CTRL_D } else { self.input[0] }
    }
}
