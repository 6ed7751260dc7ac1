//! Numbers and lines, without a heap.

/// So many of the last lines of a longer text, so that a game need not repeat its `--help`.
pub const fn last_lines(text: &str, mut count: usize) -> &str {
    let mut start: usize = text.len();
    while count > 0 {
        start -= 1;
        count -= (text.as_bytes()[start - 1] == b'\n') as usize;
    }
    text.split_at(start).1
}

/// The number that decimal digits spell; none if it is too large. It takes no sign and no blank.
pub fn parse_number(digits: impl Iterator<Item = u8>) -> Option<u32> {
    let mut number: Option<u32> = None;
    for digit in digits {
        let (tens, ones): (u32, u32) = (number.unwrap_or(0), char::from(digit).to_digit(10)?);
        number = Some((u64::from(tens) * 10 + u64::from(ones)).try_into().ok()?);
    }
    number
}
