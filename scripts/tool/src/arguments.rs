//! A command's options and operands.

use crate::failure::{Result, fail};
use std::ffi::OsString;

#[derive(Default)]
pub struct Arguments {
    options: Vec<(String, OsString)>,
    pub operands: Vec<OsString>,
}

/// An option's line in the help is `  --tsv  Print...`, or `  --originals DIR  Measure...`. This
/// gives the word for its value, which is empty if it takes none.
fn described<'a>(help: &'a str, name: &str) -> Option<&'a str> {
    let rest = help.split_once(&format!("\n  {name} "))?.1;
    rest.split(' ').next().filter(|_| name.starts_with("--") && !name.contains(' '))
}

impl Arguments {
    /// The options are those that the help describes.
    pub fn parse(mut words: &[OsString], help: &str) -> Result<Self> {
        let mut parsed = Self::default();
        while let Some(word) = words.split_off_first() {
            let text = word.to_string_lossy();
            let (name, joined) = text.split_once('=').unzip();
            let name = name.unwrap_or(&text);
            match described(help, name) {
                Some("") if joined.is_none() => parsed.options.push((name.into(), OsString::new())),
                Some(wanted) if !wanted.is_empty() => {
                    let value =
                        joined.map(OsString::from).or_else(|| words.split_off_first().cloned());
                    let value = value.filter(|value| !value.is_empty());
                    parsed
                        .options
                        .push((name.into(), value.ok_or(format!("{name} needs {wanted}"))?));
                }
                _ if text == "--" => parsed.operands.extend_from_slice(std::mem::take(&mut words)),
                _ if !text.starts_with('-') || text.ends_with(".rs") || text.ends_with(".c") => {
                    parsed.operands.push(word.clone());
                }
                _ => return fail(format!("unknown option {text}; see --help")),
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
        let given = self.options.iter().filter(|option| option.0 == name);
        let values: Vec<_> = given.map(|option| option.1.to_string_lossy()).collect();
        values.join(" ").split_whitespace().map(String::from).collect()
    }

    pub fn no_operand(&self) -> Result<()> {
        match self.operands.first() {
            Some(word) => fail(format!("unknown argument {}; see --help", word.display())),
            None => Ok(()),
        }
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

#[test]
fn values_come_joined_or_apart_and_a_file_may_start_with_a_dash() {
    let line = "x=1.tsv --cflags -lm -a.c --cflags=-DA=b.c -- --tsv";
    let words: Vec<_> = line.split(' ').map(OsString::from).collect();
    let parsed = Arguments::parse(&words, "\n  --tsv  Print.\n  --cflags FLAGS  Add.").unwrap();
    assert_eq!(parsed.words("--cflags"), ["-lm", "-DA=b.c"]);
    assert_eq!(parsed.operands, ["x=1.tsv", "-a.c", "--tsv"]);
    assert!(!parsed.has("--tsv"));
}
