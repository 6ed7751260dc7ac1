//! The best score's file: a decimal number and a newline.

use tiny_runtime::{Arguments, Folder, Screen, Text, is_absolute, text, variable};

#[repr(C)]
pub struct Best {
    pub score: u32,
    warned: bool,
    /// Where the state folder starts, and the rest of the way.
    folder: Option<[Text; 2]>,
}

/// The number in a file, with any blanks and line ends around it; 0 if there is none.
#[inline(always)]
fn read_number(folder: &Folder, name: Text) -> Option<u32> {
    const LEADING: u8 = 0;
    const IN_NUMBER: u8 = 1;
    const TRAILING: u8 = 2;
    let mut number: u64 = 0;
    let mut stage: u8 = LEADING;
    let understood: bool = folder.read(name, |byte: u8| {
        let digit: u8 = byte.wrapping_sub(b'0');
        if digit < 10 && stage != TRAILING {
            stage = IN_NUMBER;
            number = number * 10 + u64::from(digit);
            return number <= u32::MAX.into();
        }
        if stage == IN_NUMBER {
            stage = TRAILING;
        }
        // The bytes of a byte-order mark, which some editors add, count as blanks.
        matches!(byte, b'\t'..=b' ' | 0xEF | 0xBB | 0xBF)
    });
    understood.then_some(number as u32)
}

impl Best {
    pub const BLANK: Self = Self { score: 0, warned: false, folder: None };

    #[inline(always)]
    pub fn locate(&mut self, arguments: Arguments) {
        let mut folder: [Text; 2] =
            [variable(arguments, text!("XDG_STATE_HOME=")), text!("g2048-tiny")];
        if !is_absolute(folder[0]) {
            folder = [variable(arguments, text!("HOME=")), text!(".local/state/g2048-tiny")];
        }
        self.folder = Some(folder);
    }

    /// Raises the lower of the score and the file to the other. Says whether it
    /// wrote a warning, which only the first failure gets.
    pub fn merge(&mut self, screen: &mut Screen) -> bool {
        let Some([base, inner]) = self.folder else { return false };
        let Err(failure) = self.try_merge(base, inner, screen) else { return false };
        if core::mem::replace(&mut self.warned, true) {
            return false;
        }
        failure.warn();
        base.warn();
        text!("/").warn();
        inner.warn();
        text!("/best: the best score is not saved\n").warn();
        true
    }

    /// The file is read again under the lock, since another game may have raised it.
    #[inline(always)]
    fn try_merge(&mut self, base: Text, inner: Text, screen: &mut Screen) -> Result<(), Text> {
        if !is_absolute(base) {
            return Err(text!("No HOME for "));
        }
        let Some(folder) = Folder::lock(base, inner) else { return Err(text!("Cannot place ")) };
        let name: Text = text!("best");
        let Some(stored) = read_number(&folder, name) else {
            return Err(text!("Cannot read a number in "));
        };
        if stored >= self.score {
            self.score = stored;
            return Ok(());
        }
        screen.fill(text!("#\n"), self.score);
        if folder.replace(name, text!("best.new"), screen.take()) {
            Ok(())
        } else {
            Err(text!("Cannot write "))
        }
    }
}
