//! One file of moves, as different editors and hands would write it.

use crate::Program;

/// The forms of `lines` that `program` must play alike.
pub fn forms(program: &Program, lines: &[String]) -> Vec<String> {
    let each = |before: &str, after: &str| {
        lines.iter().map(|line| format!("{before}{line}{after}")).collect()
    };
    let mut forms: Vec<String> = vec![
        each("", "\n"),
        each("", "\r\n"),
        each("\n", "\n \n"),
        each("\r\n", "\r\n"),
        each("  ", "  \n"),
        lines.join("\n"),
        lines.join("\r\n") + " ",
    ];
    if !program.is_sig() {
        forms.extend([
            each("", "\r"),
            each("\t", "\t\n").replace(' ', "\t"),
            format!("\u{feff}{}", each("", "\r\n")),
            format!("\u{feff}\n{}", lines.join("\n")),
        ]);
    }
    forms
}

/// Lines that only look like `good`, a move, or are no text at all.
pub fn garbage(good: &str) -> Vec<Vec<u8>> {
    let strays: [&[u8]; 12] = [
        b"\0",
        b"x\0\0\0\0\0\0\0\0",
        b"\x04",
        b"\x1b[A",
        b"!",
        b"\xff",
        b"\xef",
        b"\xef\xbb",
        b"\xbb\xbf",
        b"x\xef\xbb\xbf",
        b"10000000000000000",
        b"\xc2\xbd",
    ];
    let mut lines: Vec<Vec<u8>> = vec![vec![b'7'; 100_000], vec![0], vec![4]];
    for stray in strays {
        lines.push([stray, good.as_bytes()].concat());
        lines.push([good.as_bytes(), stray].concat());
    }
    lines
}

/// `text` as other keyboards and systems would write it, which a full edition must play alike.
pub fn foreign_forms(text: &str) -> Vec<Vec<u8>> {
    [encodings(text), encodings(&text.replace('\n', "\r\n"))].concat()
}

/// The same, with the ends of its lines as they are.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let widen = |letter: char| match letter {
        '!'..='~' => char::from_u32(u32::from(letter) + 0xFEE0).expect("a full-width form"),
        ' ' => '\u{3000}',
        _ => letter,
    };
    let mut forms: Vec<Vec<u8>> = Vec::new();
    for form in [text.into(), text.chars().map(widen).collect(), text.replace(' ', "\u{a0}")] {
        let marked = format!("\u{feff}{form}");
        forms.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        forms.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
        forms.extend([marked, form].map(String::into_bytes));
    }
    forms
}
