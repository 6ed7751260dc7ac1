//! A program as a signature would spell it. So a lesson may be laid out and commented for free,
//! and its saving owes nothing to either.

use crate::tokens::{is_gap, is_word, tokens};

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
        ("a \"open", "a\"open"),
    ] {
        assert_eq!(squeeze(source), wanted);
    }
}
