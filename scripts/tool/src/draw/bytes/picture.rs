//! A study as a picture: the whole file, and what each colour's bytes are for.

use super::parts::{cell, colour, legend};
use crate::draw::svg::{self, BOLD, END};
use crate::study::Study;

const COLUMNS: usize = 30;
const CELL: (usize, usize) = (22, 18);
/// The grid's corner.
const LEFT: usize = 32;
const TOP: usize = 30;
const LEGEND: usize = LEFT + COLUMNS * CELL.0 + 20;

/// Each byte is a text of its own: not every renderer can place the characters of one.
pub fn draw(study: &Study) -> String {
    let title = format!("All {} bytes of {}", study.file.len(), study.name);
    let (mut body, mut letters) = (svg::text(LEFT, 18, BOLD, &title), String::new());
    for ((name, colour, size), y) in legend(study).zip((TOP..).step_by(24)) {
        body += &svg::rectangle(LEGEND, y, 15, 15, colour);
        body += &svg::text(LEGEND + 22, y + 12, "", &format!("{name}: {size}"));
    }
    for piece in &study.pieces {
        for offset in piece.range.clone() {
            let (x, y) = (LEFT + offset % COLUMNS * CELL.0, TOP + offset / COLUMNS * CELL.1);
            if x == LEFT {
                body += &svg::text(x - 5, y + 13, END, &offset.to_string());
                letters.push('\n');
            }
            body += svg::rectangle(x, y, CELL.0, CELL.1 - 1, colour(study, piece)).trim_end();
            let text = cell(piece, study.file[offset]);
            letters += svg::text(x + CELL.0 / 2, y + 12, "", &text).trim_end();
        }
    }
    let font = r##"font-family="monospace" font-size="11" fill="#1c2128" text-anchor="middle""##;
    let body = format!("<g shape-rendering=\"crispEdges\">{body}</g>\n<g {font}>{letters}</g>\n");
    svg::figure(880, TOP + study.file.len().div_ceil(COLUMNS) * CELL.1, &title, &body)
}
