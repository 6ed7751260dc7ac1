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
fn is_gap(token: &str) -> bool {
    token.starts_with(char::is_whitespace) || token.starts_with("//") || token.starts_with("/*")
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The bytes of the comment, literal, word or single character that `text` starts with. None if it
/// runs to the end.
fn first_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    if text.starts_with("//") {
        return text.find('\n');
    } else if text.starts_with("/*") {
        let mut length = 2;
        while !text[length..].starts_with("*/") {
            let rest = &text[length..];
            length += if rest.starts_with("/*") {
                first_length(rest)?
            } else {
                rest.chars().next()?.len_utf8()
            };
        }
        return Some(length + 2);
    } else if is_word(first) {
        let word = text.find(|character| !is_word(character))?;
        let body = text[word..].trim_start_matches('#');
        if !["r", "br", "cr"].contains(&&text[..word]) || !body.starts_with('"') {
            return Some(word);
        }
        let close = format!("\"{}", &text[word..text.len() - body.len()]);
        return Some(text.len() - body.len() + 1 + body[1..].find(&close)? + close.len());
    }
    // A quote that is not closed at once starts a label or a lifetime.
    let is_character =
        first == '\'' && (text[1..].starts_with('\\') || text.chars().nth(2) == Some('\''));
    if first != '"' && !is_character {
        return Some(first.len_utf8());
    }
    let mut is_escaped = false;
    let end = text[1..].find(|character| {
        let is_end = character == first && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        is_end
    })?;
    Some(end + 2)
}

/// Two tokens that would read as another without a blank between them.
const GLUED: [&str; 5] = ["&&", "<-", "<<", "/*", "::"];

/// The source without comments, and with only the blanks that it needs.
pub fn squeeze(source: &str) -> String {
    let mut squeezed = String::new();
    let mut follows_gap = false;
    for token in tokens(source) {
        if !is_gap(token) {
            squeezed += if follows_gap && needs_blank(&squeezed, token) { " " } else { "" };
            squeezed += token;
        }
        follows_gap = is_gap(token);
    }
    squeezed
}

fn needs_blank(before: &str, next: &str) -> bool {
    let Some(last) = before.chars().next_back() else { return false };
    let pair = format!("{last}{next}");
    // A word straight after a literal would be its suffix.
    next.starts_with(is_word) && (is_word(last) || last == '"' || last == '\'')
        || GLUED.contains(&pair.as_str()) && !before.ends_with(&pair)
}

#[test]
fn only_comments_and_needless_blanks_go() {
    for (source, wanted) in [
        ("// a \"b\nfn  main( ) {\r\n\tlet/* c /* d */ ' */é = 1 ; } // e", "fn main(){let é=1;}"),
        (
            r#"f( "a  // \" b\\" , ' ' , '"' , '\'' as u8 )"#,
            r#"f("a  // \" b\\",' ','"','\'' as u8)"#,
        ),
        (r##"br#"a " /* \"# , r"\" , r + 1"##, r##"br#"a " /* \"#,r"\",r+1"##),
        ("'a: loop { break 'a }", "'a:loop{break'a}"),
        ("a < -b / *c & &d && &e", "a< -b/ *c& &d&&&e"),
        ("\"a\nb\" let\na", "\"a\nb\" let a"),
        ("a \"open", "a\"open"),
    ] {
        assert_eq!(squeeze(source), wanted);
    }
}

#[test]
fn each_signature_stands_alone_needs_no_newline_and_is_what_its_explanation_spells() {
    for game in ["reverse", "othello", "g2048"] {
        let folder = format!("{}/../../{game}-tiny", env!("CARGO_MANIFEST_DIR"));
        let [source, explained] = ["sig.rs", "sig-explained.rs"]
            .map(|file| std::fs::read_to_string(format!("{folder}/{file}")).unwrap());
        assert_eq!(squeeze(&source), squeeze(&source.replace('\n', "")), "a newline does work");
        assert_eq!(squeeze(&source), squeeze(&explained));
        for word in ["include", "include_str", "include_bytes", "mod", "Command"] {
            assert!(tokens(&source).all(|token| token != word), "{game} has `{word}`");
        }
    }
}
