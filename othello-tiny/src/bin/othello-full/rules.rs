//! The grammar's form in the table.

use crate::fact::RECORDS;
use crate::grammar::{CLASSES, FIELD, Rule, STATES};
use crate::table::{CONDITION, SEPARATOR, Table};
use crate::token;

// A rule is its conditions, its pattern and a last byte. That is its token, or in place of
// `NOTHING` its next state. A rule with a token goes where the rule before it does, or as the
// first stays in its state, unless it starts by naming another.

/// A token is added to this, which is the last condition that a rule can have.
pub const TOKEN: u8 = CONDITION + 2 * RECORDS as u8;
/// The states take two bytes each from here on: one to end a rule, and one to start it.
pub const FIRST_STATE: u8 = 0xE2;
/// In a pattern, a class is twice its entry's number, and 1 more if it follows `^`.
/// `_` is written as if it were the last class.
pub const MAYBE_BLANK: u8 = b' ' / 2 - 1;
/// The largest character, which stands for any that is not ASCII.
const LARGEST: u8 = 0x80;

/// A class is its edges: the first character in each range, and the first after it.
/// Each has 1 added, as the table holds no zero.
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

const fn add_rule(table: &mut Table, (conditions, pattern, token, next): Rule, before: u8) {
    let state: u8 = FIRST_STATE + 2 * (next - FIELD);
    assert!(TOKEN + (token as u8) < FIRST_STATE && state + 1 < SEPARATOR);
    if token != token::NOTHING && next != before {
        table.push(state + 1);
    }
    table.push_conditions(conditions.as_bytes(), TOKEN + 1);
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
    table.push(if token == token::NOTHING { state } else { TOKEN + token as u8 });
}

/// Adds an entry for each class, and then for each state.
pub const fn add_grammar(table: &mut Table) {
    let mut classes: &[(u8, &[u8])] = CLASSES;
    while let [(_, ranges), rest @ ..] = classes {
        add_class(table, ranges);
        classes = rest;
    }
    let mut state: u8 = FIELD;
    while ((state - FIELD) as usize) < STATES.len() {
        table.push(SEPARATOR);
        let (mut rules, mut before): (&[Rule], u8) = (STATES[(state - FIELD) as usize], state);
        while let [rule, rest @ ..] = rules {
            add_rule(table, *rule, before);
            (rules, before) = (rest, rule.3);
        }
        state += 1;
    }
}
