//! The options that all the full editions take, and the forms of their own.

use super::Console;
use crate::{Arguments, Lcg, Text, seed, text};

/// The argument being looked at, and those after it.
pub struct CommandLine<'a, const USES: u8, const OUTPUT: usize, const BLOCK: usize> {
    console: &'a mut Console<USES, OUTPUT, BLOCK>,
    argument: Text,
    rest: Arguments,
}

impl<'a, const USES: u8, const OUTPUT: usize, const BLOCK: usize>
    CommandLine<'a, USES, OUTPUT, BLOCK>
{
    /// Reads every argument, and gives the seeded generator. `own` is asked about
    /// each, and says whether it was one of the game's options.
    #[inline(always)]
    pub fn read(
        console: &'a mut Console<USES, OUTPUT, BLOCK>,
        rest: Arguments,
        help: Text,
        version: Text,
        mut own: impl FnMut(&mut Self) -> bool,
    ) -> Lcg {
        let mut seed: u32 = seed();
        let mut line: Self = Self { console, argument: help, rest };
        let answer: Text = loop {
            let Some(argument) = line.rest.next() else { return Lcg::scrambled(seed) };
            line.argument = argument;
            if line.is(text!("--help")) {
                break help;
            }
            if line.is(text!("--version")) {
                break version;
            }
            if !line.number(text!("--seed"), u32::MAX, &mut seed) && !own(&mut line) {
                line.refuse(text!(": unknown option"));
            }
        };
        line.console.put(answer);
        line.console.exit(0)
    }

    #[inline(always)]
    pub fn is(&self, name: Text) -> bool {
        self.argument.is(name)
    }

    /// Whether the argument is the option `name`, as `name=N` or as `name` and
    /// then `N`. If so, `target` is set to N.
    pub fn number(&mut self, name: Text, largest: u32, target: &mut u32) -> bool {
        let mut value: Text = self.argument.beyond(name);
        match value.next() {
            None => value = self.rest.next().unwrap_or(value),
            Some(b'=') => {}
            Some(_) => return false,
        }
        self.argument = value;
        let mut number: u64 = 0;
        // An empty value fails as a wrong digit would.
        while let digit @ 0..10 = value.first().wrapping_sub(b'0') {
            number = number * 10 + u64::from(digit);
            if number > u64::from(largest) {
                break;
            }
            value.next();
            if value.first() == 0 {
                *target = number as u32;
                return true;
            }
        }
        self.console.warn(name);
        self.console.push(b' ');
        self.refuse(text!(": bad value"))
    }

    #[inline(always)]
    pub fn argument(&self) -> Text {
        self.argument
    }

    /// Whether the argument is no option. If so, it names a file to read in place of
    /// standard input, and one that cannot be opened ends the program.
    #[inline(always)]
    pub fn file(&mut self) -> bool {
        let is_file: bool = self.argument.first() != b'-';
        if is_file {
            self.console.read_from(self.argument);
        }
        is_file
    }

    /// Names the argument and the reason on standard error, and exits with status 2.
    #[inline(never)]
    pub fn refuse(&mut self, reason: Text) -> ! {
        self.console.warn(self.argument);
        self.console.put(reason);
        self.console.put(text!("; see --help\n"));
        self.console.exit(2)
    }
}
