//! Enough JSON to read what Cargo prints. That is well formed, so nothing is checked.

use std::iter::Peekable;
use std::str::Chars;

pub enum Json {
    /// A number, `true`, `false` or `null`: the tool reads none of them.
    Other,
    Text(String),
    /// An object is one too, of keys and values by turns.
    List(Vec<Json>),
}

impl Json {
    pub fn parse(text: &str) -> Self {
        value(&mut text.chars().peekable()).unwrap_or(Self::Other)
    }

    /// The text, or an empty one for any other value.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Whether this is a list that holds the text.
    pub fn holds(&self, text: &str) -> bool {
        self.items().iter().any(|item| item.text() == text)
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        let field = self.items().chunks_exact(2).find(|field| field[0].text() == key);
        field.map_or(&Self::Other, |field| &field[1])
    }
}

/// The next value, or none at the end of a list.
fn value(letters: &mut Peekable<Chars>) -> Option<Json> {
    match letters.find(|letter| !",: ".contains(*letter))? {
        '"' => Some(Json::Text(std::iter::from_fn(|| character(letters)).collect())),
        '[' | '{' => Some(Json::List(std::iter::from_fn(|| value(letters)).collect())),
        ']' | '}' => None,
        _ => {
            while letters.next_if(|letter| !",]}".contains(*letter)).is_some() {}
            Some(Json::Other)
        }
    }
}

/// The next character of a text, or none at its end.
fn character(letters: &mut Peekable<Chars>) -> Option<char> {
    match letters.next()? {
        '"' => None,
        '\\' => match letters.next()? {
            'b' => Some('\x08'),
            'f' => Some('\x0c'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            // Cargo writes this only for control characters, so there are no surrogates to pair.
            'u' => {
                char::from_u32(u32::from_str_radix(&String::from_iter(letters.take(4)), 16).ok()?)
            }
            same => Some(same),
        },
        letter => Some(letter),
    }
}

#[test]
fn nested_values_and_escapes_are_read() {
    let json = Json::parse(r#"{"a": [1.5e3, null, "x"],"d":[], "b":{"e":0,"c":"é\"\\\n\u001b"}}"#);
    assert!(json["a"].holds("x") && !json["d"].holds("x"));
    assert_eq!(json["b"]["c"].text(), "é\"\\\n\x1b");
    assert_eq!(json["missing"]["too"].text(), "");
}
