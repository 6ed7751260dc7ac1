//! Puts the phrases in the table, and prints from it.

use crate::fact::{BLACKS, Facts, ITEM, ITEMS, LIST, WHITE_LEADS, WHITES};
use crate::grammar::{CLASSES, STATES};
use crate::options::KEYS;
use crate::phrase::RUNS;
use crate::squares::PLACES;
use crate::table::{BEYOND_CONDITIONS, CONDITION, SEPARATOR, Table, entry, place, split};
use crate::{Game, fact, phrase};
use othello_tiny::WIDTH;
use tiny_runtime::Text;

// In the table, ASCII text stands for itself. These codes take the next byte as a fact's
// number, or if it is too large for that, as the value. That is how UTF-8 is written.
const NUMBER: u8 = 1;
const PHRASE: u8 = 3;
const CHARACTER: u8 = 4;
const EACH: u8 = 5;
const VERBS: [&str; 5] = ["number", "square", "phrase", "character", "each"];

const ELSE: u8 = 6;
const END: u8 = 7;

// The parts that code writes.
const GAMES: u8 = 8;
const KEYS_LINE: u8 = 9;
const PARTS: [&str; 2] = ["games", "keys"];

/// The entries that come before the first phrase.
const GRAMMAR_ENTRIES: u32 = (CLASSES.len() + STATES.len()) as u32;
/// A phrase's number is added to this. The runs are numbered after the phrases.
const INCLUDE: u8 = BEYOND_CONDITIONS - 1;
const FIRST_RUN: u8 = INCLUDE + 1 + phrase::TEXTS.len() as u8;
const _: () = assert!(FIRST_RUN as usize + RUNS.len() <= SEPARATOR as usize, "too many phrases");

/// In a picture, the end of a line erases what was left there.
const LINE_END: &[u8] = b"{if PICTURE}\x1b[K{end}\n";

/// Adds the first byte of `text`, or one of `runs` if it starts with that. Gives the rest.
const fn add_text<'a>(table: &mut Table, text: &'a [u8], runs: &[&[u8]]) -> &'a [u8] {
    let mut run: usize = 0;
    while run < runs.len() {
        let mut same: usize = 0;
        while same < text.len() && text[same] == runs[run][same] {
            same += 1;
            if same == runs[run].len() {
                table.push(FIRST_RUN + run as u8);
                return text.split_at(same).1;
            }
        }
        run += 1;
    }
    if !text[0].is_ascii() {
        table.push(CHARACTER);
    }
    table.push(text[0]);
    text.split_at(1).1
}

const fn add_phrase(table: &mut Table, mut text: &[u8], runs: &[&[u8]]) {
    table.push(SEPARATOR);
    let mut choosing: bool = false;
    while let [byte, rest @ ..] = text {
        if *byte != b'{' {
            text = add_text(table, text, runs);
            continue;
        }
        let inside: &[u8];
        (inside, text) = split(rest, b'}');
        match split(inside, b' ') {
            (b"if" | b"end", conditions) => {
                if choosing {
                    table.push(END);
                }
                choosing = !conditions.is_empty();
                table.push_conditions(conditions, BEYOND_CONDITIONS);
            }
            (b"and", conditions) => table.push_conditions(conditions, BEYOND_CONDITIONS),
            (b"else", conditions) => {
                table.push(ELSE);
                table.push_conditions(conditions, BEYOND_CONDITIONS);
            }
            (b"squares", []) => {
                table.push(EACH);
                table.push(PLACES);
            }
            (name @ [b'a'..=b'z', ..], []) => table.push(GAMES + place(&PARTS, name)),
            (name, []) => table.push(INCLUDE + 1 + place(phrase::NAMES, name)),
            (verb, name) => {
                table.push(NUMBER + place(&VERBS, verb));
                table.push(place(fact::NAMES, name));
            }
        }
    }
}

pub const fn add_phrases(table: &mut Table) {
    let mut index: usize = 0;
    while index < phrase::TEXTS.len() {
        add_phrase(table, phrase::TEXTS[index].as_bytes(), RUNS);
        index += 1;
    }
    let mut runs: &[&[u8]] = RUNS;
    while let [run, rest @ ..] = runs {
        add_phrase(table, if let b"\n" = *run { LINE_END } else { run }, &[]);
        runs = rest;
    }
}

/// How a choice stands. A failed condition sets the low bit, and each `{else}` takes 1 away.
/// So after a branch that was printed it is below 0, and stays there.
const PRINTING: i32 = 0;

impl Game {
    #[inline(never)]
    fn push(&mut self, byte: u32) {
        self.console.push(byte as u8);
    }

    #[inline(never)]
    fn say_square(&mut self, cell: u32) {
        let cell: u8 = cell as u8;
        self.facts[fact::OLDER] = b'a' - 1 + cell % WIDTH;
        self.facts[fact::NEWER] = b'0' + cell / WIDTH;
        self.say(phrase::NAME);
    }

    #[inline(never)]
    pub fn say(&mut self, phrase: u32) {
        let mut text: Text = entry(phrase + GRAMMAR_ENTRIES);
        let mut choice: i32 = PRINTING;
        while let Some(code) = text.next()
            && code != SEPARATOR
        {
            let operand: u8 = text.first();
            if code <= EACH {
                text.next();
            }
            if matches!(code, CONDITION..BEYOND_CONDITIONS) {
                choice |= i32::from(self.fails(code.into()));
            } else if code == END {
                choice = PRINTING;
            } else if code == ELSE {
                choice -= 1;
            } else if choice == PRINTING {
                self.obey(operand.into(), code.into());
            }
        }
    }

    /// Prints for one code. The tests are ranges, since a `match` would cost a table.
    #[inline(never)]
    fn obey(&mut self, operand: u32, code: u32) {
        let value: u32 =
            self.facts.get(operand as usize).map_or(operand, |fact: &u8| (*fact).into());
        if code < PHRASE.into() {
            if code == NUMBER.into() { self.console.number(value) } else { self.say_square(value) }
        } else if code == PHRASE.into() {
            self.say(value);
        } else if code < EACH.into() {
            self.push(value);
        } else if code == EACH.into() {
            self.say_each(value, operand);
        } else if code < KEYS_LINE.into() {
            self.console.number(self.games);
        } else if code == KEYS_LINE.into() {
            self.console.put(KEYS);
        } else if code < BEYOND_CONDITIONS.into() {
            self.push(code);
        } else {
            self.say((code as u8 - INCLUDE).into());
        }
    }

    /// Says the moves so far, the characters that wait, or the board's places, for which
    /// the counts of discs start at 0.
    #[inline(never)]
    fn say_each(&mut self, items: u32, list: u32) {
        let facts: &mut Facts = &mut self.facts;
        [facts[WHITE_LEADS], facts[BLACKS], facts[WHITES], facts[ITEM]] = [0; 4];
        (facts[ITEMS], facts[LIST]) = (items as u8, list as u8);
        while self.facts[ITEM] != self.facts[ITEMS] {
            self.say_item();
            self.facts[ITEM] += 1;
        }
    }

    #[inline(never)]
    fn say_item(&mut self) {
        let (item, list): (u8, usize) = (self.facts[ITEM], self.facts[LIST].into());
        const { assert!(fact::COUNT < fact::TYPED && fact::TYPED < PLACES as usize) };
        if list > fact::TYPED {
            self.say_place(item.into());
        } else if list < fact::TYPED {
            self.say_square(self.moves[usize::from(item)].into());
        } else if self.ahead(item) != b'\n' {
            // While the computer thinks, the end of the last line still waits.
            self.push(self.ahead(item).into());
        }
    }
}
