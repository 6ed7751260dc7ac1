//! Makes a table of the grammar, and turns characters into tokens by it. It needs
//! no more memory for a longer line.

use crate::fact::*;
use crate::grammar::{CLASSES, COMMENT, LINE, Rule, SKIP, STATES};
use crate::table::{CONDITION, SEPARATOR, Table, entry, finished};
use crate::{Game, token};
use othello_tiny::square;
use tiny_runtime::Text;
use tiny_runtime::console::END;

/// A line is read once it has ended or is this long, which is more than any pattern.
const ENOUGH: u8 = 128;

/// In the table, a rule is its conditions, its pattern, its token unless that is
/// `NOTHING`, and its next state. The last two are added to these.
const TOKEN: u8 = 0xC0;
const NEXT_STATE: u8 = 0xEF;
/// The end of what a pattern reads, and an optional blank.
const READ_TO_HERE: u8 = b'^';
const MAYBE_BLANK: u8 = b'_';

const fn add_rule(table: &mut Table, (conditions, pattern, token, next): Rule) {
    table.push_conditions(conditions.as_bytes(), TOKEN);
    let mut pattern: &[u8] = pattern.as_bytes();
    while let [byte, rest @ ..] = pattern {
        table.push(*byte);
        pattern = rest;
    }
    assert!(TOKEN + (token as u8) < NEXT_STATE && NEXT_STATE + next < SEPARATOR);
    if token != token::NOTHING {
        table.push(TOKEN + token as u8);
    }
    table.push(NEXT_STATE + next);
}

const TABLE: Table = {
    let mut table: Table = Table::EMPTY;
    let mut states: &[&[Rule]] = STATES;
    while let [state, rest @ ..] = states {
        table.push(SEPARATOR);
        let mut rules: &[Rule] = state;
        while let [rule, rest @ ..] = rules {
            add_rule(&mut table, *rule);
            rules = rest;
        }
        states = rest;
    }
    table
};
const GRAMMAR: Text = finished!(TABLE);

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

#[inline(always)]
fn matches(wanted: u8, character: u8) -> bool {
    let mut classes: &[[u8; 3]] = CLASSES;
    while let [rest @ .., [name, first, last]] = classes {
        if *name == wanted && *first <= character && character <= *last {
            return true;
        }
        classes = rest;
    }
    character == wanted
}

impl Game {
    /// A character that waits to be read. What lies past a newline is stale, but
    /// no pattern reaches across one.
    #[inline(always)]
    pub fn ahead(&self, offset: u8) -> u8 {
        self.ring[usize::from(self.facts[HEAD].wrapping_add(offset))]
    }

    #[inline(always)]
    fn newest(&self) -> u8 {
        self.ahead(self.facts[TYPED].wrapping_sub(1))
    }

    /// Takes in one character, in the form that the grammar expects.
    #[inline(never)]
    pub fn take_in(&mut self, mut character: u8) {
        if character == END {
            (self.facts[ENDED], character) = (1, b'\n');
        }
        if character.wrapping_sub(b'\n') <= b'\r' - b'\n' {
            character = b'\n';
        } else if character == b',' || character == b'\t' {
            character = b' ';
        } else if character.is_ascii_uppercase() {
            character += b'a' - b'A';
        }
        if character != b' ' || self.newest() > b' ' {
            self.ring[usize::from(self.facts[HEAD].wrapping_add(self.facts[TYPED]))] = character;
            self.facts[TYPED] += 1;
        }
    }

    /// Takes the next byte of a rule, and says whether that rules the rule out.
    #[inline(never)]
    fn rules_out(&mut self, wanted: u8) -> bool {
        let character: u8 = self.ahead(self.facts[OFFSET]);
        if wanted >= TOKEN {
            self.facts[FOUND] = wanted - TOKEN;
        } else if wanted >= CONDITION {
            return self.fails(wanted.into());
        } else if wanted == READ_TO_HERE {
            self.facts[LIMIT] = self.facts[OFFSET];
        } else if wanted != MAYBE_BLANK {
            self.facts[OFFSET] += 1;
            return !matches(wanted, character);
        } else if character == b' ' {
            self.facts[OFFSET] += 1;
        }
        false
    }

    /// Finds the first rule that applies, and acts on it.
    #[inline(never)]
    pub fn apply_rule(&mut self) {
        if self.facts[STATE] == LINE {
            (self.facts[BARE], self.facts[DEPTH]) = (1, 0);
        }
        let mut rules: Text = entry(GRAMMAR, self.facts[STATE].into());
        let mut failed: bool = true;
        while core::mem::take(&mut failed) {
            let facts: &mut Facts = &mut self.facts;
            [facts[OFFSET], facts[FOUND], facts[LIMIT]] = [0, token::NOTHING as u8, u8::MAX];
            for wanted in &mut rules {
                if wanted >= NEXT_STATE {
                    self.facts[STATE] = wanted - NEXT_STATE;
                    break;
                }
                failed = failed || self.rules_out(wanted);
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

    #[inline(always)]
    fn read_match(&mut self) {
        for _ in 0..self.facts[OFFSET].min(self.facts[LIMIT]) {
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
        self.facts[HEAD] = self.facts[HEAD].wrapping_add(1);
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
