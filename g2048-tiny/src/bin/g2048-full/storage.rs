//! The best score's file: a decimal number and a newline.

use crate::Game;
use crate::template::Number;
use tiny_runtime::{Arguments, Folder, Text, constant_text, is_absolute, sleep, text, value_after};

/// A game that finds the folder locked naps so often, for so long.
const NAPS: i8 = 64;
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

/// The number in a file, with any blanks and line ends around it; 0 if there is none.
#[inline(always)]
fn read_number(folder: &Folder) -> Option<u32> {
    // Until the first digit, it is 0 as a `u32`, and one too many as a limit.
    let mut number: u64 = 1 << 32;
    let mut limit: u64 = number;
    let understood: bool = folder.read(text!("best"), |byte: u8| {
        let digit: u8 = byte.wrapping_sub(b'0');
        if digit < 10 {
            number = u64::from(number as u32) * 10 + u64::from(digit);
            return number < limit;
        }
        // A digit never lowers the number, so none can follow it now.
        limit = number;
        // The bytes of a byte-order mark, EF BB BF, which some editors add, count as blanks.
        byte == 0xEF || byte.wrapping_sub(0xBB) & !4 == 0 || matches!(byte, b'\t'..=b' ')
    });
    understood.then_some(number as u32)
}

impl Game {
    /// Raises the best to the score, and then the lower of it and the file to the other, unless
    /// that has been done. Only the first failure gets a warning, and each is tried again next time.
    #[inline(never)]
    pub fn save(&mut self) {
        if self.state.score > *self.number(Number::Best) {
            *self.number(Number::Best) = self.state.score;
        } else if self.naps > 0 {
            return;
        }
        let Err(failure) = self.visit() else {
            self.naps = NAPS;
            return;
        };
        self.naps = 0;
        if !core::mem::replace(&mut self.warned, true) {
            self.warn(failure);
        }
    }

    #[inline(always)]
    fn warn(&mut self, failure: Text) {
        self.console.warn(failure);
        if let Some([base, inner]) = &self.way {
            self.console.put(*base);
            self.console.push(b'/');
            self.console.put(*inner);
        }
        self.console.put(text!("/best: the best score is not saved\n"));
        self.console.flush();
    }

    #[inline(always)]
    fn visit(&mut self) -> Result<(), Text> {
        let way: &[Text; 2] = match &self.way {
            Some(way) if is_absolute(way[0]) => way,
            _ => return Err(text!("No HOME for ")),
        };
        let Some(folder) = Folder::open(way) else { return Err(text!("Cannot place ")) };
        self.merge(&folder)
    }

    /// Waits for the lock, and leaves `naps` below 0 if that was in vain.
    #[inline(always)]
    fn lock(&mut self, folder: &Folder) {
        while !folder.try_lock() {
            self.naps -= 1;
            if self.naps < 0 {
                return;
            }
            sleep(NAP_MILLISECONDS);
        }
    }

    /// The file is read again under the lock, since another game may have raised it.
    /// Reading alone needs no lock, since the file is only ever replaced whole.
    #[inline(always)]
    fn merge(&mut self, folder: &Folder) -> Result<(), Text> {
        self.lock(folder);
        let Some(stored) = read_number(folder) else {
            return Err(text!("Cannot read a number in "));
        };
        if stored >= *self.number(Number::Best) {
            *self.number(Number::Best) = stored;
            return Ok(());
        }
        (self.naps >= 0).then_some(()).ok_or(text!("Cannot lock "))?;
        self.write(folder)
    }

    #[inline(never)]
    fn write(&mut self, folder: &Folder) -> Result<(), Text> {
        // No other text is waiting, since each screen is sent whole.
        self.say(template!({best} "\n"));
        let done: bool = folder.replace(text!("best"), text!("best.new"), self.console.take());
        if done { Ok(()) } else { Err(text!("Cannot write ")) }
    }
}
