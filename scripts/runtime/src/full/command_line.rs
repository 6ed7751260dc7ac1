//! The full editions' arguments, and the options that they all take.

use crate::{Lcg, Text, exit_with, seed, text};

/// A place in a C program's `argv`.
#[derive(Clone, Copy)]
pub struct Arguments(pub(crate) *const Option<Text>);

impl Arguments {
    /// # Safety
    /// `list` must be a process's own `argv`, or a later place in it.
    #[inline(always)]
    pub unsafe fn new(list: *const Option<Text>) -> Self {
        Self(list)
    }
}

impl Iterator for Arguments {
    type Item = Text;

    #[inline(always)]
    fn next(&mut self) -> Option<Text> {
        // SAFETY: the list ends in a null pointer, which is never stepped past.
        unsafe {
            let argument: Text = self.0.read()?;
            self.0 = self.0.add(1);
            Some(argument)
        }
    }
}

/// The argument being looked at, and those after it.
pub struct CommandLine {
    argument: Text,
    rest: Arguments,
}

impl CommandLine {
    /// Reads every argument, and gives the seeded generator. `own` is asked about
    /// each, and says whether it was one of the game's options.
    #[inline(always)]
    pub fn read(
        rest: Arguments,
        help: Text,
        version: Text,
        mut own: impl FnMut(&mut Self) -> bool,
    ) -> Lcg {
        let mut seed: u32 = seed();
        let mut line: Self = Self { argument: help, rest };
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
        answer.write(1);
        exit_with(0)
    }

    pub fn is(&self, name: Text) -> bool {
        matches!(self.argument.after(name), Some(rest) if rest.first() == 0)
    }

    /// Whether the argument is the option `name`, as `name=N` or as `name` and
    /// then `N`. If so, `target` is set to N.
    pub fn number(&mut self, name: Text, largest: u32, target: &mut u32) -> bool {
        let Some(mut value) = self.argument.after(name) else { return false };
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
        name.warn();
        text!(" ").warn();
        self.refuse(text!(": bad value"))
    }

    /// Names the argument and the reason on standard error, and exits with status 2.
    pub fn refuse(&self, reason: Text) -> ! {
        self.argument.warn();
        reason.warn();
        text!("; see --help\n").warn();
        exit_with(2)
    }
}
