//! Reading source as text, whatever it was saved as, and counting it.

use crate::failure::{Result, fail};
use crate::system;
use std::path::{Path, PathBuf};
use std::process::Command;

/// UTF-32's come first, because one starts as UTF-16's does.
const BYTE_ORDER_MARKS: [(&[u8], &str); 5] = [
    (b"\xff\xfe\0\0", "UTF-32LE"),
    (b"\0\0\xfe\xff", "UTF-32BE"),
    (b"\xff\xfe", "UTF-16LE"),
    (b"\xfe\xff", "UTF-16BE"),
    (b"\xef\xbb\xbf", "UTF-8"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub characters: Option<u64>,
    pub bytes: Option<u64>,
    pub lines: Option<u64>,
    pub columns: Option<u64>,
}

pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    pub saved: Vec<u8>,
    /// Without a byte-order mark.
    pub text: String,
}

impl Source {
    /// A byte-order mark decides the encoding. Without one it is `encoding`, or else UTF-8.
    pub fn read(path: &Path, encoding: Option<&str>) -> Result<Self> {
        let saved = system::read(path)?;
        let marked = BYTE_ORDER_MARKS.into_iter().find(|(mark, _)| saved.starts_with(mark));
        let encoding = marked.unzip().1.or(encoding).unwrap_or("UTF-8");
        let Some(text) = decode(&saved, encoding)? else {
            let advice = match marked {
                Some(_) => "its byte-order mark says that it is",
                None => "name its encoding with --encoding NAME, such as SHIFT_JIS or LATIN1",
            };
            return fail(format!("{} is not {encoding}; {advice}", path.display()));
        };
        let text: String = text.strip_prefix('\u{feff}').unwrap_or(&text).into();
        Ok(Self { path: std::path::absolute(path)?, saved, text })
    }

    pub fn counts(&self) -> Counts {
        let text = self.text.replace("\r\n", "\n").replace('\r', "\n");
        let widths: Vec<u64> = text.lines().map(|line| line.chars().count() as u64).collect();
        Counts {
            characters: Some(widths.iter().sum()),
            bytes: Some(self.saved.len() as u64),
            lines: Some(widths.len() as u64),
            columns: Some(widths.into_iter().max().unwrap_or(0)),
        }
    }
}

/// The characters and bytes of several files. They have no box.
pub fn total(files: &[PathBuf], encoding: Option<&str>) -> Result<Counts> {
    let (mut characters, mut bytes) = (0, 0);
    for file in files {
        let counts = Source::read(file, encoding)?.counts();
        characters += counts.characters.unwrap_or(0);
        bytes += counts.bytes.unwrap_or(0);
    }
    Ok(Counts { characters: Some(characters), bytes: Some(bytes), ..Counts::default() })
}

fn decode(bytes: &[u8], encoding: &str) -> Result<Option<String>> {
    if encoding == "UTF-8" {
        // ASCII in UTF-16 with no mark is valid UTF-8 too, but half of it is NULs.
        let zeros = bytes.iter().filter(|byte| **byte == 0).count();
        return Ok(String::from_utf8(bytes.into()).ok().filter(|_| zeros * 3 <= bytes.len()));
    }
    if iconv(b"", encoding)?.is_none() {
        return fail(format!("there is no encoding called {encoding}; iconv -l lists them"));
    }
    let text = iconv(bytes, encoding)?;
    // By the letter of Shift-JIS, these two bytes are a yen sign and an overline. In source they
    // are what a compiler takes them for.
    if iconv(b"\\~", encoding)?.as_deref() == Some("¥‾") {
        return Ok(text.map(|text| text.replace('¥', "\\").replace('‾', "~")));
    }
    Ok(text)
}

fn iconv(bytes: &[u8], encoding: &str) -> Result<Option<String>> {
    let output =
        system::run_on(Command::new("iconv").args(["-f", encoding, "-t", "UTF-8"]), bytes)?;
    Ok(output.status.success().then(|| system::text(&output.stdout)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8], encoding: Option<&str>) -> Result<Source> {
        let scratch = system::Scratch::new().unwrap();
        system::write(&scratch.0.join("a.c"), bytes).unwrap();
        Source::read(&scratch.0.join("a.c"), encoding)
    }

    #[test]
    fn no_kind_of_line_end_is_a_character() {
        for text in ["é・\nabc\n", "é・\r\nabc", "é・\rabc\r", "\u{feff}é・\nabc"] {
            let counts = read(text.as_bytes(), None).unwrap().counts();
            let found = [counts.characters, counts.bytes, counts.lines, counts.columns];
            assert_eq!(found, [5, text.len() as u64, 2, 3].map(Some), "{text:?}");
        }
        assert_eq!(read(b"", None).unwrap().counts().lines, Some(0));
    }

    #[test]
    fn each_encoding_gives_the_same_text() {
        let units = || "\u{feff}○\\n~".encode_utf16();
        let saved: [(Vec<u8>, _); 5] = [
            (units().flat_map(u16::to_le_bytes).collect(), None),
            (units().flat_map(u16::to_be_bytes).collect(), Some("LATIN1")),
            (units().map(u32::from).flat_map(u32::to_le_bytes).collect(), None),
            (b"\x81\x9b\\n~".into(), Some("SHIFT_JIS")),
            (b"\xa1\xfb\\n~".into(), Some("euc-jp")),
        ];
        for (bytes, encoding) in saved {
            assert_eq!(read(&bytes, encoding).unwrap().text, "○\\n~", "{bytes:?}");
        }
        assert_eq!(read(b"\xa5\xe9", Some("LATIN1")).unwrap().text, "¥é");
    }

    #[test]
    fn nothing_is_miscounted_in_silence() {
        let message = |bytes, encoding| read(bytes, encoding).err().unwrap().to_string();
        assert!(message(b"caf\xe9", None).contains("--encoding NAME"));
        assert!(message(b"m\0a\0i\0n\0", None).contains("--encoding NAME"));
        assert!(message(b"\x81", Some("SHIFT_JIS")).contains("is not SHIFT_JIS"));
        assert!(message(b"\xff\xfea", None).contains("is not UTF-16LE"));
        assert!(message(b"a", Some("nope")).contains("no encoding called nope"));
    }
}
