//! Makes a table of the grammar, and turns characters into tokens by it. It needs
//! no more memory for a longer line.

use crate::fact::*;
use crate::grammar::{CLASSES, COMMENT, FIELD, LINE, Rule, SKIP, STATES};
use crate::table::{CONDITION, SEPARATOR, Table, entry};
use crate::{Game, token};
use othello_tiny::square;
use tiny_runtime::Text;
use tiny_runtime::console::END;

/// A line is read once it has ended or is this long, which is more than any pattern.
const ENOUGH: u8 = 128;

/// In the table, a rule is its conditions, its pattern, its token unless that is
/// `NOTHING`, and its next state. The last two are added to these.
const TOKEN: u8 = 0xB8;
const NEXT_STATE: u8 = 0xE2;
const FIRST_STATE: u8 = NEXT_STATE + FIELD;
/// In a pattern, a class is twice its entry's number, and 1 more if it follows `^`.
/// `_` is written as if it were the last class.
const MAYBE_BLANK: u8 = b' ' / 2 - 1;
/// The largest character, which stands for any that is not ASCII.
const LARGEST: u8 = 0x80;

/// A class is the characters at which it starts and stops, each plus 1.
const fn add_class(table: &mut Table, mut ranges: &[u8]) {
    table.push(SEPARATOR);
    while let [first, last, rest @ ..] = ranges {
        table.push(*first + 1);
        if *last != LARGEST {
            table.push(*last + 2);
        }
        ranges = rest;
    }
}

const fn pattern_code(byte: u8) -> u8 {
    let mut class: usize = 0;
    while class < CLASSES.len() {
        if CLASSES[class].0 == byte {
            return 2 * (class as u8 + 1);
        }
        class += 1;
    }
    assert!(class < MAYBE_BLANK as usize);
    if byte == b'_' { 2 * MAYBE_BLANK } else { byte }
}

const fn add_rule(table: &mut Table, (conditions, pattern, token, next): Rule) {
    table.push_conditions(conditions.as_bytes(), TOKEN);
    let mut pattern: &[u8] = pattern.as_bytes();
    while let [byte, rest @ ..] = pattern {
        pattern = rest;
        if let (b'^', [byte, rest @ ..]) = (*byte, rest) {
            assert!(pattern_code(*byte) < b' ');
            table.push(pattern_code(*byte) + 1);
            pattern = rest;
        } else {
            table.push(pattern_code(*byte));
        }
    }
    assert!(TOKEN + (token as u8) < FIRST_STATE && NEXT_STATE + next < SEPARATOR);
    if token != token::NOTHING {
        table.push(TOKEN + token as u8);
    }
    table.push(NEXT_STATE + next);
}

/// Adds an entry for each class, and then for each state.
pub const fn add_grammar(table: &mut Table) {
    let mut classes: &[(u8, &[u8])] = CLASSES;
    while let [(_, ranges), rest @ ..] = classes {
        add_class(table, ranges);
        classes = rest;
    }
    let mut states: &[&[Rule]] = STATES;
    while let [state, rest @ ..] = states {
        table.push(SEPARATOR);
        let mut rules: &[Rule] = state;
        while let [rule, rest @ ..] = rules {
            add_rule(table, *rule);
            rules = rest;
        }
        states = rest;
    }
}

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

/// The separator after a class lies beyond every character.
#[inline(always)]
fn is_outside(class: u32, character: u8) -> bool {
    let mut outside: bool = true;
    for edge in entry(class) {
        if edge - 1 > character {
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
        let mut character: u32 = typed.into();
        if typed.is_ascii_uppercase() {
            character += u32::from(b'a' - b'A');
        } else if typed == b',' || typed == b'\t' {
            character = b' '.into();
        } else if typed == END || matches!(typed, b'\n'..=b'\r') {
            (self.facts[ENDED], character) = ((typed == END).into(), b'\n'.into());
        }
        self.append(character);
    }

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
        let mut failed: bool = true;
        while core::mem::take(&mut failed) {
            let facts: &mut Facts = &mut self.facts;
            [facts[OFFSET], facts[FOUND], facts[LIMIT], facts[STATE]] =
                [0, token::NOTHING as u8, i8::MAX as u8, 0];
            for wanted in &mut rules {
                if wanted >= FIRST_STATE {
                    self.facts[STATE] = wanted - NEXT_STATE;
                    break;
                }
                if wanted >= TOKEN {
                    self.facts[FOUND] = wanted - TOKEN;
                } else if !failed {
                    failed = self.rules_out(wanted.into());
                }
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

    #[inline(never)]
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
