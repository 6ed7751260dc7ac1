//! A study as a picture: the whole file, and what each colour's bytes are for. It names no line.

use super::parts::{COLOURS, cell, sizes, title};
use crate::draw::svg::{self, BOLD, END};
use crate::study::{Part, Study};

const COLUMNS: usize = 25;
const CELL: (usize, usize) = (22, 18);
/// The grid's corner.
const LEFT: usize = 32;
const TOP: usize = 30;
const LEGEND: usize = LEFT + COLUMNS * CELL.0 + 24;
const WIDTH: usize = 860;
/// The functions that the legend names in each part, if there are more.
const NAMED: usize = 4;

pub fn draw(study: &Study) -> String {
    let title = format!("All {} bytes of {}", study.file.len(), study.name);
    let (legend, bottom) = legend(study);
    let height = bottom.max(TOP + study.file.len().div_ceil(COLUMNS) * CELL.1);
    svg::figure(
        WIDTH,
        height,
        &title,
        &(svg::text(LEFT, 18, BOLD, &title) + &grid(study) + &legend),
    )
}

/// Each byte is a text of its own: not every renderer can place the characters of one.
fn grid(study: &Study) -> String {
    let (mut ground, mut letters) = (String::new(), String::new());
    for piece in &study.pieces {
        for offset in piece.range.clone() {
            let (x, y) = (LEFT + offset % COLUMNS * CELL.0, TOP + offset / COLUMNS * CELL.1);
            if x == LEFT {
                ground += &svg::text(x - 5, y + 12, END, &offset.to_string());
                letters.push('\n');
            }
            let colour = COLOURS[study.part(piece) as usize];
            ground += svg::rectangle(x, y, CELL.0, CELL.1 - 1, colour).trim_end();
            letters +=
                svg::text(x + CELL.0 / 2, y + 12, "", &cell(piece, study.file[offset])).trim_end();
        }
    }
    format!(
        "<g font-family=\"monospace\" font-size=\"11\" shape-rendering=\"crispEdges\">\n{ground}\
         <g fill=\"#1c2128\" text-anchor=\"middle\">\n{letters}</g>\n</g>\n"
    )
}

/// The legend, and where it ends.
fn legend(study: &Study) -> (String, usize) {
    let (mut body, mut y) = (String::new(), TOP);
    for (part, size) in sizes(study) {
        let functions = study.functions().into_iter().filter(|((own, _), _)| *own == part);
        let mut rows: Vec<_> =
            functions.map(|((_, name), share)| (name, study.size(&share.own))).collect();
        if part == Part::Header {
            let shared = study.pieces.iter().map(|piece| piece.shared.len()).sum();
            rows = vec![("bytes that serve twice", shared)];
        } else if rows.len() > NAMED + 1 {
            let rest = rows.drain(NAMED..).map(|(_, size)| size).sum();
            rows.push(("others", rest));
        }
        body += &svg::rectangle(LEGEND, y, 15, 15, COLOURS[part as usize]);
        let mut weight = BOLD;
        for (name, size) in [(&*title(study, part), size)].into_iter().chain(rows) {
            body += &svg::text(LEGEND + 22, y + 12, weight, name);
            body += &svg::text(WIDTH - 20, y + 12, &format!("{weight}{END}"), &size.to_string());
            (weight, y) = ("", y + 17);
        }
        y += 8;
    }
    (body, y)
}
