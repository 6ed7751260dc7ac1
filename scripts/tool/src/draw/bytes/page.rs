//! A study as one page of HTML. Each thing to point at lists its pieces in `data-all`, and
//! `page.js` lights those that share one.

use super::parts::{cell, colour, figures, headline, legend, shown};
use crate::draw::svg::escaped;
use crate::study::{Frame, Share, Study};

pub fn draw(study: &Study) -> String {
    let item = |(name, colour, size)| format!("<li{}>{name} <b>{size}</b></li>", style(colour));
    format!(
        include_str!("page.html"),
        name = escaped(&study.name),
        headline = headline(study),
        legend = legend(study).map(item).collect::<String>(),
        bytes = bytes(study),
        source = source(study),
        pieces = pieces(study),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}

fn style(colour: &str) -> String {
    format!(" style=\"--part: {colour}\"")
}

fn bytes(study: &Study) -> String {
    let mut html = String::new();
    for (index, piece) in study.pieces.iter().enumerate() {
        let its = format!("{} data-all=\"{index}\"", style(colour(study, piece)));
        for offset in piece.range.clone() {
            if offset % 10 == 0 {
                html += &format!("\n<i>{offset}</i>");
            }
            let twice = if piece.shared.contains(&offset) { " twice" } else { "" };
            let first = if offset == piece.range.start { " first" } else { "" };
            let text = escaped(&cell(piece, study.file[offset]));
            html += &format!("<span class=\"byte{first}{twice}\"{its}>{text}</span>");
        }
    }
    html
}

/// The row of a line: its two figures, and then `rest`, which is markup.
fn row(study: &Study, share: &Share, rest: &str) -> String {
    let Some(&first) = share.own.first().or(share.all.first()) else {
        return format!("<p><b></b><u></u>{rest}</p>\n");
    };
    let list = |pieces: &[usize]| pieces.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    let lists = format!("data-own=\"{}\" data-all=\"{}\"", list(&share.own), list(&share.all));
    let (colour, [own, all]) = (style(colour(study, &study.pieces[first])), figures(study, share));
    format!("<p{colour} {lists}><b>{own}</b><u>{all}</u>{rest}</p>\n")
}

fn source(study: &Study) -> String {
    let mut html = String::new();
    for (source, lines) in shown(study) {
        html += &format!("<div><h3>{}</h3>\n", escaped(&source.name));
        for (line, share) in lines {
            let text = source.lines[line - 1].replace('\t', "    ");
            let (indent, code) = (text.len() - text.trim_start().len(), escaped(text.trim()));
            let class = if code.starts_with("//") { " class=\"comment\"" } else { "" };
            let rest =
                format!("<i>{line}</i><code{class} style=\"--indent: {indent}\">{code}</code>");
            html += &row(study, &share, &rest);
        }
        html += "</div>\n";
    }
    html
}

fn pieces(study: &Study) -> String {
    let mut html = String::new();
    for (index, piece) in study.pieces.iter().enumerate() {
        let place =
            |frame: &Frame| format!("{}:{}", study.sources[frame.file].short_name(), frame.line);
        let place = escaped(&piece.frames.iter().map(place).collect::<Vec<_>>().join(" ← "));
        let (meaning, remarks) = (escaped(&piece.meaning), escaped(&piece.remarks.join("; ")));
        let (size, offset) = (piece.range.len(), piece.range.start);
        let colour = style(colour(study, piece));
        html += &format!(
            "<p{colour} data-all=\"{index}\" data-place=\"{place}\"><b>{size}</b><i>{offset}</i>\
             <code><span>{meaning}</span><small>{remarks}</small></code></p>\n"
        );
    }
    html
}
