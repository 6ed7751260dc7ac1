//! The elements of an SVG picture.

pub const BOLD: &str = " font-weight=\"bold\"";
/// For a text that ends at its `x`.
pub const END: &str = " text-anchor=\"end\"";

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

/// A picture with no ground of its own. The grey of its words reads on a light and a dark page.
pub fn figure(width: usize, height: usize, title: &str, body: &str) -> String {
    let style = " role=\"img\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#737b86\"";
    picture(width, height, style, &format!("<title>{}</title>\n{body}", escaped(title)))
}
