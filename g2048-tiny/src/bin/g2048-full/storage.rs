//! The best score's file: a decimal number and a newline.

use crate::Console;
use tiny_runtime::{Arguments, Folder, Text, constant_text, is_absolute, sleep, text, variable};

/// A game that finds the folder locked naps so often, for so long.
const NAPS: u8 = 64;
const NAP_MILLISECONDS: u16 = 10;

#[repr(C)]
pub struct Best {
    pub score: u32,
    /// Whether the file has been seen to hold at least `score`.
    saved: bool,
    warned: bool,
    /// The naps since the lock was last had. A holder that is stopped is waited for only once.
    naps: u8,
    /// Where the state folder starts, and the rest of the way.
    folder: Option<[Text; 2]>,
}

/// The number in a file, with any blanks and line ends around it; 0 if there is none.
#[inline(always)]
fn read_number(folder: &Folder, name: Text) -> Option<u32> {
    let mut number: u64 = 0;
    // Counts the changes between blanks and digits. A third starts a second number.
    let mut changes: u8 = 0;
    let understood: bool = folder.read(name, |byte: u8| {
        let digit: u8 = byte.wrapping_sub(b'0');
        if digit < 10 {
            changes |= 1;
            number = number * 10 + u64::from(digit);
            return changes == 1 && number <= u32::MAX.into();
        }
        changes += changes & 1;
        // The bytes of a byte-order mark, which some editors add, count as blanks.
        matches!(byte, b'\t'..=b' ') || byte == 0xEF || byte | 4 == 0xBF
    });
    understood.then_some(number as u32)
}

impl Best {
    pub const BLANK: Self = Self { score: 0, saved: false, warned: false, naps: 0, folder: None };

    #[inline(always)]
    pub fn locate(&mut self, arguments: Arguments) {
        const UNDER_HOME: Text = constant_text!(".local/state/g2048-tiny");
        const UNDER_STATE: Text = UNDER_HOME.skip_bytes(".local/state/".len());
        let mut folder: [Text; 2] = [variable(arguments, text!("XDG_STATE_HOME")), UNDER_STATE];
        if !is_absolute(folder[0]) {
            folder = [variable(arguments, text!("HOME")), UNDER_HOME];
        }
        self.folder = Some(folder);
    }

    /// Raises the best to `score`, and then the lower of it and the file to the other,
    /// unless that has been done. Only the first failure gets a warning, and each is tried again next time.
    #[inline(never)]
    pub fn merge(&mut self, score: u32, console: &mut Console) {
        if score > self.score {
            (self.score, self.saved) = (score, false);
        }
        let (false, Some([base, inner])) = (self.saved, self.folder) else { return };
        // No other text is waiting, since each screen is sent whole.
        console.number(self.score);
        console.push(b'\n');
        let Err(failure) = self.try_merge(base, inner, console.take()) else {
            self.saved = true;
            return;
        };
        if !core::mem::replace(&mut self.warned, true) {
            console.warn(failure);
            console.put(base);
            console.push(b'/');
            console.put(inner);
            console.put(text!("/best: the best score is not saved\n"));
            console.flush();
        }
    }

    #[inline(always)]
    fn lock(&mut self, folder: &Folder) -> bool {
        while !folder.try_lock() {
            if self.naps == NAPS {
                return false;
            }
            self.naps += 1;
            sleep(NAP_MILLISECONDS);
        }
        self.naps = 0;
        true
    }

    /// The file is read again under the lock, since another game may have raised it.
    /// Reading alone needs no lock, since the file is only ever replaced whole.
    #[inline(always)]
    fn try_merge(&mut self, base: Text, inner: Text, line: &[u8]) -> Result<(), Text> {
        if !is_absolute(base) {
            return Err(text!("No HOME for "));
        }
        let Some(folder) = Folder::open(base, inner) else { return Err(text!("Cannot place ")) };
        if self.score > 0 && !self.lock(&folder) {
            return Err(text!("Cannot lock "));
        }
        let name: Text = text!("best");
        let Some(stored) = read_number(&folder, name) else {
            return Err(text!("Cannot read a number in "));
        };
        if stored >= self.score {
            self.score = stored;
            return Ok(());
        }
        if folder.replace(name, text!("best.new"), line) {
            Ok(())
        } else {
            Err(text!("Cannot write "))
        }
    }
}
