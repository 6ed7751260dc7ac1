//! The best score's file: a decimal number and a newline.
//!
//! It is changed in place, by one write under its lock. So no kill can tear it, and a link to
//! it stays a link.

use tiny_runtime::console::parse_number;
use tiny_runtime::sys::{self, Access, Error, File, Name, Process};

/// A game that finds the file locked naps so often, for so long.
const NAPS: u8 = 64;
const NAP_MILLISECONDS: u16 = 10;

/// A file of this length is not taken for a score.
const TOO_LONG: usize = 4096;

/// The words that a warning starts with.
pub type Failure = &'static str;
const UNREADABLE: Failure = "Cannot read a number in ";
const UNWRITABLE: Failure = "Cannot write ";

/// The file's folder: an absolute path, and the rest of the way.
#[derive(Clone, Copy)]
pub struct Place {
    pub start: Name,
    pub rest: Name,
}

impl Place {
    pub fn find(process: &Process) -> Self {
        match process.variable(c"XDG_STATE_HOME") {
            start if sys::is_absolute(start) => Self { start, rest: Name::of(c"g2048-tiny") },
            _ => Self {
                start: process.variable(c"HOME"),
                rest: Name::of(c".local/state/g2048-tiny"),
            },
        }
    }

    /// Raises the lower of `best` and the file's number to the other.
    pub fn merge(self, best: &mut u32, may_wait: bool) -> Result<(), Failure> {
        if !sys::is_absolute(self.start) {
            return Err("No HOME for ");
        }
        if !sys::enter_folder(self.start) || !sys::enter_folder(self.rest) {
            return Err("Cannot place ");
        }
        let access: Access = if *best > 0 { Access::Update } else { Access::Read };
        let mut file: File = match File::open(Name::of(c"best"), access) {
            Ok(file) => file,
            Err(_) if *best > 0 => return Err(UNWRITABLE),
            Err(Error::NotFound) => return Ok(()),
            Err(Error::Other) => return Err(UNREADABLE),
        };
        // Another game may be raising the number, so it is read under the lock.
        let is_locked = lock(&file, if may_wait { NAPS } else { 0 });
        let mut buffer: [u8; TOO_LONG] = [0; TOO_LONG];
        let Some(length @ ..TOO_LONG) = file.read(&mut buffer) else { return Err(UNREADABLE) };
        let old: &[u8] = &buffer[..length];
        let stored: u32 = number_in(old).ok_or(UNREADABLE)?;
        if stored >= *best {
            *best = stored;
            Ok(())
        } else if is_locked {
            replace(&mut file, old, *best)
        } else {
            Err("Cannot lock ")
        }
    }
}

/// Keeps other games out until the file is closed, or says false.
fn lock(file: &File, mut naps: u8) -> bool {
    while !file.try_lock() {
        if naps == 0 {
            return false;
        }
        sys::sleep(NAP_MILLISECONDS);
        naps -= 1;
    }
    true
}

/// The one number, with any blanks and line ends around it; 0 if there is none.
fn number_in(mut text: &[u8]) -> Option<u32> {
    if let [0xEF, 0xBB, 0xBF, rest @ ..] = text {
        text = rest;
    }
    while let [b' ' | b'\t' | b'\r' | b'\n', rest @ ..]
    | [rest @ .., b' ' | b'\t' | b'\r' | b'\n'] = text
    {
        text = rest;
    }
    if text.is_empty() { Some(0) } else { parse_number(text.iter().copied()) }
}

/// Newlines cover the rest of the old text until it is cut off. What a short write has changed
/// is written back.
fn replace(file: &mut File, old: &[u8], mut number: u32) -> Result<(), Failure> {
    let mut new: [u8; TOO_LONG] = [b'\n'; TOO_LONG];
    let digits: usize = number.ilog10() as usize + 1;
    for place in new[..digits].iter_mut().rev() {
        *place = b'0' + (number % 10) as u8;
        number /= 10;
    }
    let length: usize = digits + 1;
    if file.overwrite(&new[..length.max(old.len())]) {
        file.truncate(length);
        return Ok(());
    }
    file.overwrite(old);
    file.truncate(old.len());
    Err(UNWRITABLE)
}
