//! The options that all the full editions take, and the forms of their own.

use super::Console;
use crate::{Arguments, Lcg, Text, seed, text};

/// What a game says about itself. Its options are the first words of the help's lines.
#[derive(Clone, Copy)]
pub struct Manual {
    /// `--help` and a blank, and then the help, which has no `=`.
    options: Text,
    help: Text,
    version: Text,
    /// The line of `--seed`. `--version` has the next, and the game's own options those before.
    seed_line: u32,
}

impl Manual {
    /// If the help opens with an option, a line end that is not printed comes before it.
    pub const fn new(options: Text, seed_line: u32, version: Text) -> Self {
        let help: Text = options.skip_bytes("--help ".len());
        let help: Text = help.skip_bytes((help.first() == b'\n') as usize);
        Self { options, help, version, seed_line }
    }

    /// The line whose first word is the argument up to any `=`, and what is left of the
    /// argument. With no such line, it gives the count of lines.
    #[inline(always)]
    fn find(self, argument: Text) -> (u32, Text) {
        let (mut line, mut rest): (u32, Text) = (0, argument);
        let mut options: Text = self.options;
        loop {
            let (byte, given): (u8, u8) = (options.first(), rest.first());
            if byte == b' ' {
                if given == 0 || given == b'=' {
                    break;
                }
            } else if byte == given && byte != 0 {
                options.next();
                rest.next();
                continue;
            }
            (line, rest) = (line + 1, argument);
            if !options.any(|byte: u8| byte == b'\n') {
                break;
            }
        }
        (line, rest)
    }
}

/// A game's option that takes a number. Its line is the one before that of `--seed`.
pub struct Setting<'a> {
    /// With a blank after it.
    pub name: Text,
    pub largest: u32,
    pub value: &'a mut u32,
}

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// Reads every argument, and gives the seeded generator. `own` gets each that is not
    /// known here, with the number of its line less one if it is a whole word, and
    /// may give a reason to refuse it.
    #[inline(always)]
    pub fn read_options(
        &mut self,
        mut arguments: Arguments,
        manual: Manual,
        mut setting: Option<Setting>,
        mut own: impl FnMut(&mut Self, Text, u32) -> Result<(), Text>,
    ) -> Lcg {
        let mut seed: u32 = seed();
        let (last_words, status): (Text, u32) = loop {
            let Some(mut argument) = arguments.next() else { return Lcg::scrambled(seed) };
            let (mut line, mut rest): (u32, Text) = manual.find(argument);
            let is_whole: bool = rest.first() == 0;
            let is_seed: bool = line == manual.seed_line;
            let reason: Text;
            if is_seed || setting.is_some() && line + 1 == manual.seed_line {
                rest.next();
                argument = rest;
                if is_whole && let Some(next) = arguments.next() {
                    argument = next;
                }
                let number: Option<u32> = argument.number();
                if !is_seed && let Some(setting) = &mut setting {
                    if let Some(number) = number
                        && number <= setting.largest
                    {
                        *setting.value = number;
                        continue;
                    }
                    self.warn(setting.name);
                } else if let Some(number) = number {
                    seed = number;
                    continue;
                } else {
                    self.warn(text!("--seed "));
                }
                reason = text!(": bad value");
            } else {
                if !is_whole {
                    line = 0;
                } else if line == 0 {
                    break (manual.help, 0);
                } else if line == manual.seed_line + 1 {
                    break (manual.version, 0);
                }
                let Err(refusal) = own(self, argument, line.wrapping_sub(1)) else { continue };
                reason = refusal;
            }
            self.warn(argument);
            self.put(reason);
            break (text!("; see --help\n"), 2);
        };
        self.put(last_words);
        self.exit(status)
    }
}

/// The refusal of an argument that means nothing.
#[inline(always)]
pub fn unknown() -> Result<(), Text> {
    Err(text!(": unknown option"))
}
