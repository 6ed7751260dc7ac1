//! Rust source, cut into comments, literals, words and single characters.

/// Every token, gaps included, so that together they are the text.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token: &str;
        (token, text) = text.split_at(first_length(text).unwrap_or(text.len()));
        (!token.is_empty()).then_some(token)
    })
}

/// Whether a token is a blank or a comment.
pub fn is_gap(token: &str) -> bool {
    token.starts_with(char::is_whitespace) || token.starts_with("//") || token.starts_with("/*")
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The bytes of the comment, literal, word or single character that `text` starts with. None if it
/// runs to the end.
fn first_length(text: &str) -> Option<usize> {
    let first: char = text.chars().next()?;
    if text.starts_with("//") {
        return text.find('\n');
    } else if text.starts_with("/*") {
        let mut length: usize = 2;
        while !text[length..].starts_with("*/") {
            let rest: &str = &text[length..];
            length += if rest.starts_with("/*") {
                first_length(rest)?
            } else {
                rest.chars().next()?.len_utf8()
            };
        }
        return Some(length + 2);
    } else if is_word(first) {
        let word: usize = text.find(|character: char| !is_word(character))?;
        let body: &str = text[word..].trim_start_matches('#');
        if !["r", "br", "cr"].contains(&&text[..word]) || !body.starts_with('"') {
            return Some(word);
        }
        let close: String = format!("\"{}", &text[word..text.len() - body.len()]);
        return Some(text.len() - body.len() + 1 + body[1..].find(&close)? + close.len());
    }
    // A quote that is not closed at once starts a label or a lifetime.
    let is_character: bool =
        first == '\'' && (text[1..].starts_with('\\') || text.chars().nth(2) == Some('\''));
    if first != '"' && !is_character {
        return Some(first.len_utf8());
    }
    let mut is_escaped: bool = false;
    let end: usize = text[1..].find(|character: char| {
        let is_end: bool = character == first && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        is_end
    })?;
    Some(end + 2)
}
