//! The rules of a signature's form.

use crate::Game;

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

/// Holds the game's signature to its count, its box and its explanation.
pub fn assert_form(game: &Game, under: usize, lines: usize, columns: usize) {
    let source: String = game.read("sig.rs");
    let joined: String = source.replace('\n', "");
    assert!(joined.bytes().all(|byte: u8| (b' '..=b'~').contains(&byte)), "printable ASCII");
    assert!(joined.len() < under, "{} characters", joined.len());
    assert!(source.lines().count() <= lines);
    assert!(source.lines().all(|line: &str| line.len() <= columns));
    assert_eq!(tokens(&source), tokens(&joined), "a newline does work");
    assert_eq!(tokens(&source), tokens(&game.read("sig-explained.rs")));
    for word in ["include", "include_str", "include_bytes", "mod", "Command"] {
        assert!(!tokens(&source).contains(&word), "a signature stands alone, but has `{word}`");
    }
    assert!(game.alone(&["rustc"], "sig-explained.rs").path.exists());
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
