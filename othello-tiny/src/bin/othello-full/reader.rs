//! Turns characters into tokens by the grammar. It needs no more memory for a longer line.

use crate::fact::*;
use crate::grammar::{COMMENT, FIELD, LINE, SKIP};
use crate::rules::{FIRST_STATE, MAYBE_BLANK, TOKEN};
use crate::table::{CONDITION, entry};
use crate::{Game, token};
use othello_tiny::square;
use tiny_runtime::Text;
use tiny_runtime::old_console::END;

/// A line is read once it has ended or is this long, which is more than any pattern.
const ENOUGH: u8 = 128;

#[inline(always)]
const fn hashed(hash: u32, character: u8) -> u32 {
    hash.wrapping_mul(31).wrapping_add(character as u32)
}

/// The hash of GGF's field for the standard start.
const STANDARD_START: u32 = {
    let mut field: &[u8] =
        b"8 -------- -------- -------- ---o*--- ---*o--- -------- -------- -------- *]";
    let mut hash: u32 = 0;
    while let [character, rest @ ..] = field {
        if *character != b' ' {
            hash = hashed(hash, *character);
        }
        field = rest;
    }
    hash
};

/// Whether a character has passed an even number of a class's edges. None passes the separator.
#[inline(always)]
fn is_outside(class: u32, character: u8) -> bool {
    let mut outside: bool = true;
    for edge in entry(class) {
        if edge > character + 1 {
            break;
        }
        outside = !outside;
    }
    outside
}

impl Game {
    /// A character that waits to be read. What lies past a newline is stale, but
    /// no pattern reaches across one.
    #[inline(always)]
    pub fn ahead(&self, offset: u8) -> u8 {
        self.line[usize::from(offset) + 1]
    }

    #[inline(always)]
    fn newest(&self) -> u8 {
        self.line[usize::from(self.facts[TYPED])]
    }

    /// Takes in one character, in the form that the grammar expects.
    #[inline(never)]
    pub fn take_in(&mut self, typed: u8) {
        let character: u8 = if typed.is_ascii_uppercase() {
            typed + (b'a' - b'A')
        } else if typed == END {
            self.facts[ENDED] = 1;
            b'\n'
        } else if typed.wrapping_sub(b'\n') <= b'\r' - b'\n' {
            b'\n'
        } else if typed == b',' || typed == b'\t' {
            b' '
        } else {
            typed
        };
        self.append(character.into());
    }

    /// A blank is dropped after another, and at the start of a line.
    #[inline(never)]
    fn append(&mut self, character: u32) {
        self.line[usize::from(self.facts[TYPED]) + 1] = character as u8;
        if character != b' '.into() || self.newest() > b' ' {
            self.facts[TYPED] += 1;
        }
    }

    /// Takes the next byte of a rule, and says whether that rules the rule out.
    #[inline(never)]
    fn rules_out(&mut self, wanted: usize) -> bool {
        if wanted as u8 >= CONDITION {
            return self.fails(wanted);
        }
        let offset: u8 = self.facts[OFFSET];
        let character: u8 = self.ahead(offset);
        self.facts[OFFSET] += 1;
        if wanted as u8 >= b' ' {
            return wanted as u8 != character;
        }
        if wanted % 2 == 1 {
            self.facts[LIMIT] = offset;
        }
        let class: u32 = wanted as u32 / 2;
        if class != MAYBE_BLANK.into() {
            return is_outside(class, character);
        }
        if character != b' ' {
            self.facts[OFFSET] = offset;
        }
        false
    }

    /// Finds the first rule that applies, and acts on it.
    #[inline(never)]
    pub fn apply_rule(&mut self) {
        if self.facts[STATE] == LINE {
            (self.facts[BARE], self.facts[DEPTH]) = (1, 0);
        }
        let mut rules: Text = entry(self.facts[STATE].into());
        loop {
            let mut failed: bool = false;
            let facts: &mut Facts = &mut self.facts;
            // The last of these is not in use, and makes them one store.
            [facts[OFFSET], facts[FOUND], facts[LIMIT], facts[MOVE_NUMBER]] =
                [0, token::NOTHING as u8, i8::MAX as u8, 0];
            for wanted in &mut rules {
                if wanted >= FIRST_STATE {
                    self.facts[STATE] = wanted / 2 - (FIRST_STATE / 2 - FIELD);
                    if wanted % 2 == 0 {
                        break;
                    }
                } else if wanted > TOKEN {
                    self.facts[FOUND] = wanted - TOKEN;
                    break;
                } else if !failed {
                    failed = self.rules_out(wanted.into());
                }
            }
            if !failed {
                break;
            }
        }
        self.read_match();
    }

    /// Whether the grammar can see far enough ahead.
    #[inline(always)]
    pub fn is_ready(&self) -> bool {
        self.facts[TYPED] >= ENOUGH || self.is(TYPED) && self.newest() == b'\n'
    }

    #[inline(always)]
    pub fn end_input(&mut self) {
        let state: u8 = core::mem::replace(&mut self.facts[STATE], SKIP);
        self.act(if state >= COMMENT { token::UNCLOSED } else { token::QUIT });
    }

    /// Takes 1 from a fact, and says whether it had that to give.
    #[inline(always)]
    fn counts_down(&mut self, fact: usize) -> bool {
        self.facts[fact] = self.facts[fact].wrapping_sub(1);
        self.facts[fact].cast_signed() >= 0
    }

    #[inline(always)]
    fn read_match(&mut self) {
        while self.counts_down(OFFSET) && self.counts_down(LIMIT) {
            self.read_one();
        }
        self.take_token();
    }

    #[inline(never)]
    fn read_one(&mut self) {
        let character: u8 = self.ahead(0);
        if character > b' ' {
            (self.facts[OLDER], self.facts[NEWER]) = (self.facts[NEWER], character);
            self.hash = hashed(self.hash, character);
        }
        for place in 0..ENOUGH {
            self.line[usize::from(place)] = self.ahead(place);
        }
        self.facts[TYPED] -= 1;
    }

    #[inline(always)]
    fn take_token(&mut self) {
        self.facts[GLUED] = self.facts[FOUND];
        let token: u32 = self.facts[FOUND].into();
        if token == token::NOTHING {
            return;
        }
        self.facts[BARE] = 0;
        if token < token::START {
            self.facts[DEPTH] =
                self.facts[DEPTH].wrapping_add(token.wrapping_sub(token::REMARK) as u8);
            self.hash = 0;
        } else if token > token::START {
            self.act(token);
        } else if self.hash != STANDARD_START {
            self.act(token::OTHER_START);
        }
    }

    /// The square that was read last. A column's letter and its digit end in the same four bits.
    #[inline(always)]
    pub fn cell(&self) -> usize {
        square(self.facts[OLDER] % 16, self.facts[NEWER] % 16)
    }
}
