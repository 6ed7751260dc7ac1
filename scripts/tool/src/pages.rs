//! Keeping generated files, and generated blocks of pages, in step with the figures.

use crate::arguments::Arguments;
use crate::failure::{Result, fail};
use crate::system;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Print,
    Check,
    Update,
}

impl Mode {
    pub fn of(arguments: &Arguments) -> Result<Self> {
        match ["--check", "--update"].map(|option| arguments.has(option)) {
            [false, false] => Ok(Self::Print),
            [true, false] => Ok(Self::Check),
            [false, true] => Ok(Self::Update),
            [true, true] => fail("give either --check or --update, not both"),
        }
    }
}

pub struct Pages<'a> {
    root: &'a Path,
    mode: Mode,
    /// Whether all that was checked so far was up to date.
    pub are_fresh: bool,
}

impl<'a> Pages<'a> {
    pub fn new(root: &'a Path, mode: Mode) -> Self {
        Self { root, mode, are_fresh: true }
    }

    /// The project's `file` must hold `new`, or is updated to.
    pub fn hold(&mut self, file: &str, new: &str) -> Result<()> {
        let old = system::read_text(&self.root.join(file)).unwrap_or_default();
        if old != new && self.mode == Mode::Update {
            system::write(&self.root.join(file), new)?;
        } else if old != new && self.mode == Mode::Check {
            show_own_lines('<', &old, new);
            show_own_lines('>', new, &old);
            eprintln!("{file} is stale; scripts/check.sh --update rewrites it");
            self.are_fresh = false;
        }
        Ok(())
    }

    /// The same for the lines between `<!-- NAME -->` and `<!-- end -->`.
    pub fn hold_block(&mut self, page: &str, name: &str, new: &str) -> Result<()> {
        let text = with_block(&system::read_text(&self.root.join(page))?, name, new);
        self.hold(page, &text.ok_or(format!("{page} has no block called {name}"))?)
    }
}

/// Shows the first few lines of `text` that `other` lacks.
fn show_own_lines(mark: char, text: &str, other: &str) {
    let others: Vec<&str> = other.lines().collect();
    for line in text.lines().filter(|line| !others.contains(line)).take(5) {
        eprintln!("{mark} {line}");
    }
}

fn with_block(page: &str, name: &str, new: &str) -> Option<String> {
    let start = format!("<!-- {name} -->\n");
    let (before, rest) = page.split_once(&start)?;
    Some(format!("{before}{start}{new}{}", &rest[rest.find("<!-- end -->")?..]))
}

#[test]
fn only_the_named_block_is_rewritten() {
    let page = |text| format!("a\n<!-- x -->\n{text}<!-- end -->\n<!-- y -->\nb\n<!-- end -->\n");
    assert_eq!(with_block(&page("old\n"), "x", "new\n"), Some(page("new\n")));
    assert_eq!(with_block(&page("old\n"), "z", ""), None);
}
