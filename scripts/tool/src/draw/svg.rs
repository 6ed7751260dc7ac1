//! The elements of an SVG picture.

/// Text that XML and HTML show as it is.
pub fn escaped(text: &str) -> String {
    let text: String = text.replace(char::is_control, " ").replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `attributes` is markup, and is empty or starts with a blank.
pub fn text(x: usize, y: usize, attributes: &str, words: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\"{attributes}>{}</text>\n", escaped(words))
}

pub fn rectangle(x: usize, y: usize, width: usize, height: usize, fill: &str) -> String {
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>\n")
}

pub fn picture(width: usize, height: usize, attributes: &str, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         width=\"{width}\"{attributes}>\n{body}</svg>\n"
    )
}
