//! The options that all the full editions take, and the forms of their own.

use super::device::Console;
use super::text::parse_number;
use crate::lcg::Lcg;
use crate::put;
use crate::sys::Name;
use core::ffi::CStr;

/// Hands a game its own arguments, and deals with `--help`, `--version` and `--seed`.
pub struct CommandLine<'a> {
    console: &'a mut Console,
    help: &'static str,
    version: &'static str,
    seed: u32,
}

impl<'a> CommandLine<'a> {
    /// `seed` serves unless the player gives one.
    pub fn new(
        console: &'a mut Console,
        help: &'static str,
        version: &'static str,
        seed: u32,
    ) -> Self {
        Self { console, help, version, seed }
    }

    /// The next argument that is left to the game.
    pub fn next_argument(&mut self) -> Option<Name> {
        loop {
            let argument: Name = self.console.process.next_argument()?;
            let answer = if argument.is(c"--help") {
                self.help
            } else if argument.is(c"--version") {
                self.version
            } else if let Some(seed) = self.number(argument, c"--seed", u32::MAX) {
                self.seed = seed;
                continue;
            } else {
                return Some(argument);
            };
            put!(self.console, answer);
            self.console.exit(0);
        }
    }

    /// If `argument` is the option `name`, its value, as in `--level 3` or `--level=3`.
    /// A bad value ends the program.
    pub fn number(&mut self, argument: Name, name: &'static CStr, largest: u32) -> Option<u32> {
        let mut value: Name = argument.after(name)?;
        match value.next() {
            None => value = self.console.process.next_argument().unwrap_or(value),
            Some(b'=') => {}
            Some(_) => return None,
        }
        let number: Option<u32> = parse_number(value).filter(|&number| number <= largest);
        if number.is_none() {
            self.console.begin_warning();
            put!(self.console, Name::of(name), b' ');
            self.refuse(value, ": bad value");
        }
        number
    }

    /// Ends the program with `argument`, and a `reason` such as `: unknown option`.
    pub fn refuse(&mut self, argument: Name, reason: &str) -> ! {
        self.console.begin_warning();
        put!(self.console, argument, reason, "; see --help\n");
        self.console.exit(2)
    }

    /// The generator that the command line asks for.
    pub fn random(self) -> Lcg {
        Lcg::scrambled(self.seed)
    }
}
