//! Makes a table of the phrases, and prints from it.

use crate::options::KEYS;
use crate::table::{BEYOND_CONDITIONS, CONDITION, SEPARATOR, Table, entry, finished, place, split};
use crate::{Game, fact, phrase};
use othello_tiny::WIDTH;
use tiny_runtime::{Text, text};

// In the table, ASCII text stands for itself. The first four of these codes take the
// next byte as a fact's number, and the fifth as a byte of UTF-8.
const NUMBER: u8 = 1;
const PHRASE: u8 = 3;
const VERBATIM: u8 = 5;
const VERBS: [&str; 4] = ["number", "square", "phrase", "character"];

const ELSE: u8 = 6;
const END: u8 = 7;

// The parts that code writes. The line end keeps its own code among them.
const SQUARES: u8 = 9;
const TYPING: u8 = 11;
const RECORD: u8 = 12;
const GAMES: u8 = 14;
const PARTS: [&str; 6] = ["squares", "\n", "typing", "record", "keys", "games"];

/// A phrase's number is added to this.
const INCLUDE: u8 = BEYOND_CONDITIONS - 1;

const fn add_phrase(table: &mut Table, mut text: &[u8]) {
    table.push(SEPARATOR);
    let mut choosing: bool = false;
    while let [byte, rest @ ..] = text {
        text = rest;
        if *byte != b'{' {
            if !byte.is_ascii() {
                table.push(VERBATIM);
            }
            table.push(*byte);
            continue;
        }
        let inside: &[u8];
        (inside, text) = split(text, b'}');
        match split(inside, b' ') {
            (b"if" | b"end", conditions) => {
                if choosing {
                    table.push(END);
                }
                choosing = !conditions.is_empty();
                table.push_conditions(conditions, BEYOND_CONDITIONS);
            }
            (b"else", conditions) => {
                table.push(ELSE);
                table.push_conditions(conditions, BEYOND_CONDITIONS);
            }
            (name @ [b'a'..=b'z', ..], []) => table.push(SQUARES + place(&PARTS, name)),
            (name, []) => {
                let code: u8 = INCLUDE + 1 + place(phrase::NAMES, name);
                assert!(code != SEPARATOR, "there are too many phrases");
                table.push(code);
            }
            (verb, name) => {
                table.push(NUMBER + place(&VERBS, verb));
                table.push(place(fact::NAMES, name));
            }
        }
    }
}

const TABLE: Table = {
    let mut table: Table = Table::EMPTY;
    let mut index: usize = 0;
    while index < phrase::TEXTS.len() {
        add_phrase(&mut table, phrase::TEXTS[index].as_bytes());
        index += 1;
    }
    table
};
const PHRASES: Text = finished!(TABLE);

// How a choice stands. A failed condition sets the low bit.
const PRINTING: u8 = 0;
const LOOKING: u8 = 1;
const CHOSEN: u8 = 2;

impl Game {
    #[inline(never)]
    fn push(&mut self, byte: u32) {
        self.console.push(byte as u8);
    }

    #[inline(never)]
    fn say_square(&mut self, cell: u8) {
        self.facts[fact::OLDER] = b'a' - 1 + cell % WIDTH;
        self.facts[fact::NEWER] = b'0' + cell / WIDTH;
        self.say(phrase::NAME);
    }

    #[inline(never)]
    pub fn say(&mut self, phrase: u32) {
        let mut text: Text = entry(PHRASES, phrase);
        let mut choice: u8 = PRINTING;
        while let Some(code) = text.next()
            && code != SEPARATOR
        {
            let operand: u8 = text.first();
            if code <= VERBATIM {
                text.next();
            }
            if matches!(code, CONDITION..BEYOND_CONDITIONS) {
                choice |= u8::from(self.fails(code.into()));
            } else if code == END {
                choice = PRINTING;
            } else if code == ELSE {
                choice = if choice == LOOKING { PRINTING } else { CHOSEN };
            } else if choice == PRINTING {
                self.obey(code.into(), operand.into());
            }
        }
    }

    /// Prints for one code. The tests are ranges, since a `match` would cost a table.
    #[inline(never)]
    fn obey(&mut self, wide: u32, operand: usize) {
        let code: u8 = wide as u8;
        let value: u8 = self.facts[operand % self.facts.len()];
        if code >= BEYOND_CONDITIONS {
            self.say(wide - u32::from(INCLUDE));
        } else if code > GAMES {
            self.push(wide);
        } else if code > RECORD {
            if code == GAMES { self.console.number(self.games) } else { self.console.put(KEYS) }
        } else if code > TYPING {
            self.say_record();
        } else if code > b'\n' {
            self.say_typing();
        } else if code == b'\n' {
            // In a picture, the console's own line end erases the rest of the line.
            self.console.put(text!("\n"));
        } else if code > VERBATIM {
            self.say_squares();
        } else if code > PHRASE {
            self.push(if code == VERBATIM { operand as u8 } else { value }.into());
        } else if code == PHRASE {
            self.say(value.into());
        } else if code > NUMBER {
            self.say_square(value);
        } else {
            self.console.number(value.into());
        }
    }

    #[inline(never)]
    fn say_record(&mut self) {
        let mut number: u8 = 0;
        while number != self.facts[fact::COUNT] {
            let cell: u8 = self.moves[usize::from(number)];
            number += 1;
            self.say_square(cell);
        }
    }

    #[inline(never)]
    fn say_typing(&mut self) {
        let mut offset: u8 = 0;
        // While the computer thinks, the end of the last line still waits.
        while offset < self.facts[fact::TYPED] && self.ahead(offset) != b'\n' {
            self.push(self.ahead(offset).into());
            offset += 1;
        }
    }
}
