//! The best score's file: a decimal number and a newline.

use crate::Game;
use crate::template::Number;
use tiny_runtime::{Arguments, Folder, Text};
use tiny_runtime::{constant_text, is_absolute, rarely, sleep, text, value_after};

/// A game that finds the folder locked naps so often, for so long.
const NAPS: u8 = 64;
const NAP_MILLISECONDS: u16 = 10;

/// Where the state folder starts, and the rest of the way.
#[inline(always)]
pub fn locate(arguments: Arguments) -> [Text; 2] {
    const UNDER_HOME: Text = constant_text!(".local/state/g2048-tiny");
    const UNDER_STATE: Text = UNDER_HOME.skip_bytes(".local/state/".len());
    let state: Text = value_after(arguments, text!("XDG_STATE_HOME="));
    if is_absolute(state) {
        [state, UNDER_STATE]
    } else {
        [value_after(arguments, text!("HOME=")), UNDER_HOME]
    }
}

/// As a function, it has one copy of its text.
#[inline(always)]
fn name() -> Text {
    text!("best")
}

/// Waits for the lock, and gives the naps that are left: less than none if it was in vain.
#[inline(always)]
fn lock(folder: &Folder, mut naps: i32) -> i32 {
    while !folder.try_lock() {
        naps -= 1;
        if naps < 0 {
            break;
        }
        sleep(NAP_MILLISECONDS);
    }
    naps
}

/// The number in a file, with any blanks and line ends around it; 0 if there is none.
#[inline(always)]
fn read_number(folder: &Folder) -> Option<u32> {
    let mut number: u64 = 0;
    // A digit sets the sign, and each blank copies that to one more bit. So a digit that
    // finds any other bit set starts a second number.
    let mut seen: i8 = 0;
    let understood: bool = folder.read(name(), |byte: u8| {
        let digit: u8 = byte.wrapping_sub(b'0');
        if digit < 10 {
            seen |= i8::MIN;
            number = number * 10 + u64::from(digit);
            return seen == i8::MIN && number <= u32::MAX.into();
        }
        seen >>= 1;
        if matches!(byte, b'\t'..=b' ') {
            return true;
        }
        // The bytes of a byte-order mark, EF BB BF, which some editors add, count as blanks.
        rarely();
        byte == 0xEF || byte.wrapping_sub(0xBB) & !4 == 0
    });
    understood.then_some(number as u32)
}

impl Game {
    /// Raises the best to the score, and then the lower of it and the file to the other, unless
    /// that has been done. A failure is tried again next time, and only the first gets a warning.
    #[inline(never)]
    pub fn save(&mut self) {
        let naps: i32 = self.naps.into();
        if self.state.score > *self.number(Number::Best) {
            *self.number(Number::Best) = self.state.score;
        } else if naps > 0 {
            return;
        }
        self.naps = NAPS;
        if let Err(failure) = self.visit(naps) {
            self.naps = 0;
            if !core::mem::replace(&mut self.warned, true) {
                self.warn(failure);
            }
        }
    }

    #[inline(always)]
    fn warn(&mut self, failure: Text) {
        self.console.warn(failure);
        self.console.put(self.way[0]);
        self.console.push(b'/');
        self.console.put(self.way[1]);
        self.console.put(text!("/best: the best score is not saved\n"));
        self.console.flush();
    }

    /// The lock ends with the visit, before any warning.
    #[inline(always)]
    fn visit(&mut self, naps: i32) -> Result<(), Text> {
        is_absolute(self.way[0]).then_some(()).ok_or(text!("No HOME for "))?;
        let Some(folder) = Folder::open(&self.way) else { return Err(text!("Cannot place ")) };
        self.merge(&folder, naps)
    }

    /// The file is read again under the lock, since another game may have raised it.
    /// Reading alone needs no lock, since the file is only ever replaced whole.
    #[inline(always)]
    fn merge(&mut self, folder: &Folder, naps: i32) -> Result<(), Text> {
        let naps: i32 = lock(folder, naps);
        let Some(stored) = read_number(folder) else {
            return Err(text!("Cannot read a number in "));
        };
        if stored >= *self.number(Number::Best) {
            *self.number(Number::Best) = stored;
            return Ok(());
        }
        (naps >= 0).then_some(()).ok_or(text!("Cannot lock "))?;
        self.write(folder)
    }

    #[inline(never)]
    fn write(&mut self, folder: &Folder) -> Result<(), Text> {
        // No other text is waiting, since each screen is sent whole.
        self.say(template!({best} "\n"));
        let done: bool = folder.replace(name(), text!("best.new"), self.console.take());
        if done { Ok(()) } else { Err(text!("Cannot write ")) }
    }
}
