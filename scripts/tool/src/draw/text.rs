//! Numbers and lists, as a reader sees them.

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
