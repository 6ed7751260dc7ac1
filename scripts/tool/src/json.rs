//! Enough JSON to read what Cargo prints.

#[derive(Debug, PartialEq)]
pub enum Json {
    /// A number, `true`, `false` or `null`: the tool reads none of them.
    Other,
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(mut text: &str) -> Option<Self> {
        value(&mut text).filter(|_| text.trim().is_empty())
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
        let Self::Object(fields) = self else { return &Self::Other };
        let field = fields.iter().find(|field| field.0 == key);
        field.map_or(&Self::Other, |field| &field.1)
    }
}

fn skip(rest: &mut &str, mark: char) -> bool {
    rest.trim_start().strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn value(rest: &mut &str) -> Option<Json> {
    if skip(rest, '"') {
        string(rest).map(Json::Text)
    } else if skip(rest, '[') {
        sequence(rest, ']', value).map(Json::List)
    } else if skip(rest, '{') {
        sequence(rest, '}', field).map(Json::Object)
    } else {
        let word = rest.trim_start();
        *rest = word.trim_start_matches(|letter: char| {
            letter.is_ascii_alphanumeric() || "+-.".contains(letter)
        });
        (rest.len() < word.len()).then_some(Json::Other)
    }
}

fn field(rest: &mut &str) -> Option<(String, Json)> {
    skip(rest, '"').then_some(())?;
    let key = string(rest)?;
    skip(rest, ':').then_some(())?;
    Some((key, value(rest)?))
}

fn sequence<T>(rest: &mut &str, end: char, item: fn(&mut &str) -> Option<T>) -> Option<Vec<T>> {
    let mut items = Vec::new();
    while !skip(rest, end) {
        (items.is_empty() || skip(rest, ',')).then_some(())?;
        items.push(item(rest)?);
    }
    Some(items)
}

/// Cargo writes `\u` only for control characters, so there are no surrogates to pair.
fn string(rest: &mut &str) -> Option<String> {
    let mut text = String::new();
    let mut letters = rest.chars();
    loop {
        text.push(match letters.next()? {
            '"' => break,
            '\\' => match letters.next()? {
                'b' => '\x08',
                'f' => '\x0c',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'u' => {
                    let digits: String = letters.by_ref().take(4).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                same => same,
            },
            letter => letter,
        });
    }
    *rest = letters.as_str();
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::Json;

    #[test]
    fn nested_values_and_escapes_are_read() {
        let json = Json::parse(r#"{"a": [1.5e3, null, "x"], "b":{"c":"é\"\\\n\u001b"},"d":[]}"#);
        let json = json.unwrap();
        assert!(json["a"].holds("x") && !json["d"].holds("x"));
        assert_eq!(json["b"]["c"].text(), "é\"\\\n\x1b");
        assert_eq!(json["missing"]["too"].text(), "");
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "[1 2]", "[1,]", "{\"a\"}", "\"open", "{} x"] {
            assert_eq!(Json::parse(text), None, "{text}");
        }
    }
}
