//! Numbers and lines, without a heap.

/// Writes a number in decimal at the end of `buffer`, and gives that part.
pub fn digits(mut number: u32, buffer: &mut [u8; 10]) -> &[u8] {
    for start in (0..buffer.len()).rev() {
        buffer[start] = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            return &buffer[start..];
        }
    }
    buffer
}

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
pub fn parse_number(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits.iter().try_fold(0, |tens: u32, &digit| {
        tens.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)
    })
}
