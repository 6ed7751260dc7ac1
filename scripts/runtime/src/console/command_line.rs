//! The options that all the full editions take, and the forms of their own.

use super::device::Console;
use super::print::Quoted;
use super::text::parse_number;
use crate::lcg::Lcg;
use crate::put;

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
    pub fn next_argument(&mut self) -> Option<&'static [u8]> {
        loop {
            let argument: &[u8] = self.console.process.next_argument()?;
            if argument == b"--help" {
                self.answer(self.help);
            } else if argument == b"--version" {
                self.answer(self.version);
            }
            match self.number(argument, "--seed", u32::MAX) {
                Some(seed) => self.seed = seed,
                None => return Some(argument),
            }
        }
    }

    fn answer(&mut self, text: &str) -> ! {
        self.console.print(text.as_bytes());
        self.console.exit(0)
    }

    /// If `argument` is the option `name`, its value, as in `--level 3` or `--level=3`.
    /// A bad value ends the program.
    pub fn number(&mut self, argument: &[u8], name: &str, largest: u32) -> Option<u32> {
        let value: &[u8] = match argument.strip_prefix(name.as_bytes())? {
            [] => self.console.process.next_argument().unwrap_or_default(),
            [b'=', value @ ..] => value,
            _ => return None,
        };
        match parse_number(value) {
            Some(number) if number <= largest => Some(number),
            _ => {
                self.console.begin_warning();
                put!(self.console, name, b' ');
                self.complain(value, "bad value")
            }
        }
    }

    /// Ends the program with a message that names `argument`.
    pub fn refuse(&mut self, argument: &[u8], reason: &str) -> ! {
        self.console.begin_warning();
        self.complain(argument, reason)
    }

    fn complain(&mut self, argument: &[u8], reason: &str) -> ! {
        put!(self.console, Quoted(argument), ": ", reason, "; see --help");
        self.console.end_warning();
        self.console.exit(2)
    }

    /// The generator that the command line asks for.
    pub fn random(self) -> Lcg {
        Lcg::scrambled(self.seed)
    }
}
