//! Printing, in place of `core::fmt`, which would add 3 KB to each game.

use super::characters::OTHER;
use super::device::Console;
use crate::sys::Name;

/// Prints each of its [`Printable`] parts: `put!(console, "Try ", hint, "\n")`.
#[doc(hidden)]
#[macro_export]
macro_rules! put {
    ($console:expr, $($part:expr),+ $(,)?) => {{
        $($crate::console::Printable::print($part, $console);)+
    }};
}

/// As [`put!`], for one line on standard error.
#[doc(hidden)]
#[macro_export]
macro_rules! warn {
    ($console:expr, $($part:expr),+ $(,)?) => {{
        $console.begin_warning();
        $crate::put!($console, $($part),+);
        $console.end_warning();
    }};
}

pub trait Printable {
    fn print(self, console: &mut Console);
}

impl Printable for &str {
    fn print(self, console: &mut Console) {
        console.print(self.as_bytes());
    }
}

/// One character of ASCII, and not a number.
impl Printable for u8 {
    fn print(self, console: &mut Console) {
        console.push(self);
    }
}

impl Printable for u32 {
    fn print(self, console: &mut Console) {
        if self > 9 {
            (self / 10).print(console);
        }
        console.push(b'0' + (self % 10) as u8);
    }
}

/// A user's bytes. Those that would act on a terminal are printed as `?`.
pub struct Quoted<'a>(pub &'a [u8]);

impl Printable for Quoted<'_> {
    fn print(self, console: &mut Console) {
        self.0.iter().for_each(|&byte| quote(console, byte));
    }
}

/// It is printed as if `Quoted`.
impl Printable for Name {
    fn print(self, console: &mut Console) {
        self.for_each(|byte| quote(console, byte));
    }
}

fn quote(console: &mut Console, byte: u8) {
    console.push(if byte.is_ascii_control() || byte == OTHER { b'?' } else { byte });
}
