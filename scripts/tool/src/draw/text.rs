//! Widths and numbers, as a reader sees them.

/// The columns that a terminal gives a character.
fn width_of(letter: char) -> usize {
    match u32::from(letter) {
        0x300..=0x36f | 0x200b..=0x200f | 0xfe00..=0xfe0f => 0,
        0x26aa | 0x26ab | 0x2b1b | 0x2b1c | 0x2b55 | 0x1f300..=0x1faff => 2,
        0x1100..=0x115f | 0x2e80..=0xa4cf | 0xac00..=0xd7a3 | 0xf900..=0xfaff => 2,
        0xfe30..=0xfe6f | 0xff01..=0xff60 | 0xffe0..=0xffe6 | 0x20000..=0x3fffd => 2,
        _ => 1,
    }
}

pub fn width(text: &str) -> usize {
    text.chars().map(width_of).sum()
}

/// A number with commas.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The same, or nothing.
pub fn figure(number: Option<u64>) -> String {
    number.map(grouped).unwrap_or_default()
}

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(words: &[impl std::borrow::Borrow<str>]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => {
            format!("{} and {}", first.join(", "), last.borrow())
        }
        _ => words.concat(),
    }
}
