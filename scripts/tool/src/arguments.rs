//! A command's options and operands.

use crate::failure::{Result, fail};
use std::ffi::OsString;

#[derive(Default)]
pub struct Arguments {
    options: Vec<(String, OsString)>,
    pub operands: Vec<OsString>,
}

impl Arguments {
    /// Each of `known` is a flag, such as `--tsv`, or names the value that it needs after a
    /// blank, such as `--originals a folder`.
    pub fn parse(mut words: &[OsString], known: &[&str]) -> Result<Self> {
        let mut parsed = Self::default();
        while let Some(word) = words.split_off_first() {
            let text = word.to_string_lossy().into_owned();
            let (name, joined) = match text.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (text.as_str(), None),
            };
            let wanted = known
                .iter()
                .find_map(|option| option.split_once(' ').filter(|pair| pair.0 == name).unzip().1);
            if let Some(wanted) = wanted {
                let value = joined.map(OsString::from).or_else(|| words.split_off_first().cloned());
                match value {
                    Some(value) if !value.is_empty() => parsed.options.push((name.into(), value)),
                    _ => return fail(format!("{name} needs {wanted}")),
                }
            } else if known.contains(&text.as_str()) {
                parsed.options.push((text, OsString::new()));
            } else if text == "--" {
                parsed.operands.extend_from_slice(std::mem::take(&mut words));
            } else if !text.starts_with('-') || text.ends_with(".rs") || text.ends_with(".c") {
                parsed.operands.push(word.clone());
            } else {
                return fail(format!("unknown option {text}; see --help"));
            }
        }
        Ok(parsed)
    }

    /// The last value that the option was given.
    pub fn value(&self, name: &str) -> Option<&OsString> {
        let found = self.options.iter().rfind(|option| option.0 == name)?;
        Some(&found.1)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        Some(self.value(name)?.to_string_lossy().into_owned())
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The words of all the option's values, which blanks part.
    pub fn words(&self, name: &str) -> Vec<String> {
        let mut words = Vec::new();
        for (option, value) in &self.options {
            if option == name {
                words.extend(value.to_string_lossy().split_whitespace().map(String::from));
            }
        }
        words
    }

    /// The one operand, if there is one. `kind` says what it should name.
    pub fn optional(&self, kind: &str) -> Result<Option<&OsString>> {
        match self.operands.len() {
            0 | 1 => Ok(self.operands.first()),
            _ => fail(format!("name at most one {kind}; see --help")),
        }
    }

    pub fn only(&self, kind: &str) -> Result<String> {
        match &self.operands[..] {
            [operand] => Ok(operand.to_string_lossy().into_owned()),
            _ => fail(format!("name one {kind}; see --help")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Arguments> {
        let words: Vec<_> = line.split(' ').map(OsString::from).collect();
        Arguments::parse(&words, &["--tsv", "--cflags some flags"])
    }

    #[test]
    fn values_come_joined_or_apart_and_a_file_may_start_with_a_dash() {
        let parsed = parse("x=1.tsv --cflags -lm -a.c --cflags=-DA=b.c -- --tsv").unwrap();
        assert_eq!(parsed.words("--cflags"), ["-lm", "-DA=b.c"]);
        assert_eq!(parsed.operands, ["x=1.tsv", "-a.c", "--tsv"]);
        assert!(!parsed.has("--tsv"));
    }

    #[test]
    fn mistakes_are_named() {
        let message = |line| parse(line).err().unwrap().message;
        assert_eq!(message("--cflags"), "--cflags needs some flags");
        assert_eq!(message("--cflags="), "--cflags needs some flags");
        assert_eq!(message("--tsv=1"), "unknown option --tsv=1; see --help");
    }
}
