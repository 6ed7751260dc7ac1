//! A study as one page of HTML. Each thing to point at lists its pieces in `data-all`, and
//! `page.js` lights those that share one.

use super::{COLOURS, figures, headline, letter, shown};
use crate::draw::svg::escaped;
use crate::study::{Frame, Kind, Part, Share, Study};

pub fn draw(study: &Study) -> String {
    let (name, headline): (String, String) = (escaped(&study.name), headline(study));
    let colours: String = (COLOURS.iter().enumerate())
        .map(|(part, colour): (usize, &&str)| format!(".p{part} {{ --part: {colour}; }}\n"))
        .collect();
    let mut legend: String = String::new();
    for (part, title, size) in study.parts() {
        legend +=
            &format!("<li class=\"p{}\">{} <b>{size}</b></li>", part as usize, escaped(&title));
    }
    let panes: String = [
        ("bytes", "The file", "a corner marks a byte that serves twice", bytes(study)),
        ("source", "Source", "a line’s own bytes, and with its calls", source(study)),
        ("pieces", "Disassembly", "offsets in hex", pieces(study)),
        ("functions", "By function", "own bytes, and with its calls", functions(study)),
    ]
    .map(|(id, title, hint, items): (&str, &str, &str, String)| {
        format!(
            "<section id=\"{id}\"><h2>{title} <small>{hint}</small></h2>\n\
             <div class=\"pane\" role=\"listbox\" tabindex=\"0\" aria-label=\"{title}\">\
             <div>\n{items}</div></div></section>\n"
        )
    })
    .concat();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>Every byte of {name}</title>\n<style>\n{}{colours}</style>\n\
         <header><h1>Every byte of {name}</h1><p>{headline}.</p><ul>{legend}</ul></header>\n\
         <main>\n{panes}</main>\n\
         <footer aria-live=\"polite\"><b>Point at a byte, a line or an instruction.</b> \
         <span>A click holds it, and Esc lets go. Tab and the arrow keys move too.</span></footer>\n\
         <script>\n{}</script>\n</html>\n",
        include_str!("page.css"),
        include_str!("page.js"),
    )
}

fn bytes(study: &Study) -> String {
    let mut html: String = String::new();
    for (index, piece) in study.pieces.iter().enumerate() {
        let part: usize = study.part(piece) as usize;
        for offset in piece.range.clone() {
            if offset % 16 == 0 {
                html += &format!("\n<i>{offset:x}</i>");
            }
            let byte: u8 = study.file[offset];
            let text: String = letter(piece, byte).map_or(format!("{byte:02x}"), String::from);
            let twice: &str = if piece.shared.contains(&offset) { " twice" } else { "" };
            let first: &str = if offset == piece.range.start { " first" } else { "" };
            html += &format!(
                "<span class=\"p{part}{first}{twice}\" data-all=\"{index}\">{}</span>",
                escaped(&text)
            );
        }
    }
    html
}

/// The attributes that list a share's pieces, and its two figures.
fn margin(study: &Study, share: &Share) -> (String, String) {
    let [own, all]: [String; 2] = [&share.own, &share.all].map(|pieces: &Vec<usize>| {
        pieces.iter().map(usize::to_string).collect::<Vec<String>>().join(" ")
    });
    let lists: String =
        if all.is_empty() { all } else { format!(" data-own=\"{own}\" data-all=\"{all}\"") };
    let [own, all]: [String; 2] = figures(study, share);
    (lists, format!("<b>{own}</b><u>{all}</u>"))
}

fn source(study: &Study) -> String {
    let mut html: String = String::new();
    for (file, lines) in shown(study, 3) {
        let name: String = escaped(&study.sources[file].name);
        html +=
            &format!("<div role=\"group\" aria-label=\"{name}\"><h3><span>{name}</span></h3>\n");
        let mut next: usize = lines[0].0;
        for (line, text, share) in lines {
            html += if line == next { "" } else { "<hr>" };
            next = line + 1;
            let part: Part = match share.own.first() {
                Some(&piece) if study.pieces[piece].kind != Kind::Code => {
                    study.part(&study.pieces[piece])
                }
                _ => study.sources[file].part,
            };
            let text: String = text.replace('\t', "    ");
            let comment: &str = if text.trim().starts_with("//") { " comment" } else { "" };
            let (lists, figures): (String, String) = margin(study, &share);
            html += &format!(
                "<p id=\"line-{file}-{line}\" class=\"p{}{comment}\"{lists}>{figures}<i>{line}</i>\
                 <code style=\"--indent: {}ch\">{}</code></p>\n",
                part as usize,
                text.len() - text.trim_start().len(),
                escaped(&text)
            );
        }
        html += "</div>\n";
    }
    html
}

fn pieces(study: &Study) -> String {
    let mut html: String = String::new();
    for (index, piece) in study.pieces.iter().enumerate() {
        let places: Vec<String> = (piece.frames.iter())
            .map(|frame: &Frame| {
                format!("{}:{}", study.sources[frame.file].short_name(), frame.line)
            })
            .collect();
        // The program's own line says more than the runtime's that it called.
        let line: String = (piece.frames.iter())
            .find(|frame: &&Frame| study.sources[frame.file].part != Part::Runtime)
            .or(piece.frames.first())
            .map_or(String::new(), |frame: &Frame| format!("line-{}-{}", frame.file, frame.line));
        let remarks: String = (piece.remarks.iter())
            .map(|remark: &String| format!("<small>{}</small>", escaped(remark)))
            .collect();
        html += &format!(
            "<p class=\"p{}\" data-all=\"{index}\" data-line=\"{line}\" data-hex=\"{}\" \
             data-from=\"{}\"><b>{}</b><i>{:x}</i><code><span>{}</span>{remarks}</code></p>\n",
            study.part(piece) as usize,
            study.hex(piece, " "),
            escaped(&places.join(" ← ")),
            piece.range.len(),
            piece.range.start,
            escaped(&piece.meaning),
        );
    }
    html
}

fn functions(study: &Study) -> String {
    let mut html: String = String::new();
    for (part, name, share) in study.functions() {
        let (lists, figures): (String, String) = margin(study, &share);
        let (part, name): (usize, String) = (part as usize, escaped(name));
        html += &format!("<p class=\"p{part}\"{lists}>{figures}<code>{name}</code></p>\n");
    }
    html
}
