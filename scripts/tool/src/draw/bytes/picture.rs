//! A study as a picture: the whole file, and what each colour's bytes are for. It names no line.

use super::{COLOURS, letter};
use crate::draw::svg;
use crate::study::{Part, Piece, Study};

const COLUMNS: usize = 28;
const CELL: (usize, usize) = (20, 18);
const TOP: usize = 30;
const LEGEND: usize = COLUMNS * CELL.0 + 24;
const WIDTH: usize = 860;
/// The functions that the legend names in each part, if there are more.
const NAMED: usize = 4;

const STYLE: &str = " role=\"img\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#737b86\"";
const BOLD: &str = " font-weight=\"bold\"";

pub fn draw(study: &Study) -> String {
    let title: String = format!("All {} bytes of {}", study.file.len(), study.name);
    let mut body: String = format!("<title>{}</title>\n", svg::escaped(&title));
    body += &svg::text(0, 18, BOLD, &title);
    let (legend, bottom): (String, usize) = legend(study);
    let height: usize = bottom.max(TOP + study.file.len().div_ceil(COLUMNS) * CELL.1);
    svg::picture(WIDTH, height, STYLE, &(body + &grid(study) + &legend))
}

fn grid(study: &Study) -> String {
    let mut cells: Vec<(Part, String)> = Vec::new();
    for piece in &study.pieces {
        cells.extend(study.file[piece.range.clone()].iter().map(|&byte: &u8| {
            (study.part(piece), letter(piece, byte).map_or(format!("{byte:02x}"), String::from))
        }));
    }
    let mut body: String = "<g font-family=\"monospace\" font-size=\"10\" fill=\"#1c2128\" \
                            text-anchor=\"middle\">\n"
        .into();
    for (row, cells) in cells.chunks(COLUMNS).enumerate() {
        let (mut x, y): (usize, usize) = (0, TOP + row * CELL.1);
        for run in cells.chunk_by(|one: &(Part, String), next: &(Part, String)| one.0 == next.0) {
            let colour: &str = COLOURS[run[0].0 as usize];
            body += &svg::rectangle(x, y, run.len() * CELL.0, CELL.1 - 1, colour);
            x += run.len() * CELL.0;
        }
        // Each character has its own place, so the columns hold in any font.
        let (mut places, mut words): (Vec<String>, String) = (Vec::new(), String::new());
        for (column, (_, text)) in cells.iter().enumerate() {
            let middle: usize = column * CELL.0 + CELL.0 / 2;
            places.push(match text.chars().count() {
                1 => middle.to_string(),
                _ => format!("{} {}", middle - 3, middle + 3),
            });
            words += &svg::escaped(text);
        }
        body += &format!("<text x=\"{}\" y=\"{}\">{words}</text>\n", places.join(" "), y + 12);
    }
    body + "</g>\n"
}

/// The legend, and where it ends.
fn legend(study: &Study) -> (String, usize) {
    let (mut body, mut y): (String, usize) = (String::new(), TOP);
    for (part, title, size) in study.parts() {
        let mut rows: Vec<(&str, usize)> = Vec::new();
        for (own, name, share) in study.functions() {
            let is_code: bool = ![Part::Header, Part::Constants].contains(&part);
            rows.extend((own == part && is_code).then(|| (name, study.size(&share.own))));
        }
        if rows.len() > NAMED + 1 {
            let rest: usize = rows.drain(NAMED..).map(|row: (&str, usize)| row.1).sum();
            rows.push(("others", rest));
        }
        if part == Part::Header {
            let shared: usize = study.pieces.iter().map(|piece: &Piece| piece.shared.len()).sum();
            body += &svg::text(LEGEND + 22, y + 29, "", &format!("{shared} bytes serve twice"));
        }
        body += &svg::rectangle(LEGEND, y, 15, 15, COLOURS[part as usize]);
        for (index, (name, size)) in [(&*title, size)].into_iter().chain(rows).enumerate() {
            let weight: &str = if index == 0 { BOLD } else { "" };
            body += &svg::text(LEGEND + 22, y + 12, weight, name);
            let at_end: String = format!("{weight} text-anchor=\"end\"");
            body += &svg::text(WIDTH - 40, y + 12, &at_end, &size.to_string());
            y += 17;
        }
        y += if part == Part::Header { 25 } else { 8 };
    }
    (body, y)
}
