//! Text that is gathered, and goes out in one `write` where it can.

use super::picture::Held;
use super::{Console, LINES};
use crate::backend::stream::write_some;
use crate::{Text, text};

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// Puts one byte, as it is.
    #[inline(always)]
    pub fn push(&mut self, byte: u8) {
        self.push_lowest(byte.into());
    }

    /// Puts the lowest byte. Callers need not clear the others, as they must for a `u8`.
    #[inline(never)]
    fn push_lowest(&mut self, bytes: u32) {
        const { assert!(OUTPUT > 0 && OUTPUT <= u32::MAX as usize) };
        // SAFETY: a full buffer is sent at once, so there is always room.
        unsafe { *self.output.get_unchecked_mut(self.length as usize) = bytes as u8 };
        self.length += 1;
        if self.length as usize == OUTPUT {
            self.send();
        }
    }

    /// Puts a text. In a picture, each line's end also erases what was left of the line.
    #[inline(never)]
    pub fn put(&mut self, text: Text) {
        for byte in text {
            if USES != LINES && byte == b'\n' && self.held == Held::Screen {
                self.put(text!("\x1b[K"));
            }
            if USES == LINES && byte == self.mark {
                self.number(self.filling)
            } else {
                self.push(byte)
            }
        }
    }

    /// Puts `template`. In it and in later texts, `number` takes the place of each `#`.
    #[inline(never)]
    pub fn fill(&mut self, template: Text, number: u32) {
        const { assert!(USES == LINES) };
        (self.mark, self.filling) = (b'#', number);
        self.put(template);
    }

    #[inline(never)]
    pub fn number(&mut self, number: u32) {
        let (tens, ones): (u32, u32) = (number / 10, number % 10);
        // Asked this way, whether there are tens takes no second division.
        if number != ones {
            self.number(tens);
        }
        self.push_lowest(ones + u32::from(b'0'));
    }

    /// Starts a message on standard error, which lasts until `flush`. First it sends
    /// what is waiting and puts the terminal back, so that no picture hides the message.
    #[inline(never)]
    pub fn warn(&mut self, text: Text) {
        self.release();
        self.warning = true;
        self.put(text);
    }

    /// Sends what is waiting. What follows is for standard output.
    #[inline(always)]
    pub fn flush(&mut self) {
        self.send();
        self.warning = false;
    }

    /// Hands over the text that is waiting, which is then not sent.
    #[inline(always)]
    pub fn take(&mut self) -> &[u8] {
        // SAFETY: only `push` raises the length, and never past the buffer.
        unsafe { self.output.get_unchecked(..core::mem::take(&mut self.length) as usize) }
    }

    /// A failure of standard error is let pass, since there is nowhere to tell of it.
    #[inline(never)]
    pub(super) fn send(&mut self) {
        let mut left: usize = core::mem::take(&mut self.length) as usize;
        let mut next: *const u8 = self.output.as_ptr();
        while left != 0 {
            // SAFETY: this is the rest of what was waiting, since a write takes no more than it is offered.
            let Some(count) =
                write_some(self.warning, unsafe { core::slice::from_raw_parts(next, left) })
            else {
                if self.warning {
                    return;
                }
                self.fail(text!("Cannot write output\n"))
            };
            (next, left) = (next.wrapping_add(count), left - count);
        }
    }
}
