//! Building a game's `sig.rs`, and the rules of its form.

use crate::{Edition, Program};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

/// Builds `source` with a bare `rustc`, in `folder`.
fn compile(source: &Path, folder: &Path) -> PathBuf {
    std::fs::create_dir_all(folder).expect("a build folder");
    let output: Output =
        Command::new("rustc").arg(source).current_dir(folder).output().expect("rustc runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder.join(source.file_stem().expect("a file name"))
}

/// The signature of the game in the folder `game`, built once under `temporary`.
pub fn built(game: &str, temporary: &str) -> Program {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    let path: &PathBuf = PATH.get_or_init(|| {
        // Some test runners start one process a test, so each builds apart and renames.
        let name: String =
            format!("{}-sig", Path::new(game).file_name().expect("a name").display());
        let folder: PathBuf = Path::new(temporary).join(format!("{name}-{}", std::process::id()));
        let path: PathBuf = Path::new(temporary).join(name);
        std::fs::rename(compile(&Path::new(game).join("sig.rs"), &folder), &path)
            .expect("a rename");
        std::fs::remove_dir_all(folder).expect("the build folder");
        path
    });
    Program::new(Edition::Sig, path)
}

/// Operators whose characters would mean something else with a blank between them.
const OPERATORS: [&str; 24] = [
    "<<=", ">>=", "..=", "...", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=",
    "*=", "/=", "%=", "^=", "&=", "|=", "<<", ">>", "..",
];

/// The length of the quoted literal that `text` starts with.
fn quoted_length(text: &[u8]) -> usize {
    let mut end: usize = 1;
    while text[end] != text[0] {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    end + 1
}

/// The tokens of Rust source, without white space and line comments.
pub fn tokens(source: &str) -> Vec<&str> {
    let in_word = |letter: char| -> bool { letter.is_alphanumeric() || letter == '_' };
    let mut tokens: Vec<&str> = Vec::new();
    let mut rest: &str = source.trim_start();
    while !rest.is_empty() {
        let word: usize = rest.len() - rest.trim_start_matches(in_word).len();
        let length: usize = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            literal @ ([b'"', ..] | [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..]) => {
                quoted_length(literal)
            }
            [b'b', literal @ ..] if matches!(literal, [b'"' | b'\'', ..]) => {
                1 + quoted_length(literal)
            }
            _ if word > 0 => word,
            _ => OPERATORS
                .into_iter()
                .find(|&operator| rest.starts_with(operator))
                .map_or(1, str::len),
        };
        if !rest.starts_with("//") {
            tokens.push(&rest[..length]);
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Holds the signature in the folder `game` to its count, its box and its twin.
pub fn assert_form(game: &str, under: usize, lines: usize, columns: usize) {
    let read = |name: &str| -> String {
        std::fs::read_to_string(Path::new(game).join(name)).expect("the source")
    };
    let source: String = read("sig.rs");
    let joined: String = source.replace('\n', "");
    assert!(joined.bytes().all(|byte: u8| (b' '..=b'~').contains(&byte)), "printable ASCII");
    assert!(joined.len() < under, "{} characters", joined.len());
    assert!(source.lines().count() <= lines);
    assert!(source.lines().all(|line: &str| line.len() <= columns));
    assert_eq!(tokens(&source), tokens(&joined), "a newline does work");
    assert_eq!(tokens(&source), tokens(&read("sig-explained.rs")));
    for word in ["include", "include_str", "include_bytes", "mod", "Command"] {
        assert!(!tokens(&source).contains(&word), "a signature stands alone, but has `{word}`");
    }
    let scratch: crate::Scratch = crate::Scratch::default();
    assert!(compile(&Path::new(game).join("sig-explained.rs"), &scratch.0).exists());
}

#[cfg(test)]
mod tests {
    use super::tokens;

    #[test]
    fn only_comments_and_layout_are_ignored() {
        assert_eq!(
            tokens("a <<= b' ' // why\n+ \"x // y\""),
            ["a", "<<=", "b' '", "+", "\"x // y\""]
        );
        for (one, other) in [("let a", "leta"), ("a& &b", "a&&b"), ("\"a\nb\"", "\"ab\"")] {
            assert_ne!(tokens(one), tokens(other));
        }
    }
}
