//! A program as a signature would spell it. So a lesson may be laid out and commented for free,
//! and its saving owes nothing to either.

/// Two tokens that would read as another without a blank between them.
const GLUED: [&str; 5] = ["&&", "<-", "<<", "/*", "::"];

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The source without comments, and with only the blanks that it needs.
pub fn squeeze(source: &str) -> String {
    let mut squeezed: String = String::new();
    let mut rest: &str = source;
    let mut follows_gap: bool = false;
    while let Some(first) = rest.chars().next() {
        let is_gap: bool =
            first.is_whitespace() || rest.starts_with("//") || rest.starts_with("/*");
        let (piece, after): (&str, &str) = rest.split_at(piece_length(rest).unwrap_or(rest.len()));
        if !is_gap {
            if follows_gap && needs_blank(&squeezed, first) {
                squeezed.push(' ');
            }
            squeezed += piece;
        }
        (rest, follows_gap) = (after, is_gap);
    }
    squeezed
}

fn needs_blank(before: &str, next: char) -> bool {
    let Some(last) = before.chars().next_back() else { return false };
    let pair: String = format!("{last}{next}");
    // A word straight after a literal would be its suffix.
    is_word(next) && (is_word(last) || last == '"' || last == '\'')
        || GLUED.contains(&pair.as_str()) && !before.ends_with(&pair)
}

/// The bytes of the comment, literal, word or single character that `text` starts with. None if it
/// runs to the end.
fn piece_length(text: &str) -> Option<usize> {
    let first: char = text.chars().next()?;
    if text.starts_with("//") {
        return text.find('\n');
    } else if text.starts_with("/*") {
        let mut length: usize = 2;
        while !text[length..].starts_with("*/") {
            let rest: &str = &text[length..];
            length += if rest.starts_with("/*") {
                piece_length(rest)?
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

#[cfg(test)]
mod tests {
    use super::squeeze;

    #[test]
    fn only_comments_and_needless_blanks_go() {
        for (source, wanted) in [
            (
                "// a \"b\nfn  main( ) {\r\n\tlet/* c /* d */ ' */é = 1 ; } // e",
                "fn main(){let é=1;}",
            ),
            (
                r#"f( "a  // \" b\\" , ' ' , '"' , '\'' as u8 )"#,
                r#"f("a  // \" b\\",' ','"','\'' as u8)"#,
            ),
            (r##"br#"a " /* \"# , r"\" , r + 1"##, r##"br#"a " /* \"#,r"\",r+1"##),
            ("'a: loop { break 'a }", "'a:loop{break'a}"),
            ("a < -b / *c & &d && &e", "a< -b/ *c& &d&&&e"),
            ("a \"open", "a\"open"),
        ] {
            assert_eq!(squeeze(source), wanted);
        }
    }
}
