//! Text that is gathered, and goes out in one `write` where it can.

use super::picture::Held;
use super::{Console, LINES};
use crate::backend::stream::write_some;
use crate::{Text, text};

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// Puts one byte, as it is.
    #[inline(never)]
    pub fn push(&mut self, byte: u8) {
        const { assert!(OUTPUT > 0 && OUTPUT <= u32::MAX as usize) };
        // SAFETY: a full buffer is sent at once, so there is always room.
        unsafe { *self.output.get_unchecked_mut(self.length as usize) = byte };
        self.length += 1;
        if self.length as usize == OUTPUT {
            self.send();
        }
    }

    /// Puts a text. In a picture, each line's end also erases what was left of the line.
    #[inline(never)]
    pub fn put(&mut self, text: Text) {
        self.expand(text, 0, 0);
    }

    /// Puts `template`, with `number` in place of each `#`.
    #[inline(never)]
    pub fn fill(&mut self, template: Text, number: u32) {
        self.expand(template, number, b'#');
    }

    #[inline(never)]
    fn expand(&mut self, template: Text, number: u32, mark: u8) {
        for byte in template {
            if USES != LINES && byte == b'\n' && self.held == Held::Screen {
                self.put(text!("\x1b[K"));
            }
            if byte == mark { self.number(number) } else { self.push(byte) }
        }
    }

    #[inline(never)]
    pub fn number(&mut self, number: u32) {
        let (tens, ones): (u32, u32) = (number / 10, number % 10);
        // Asked this way, whether there are tens takes no second division.
        if number != ones {
            self.number(tens);
        }
        self.push(ones as u8 | b'0');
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
    fn send(&mut self) {
        let warning: bool = self.warning;
        let mut rest: &[u8] = self.take();
        while !rest.is_empty() {
            match write_some(warning, rest) {
                // SAFETY: a write takes no more than it was offered.
                Some(count) => rest = unsafe { rest.get_unchecked(count..) },
                None if warning => return,
                None => self.fail(text!("Cannot write output\n")),
            }
        }
    }
}
