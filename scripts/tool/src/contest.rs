//! Our C against our Rust: the figures that meet, and who wins.

use crate::figures::{self, Row, STOCK_C, STOCK_RUST, TUNED_C, TUNED_RUST};
use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// Bytes, by each compiler's own setting for size.
    Stock,
    /// Bytes, with each side's best flags.
    Tuned,
    Characters,
}

/// One game in one class.
pub struct Bout {
    pub c: Option<u64>,
    pub rust: Option<u64>,
    /// Whether either figure comes from the record.
    pub is_recorded: bool,
}

impl Bout {
    /// `C`, `Rust` or `tie`, or nothing without both figures.
    pub fn winner(&self) -> &'static str {
        match self.c.zip(self.rust).map(|(c, rust)| c.cmp(&rust)) {
            Some(Ordering::Less) => "C",
            Some(Ordering::Equal) => "tie",
            Some(Ordering::Greater) => "Rust",
            None => "",
        }
    }
}

/// The games that have a tiny edition in `rows`.
pub fn games(rows: &[Row]) -> Vec<&str> {
    let is_tiny = |row: &&Row| row.program == format!("{}-tiny", row.game);
    let stock = rows.iter().filter(is_tiny).filter(|row| row.build != TUNED_RUST);
    stock.map(|row| &*row.game).collect()
}

pub fn bout(rows: &[Row], game: &str, class: Class) -> Bout {
    let sides = match class {
        Class::Stock => [("/c/tiny.c", STOCK_C), ("", STOCK_RUST)],
        Class::Tuned => [("/c/tiny.c", TUNED_C), ("", TUNED_RUST)],
        Class::Characters => [("/c/sig.c", "gcc"), ("/sig.rs", "rustc")],
    }
    .map(|(path, build)| figures::find_build(rows, &format!("{game}-tiny{path}"), build));
    let [c, rust] = sides.map(|row| match class {
        Class::Characters => row?.source.characters,
        _ => row?.size,
    });
    Bout { c, rust, is_recorded: sides.iter().flatten().any(|row| row.is_recorded) }
}
