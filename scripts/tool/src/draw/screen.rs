//! A terminal's screen as an SVG picture.

use super::svg;
use super::terminal::{Cell, Style};

const CELL_WIDTH: usize = 8;
const CELL_HEIGHT: usize = 17;
const MARGIN: usize = 12;
const INK: &str = "#dddddd";
const PAPER: &str = "#24292f";

/// One of xterm's 256 colours.
fn colour(index: u8) -> String {
    const NAMED: [u32; 16] = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];
    const LEVELS: [u32; 6] = [0, 95, 135, 175, 215, 255];
    let value: u32 = match usize::from(index) {
        named @ ..16 => NAMED[named],
        232.. => (8 + 10 * u32::from(index - 232)) * 0x010101,
        mixed => {
            let cube: usize = mixed - 16;
            LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6]
        }
    };
    format!("#{value:06x}")
}

fn ink_and_paper(style: Style) -> (String, String) {
    let ink: String = style.foreground.map_or(INK.into(), colour);
    let paper: String = style.background.map_or(PAPER.into(), colour);
    if style.is_reversed { (paper, ink) } else { (ink, paper) }
}

/// The part of the screen that has anything on it.
pub fn draw(lines: &[Vec<Cell>]) -> String {
    let (mut top, mut left, mut bottom, mut right): (usize, usize, usize, usize) =
        (usize::MAX, usize::MAX, 0, 0);
    for (row, line) in lines.iter().enumerate() {
        for (column, cell) in line.iter().enumerate() {
            if cell.letter != ' ' || ink_and_paper(cell.style).1 != PAPER {
                (top, left) = (top.min(row), left.min(column));
                (bottom, right) = (row + 1, right.max(column + 1));
            }
        }
    }
    let width: usize = 2 * MARGIN + right.saturating_sub(left) * CELL_WIDTH;
    let height: usize = 2 * MARGIN + bottom.saturating_sub(top) * CELL_HEIGHT;
    // All the paper goes first, so that none covers the edge of a letter.
    let mut papers: String = svg::rectangle(0, 0, width, height, PAPER);
    let mut words: String = String::new();
    for (row, line) in lines.iter().take(bottom).skip(top).enumerate() {
        let (mut x, y): (usize, usize) = (MARGIN, MARGIN + row * CELL_HEIGHT);
        for run in line[left..right].chunk_by(|one: &Cell, next: &Cell| one.style == next.style) {
            let paper: String = ink_and_paper(run[0].style).1;
            if paper != PAPER {
                papers += &svg::rectangle(x, y, run.len() * CELL_WIDTH, CELL_HEIGHT, &paper);
            }
            words += &letters(run, x, y);
            x += run.len() * CELL_WIDTH;
        }
    }
    let style: String = format!(
        " font-family=\"monospace\" font-size=\"13\" fill=\"{INK}\" shape-rendering=\"crispEdges\""
    );
    svg::picture(width, height, &style, &(papers + &words))
}

/// Each word, and each character outside ASCII, is placed on the grid: so columns line up in any
/// font.
fn letters(run: &[Cell], mut x: usize, y: usize) -> String {
    let ink: String = ink_and_paper(run[0].style).0;
    let mut attributes: String =
        if ink == INK { String::new() } else { format!(" fill=\"{ink}\"") };
    if run[0].style.is_bold {
        attributes += " font-weight=\"bold\"";
    }
    let mut body: String = String::new();
    for word in run.chunk_by(|one: &Cell, next: &Cell| {
        one.letter.is_ascii_graphic() && next.letter.is_ascii_graphic()
    }) {
        if word[0].letter != ' ' {
            let text: String = word.iter().map(|cell: &Cell| cell.letter).collect();
            body += &svg::text(x, y + 13, &attributes, &text);
        }
        x += word.len() * CELL_WIDTH;
    }
    body
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::terminal::Terminal;

    #[test]
    fn the_used_part_is_drawn_on_the_grid_in_its_colours() {
        let output = "\x1b[3;5Ha<b \x1b[1;38;5;244;48;5;28m●●\x1b[0;7m ";
        let picture = draw(&Terminal::after(output, 80, 24).lines);
        for part in [
            "viewBox=\"0 0 80 41\"",
            "<text x=\"12\" y=\"25\">a&lt;b<",
            "<text x=\"52\" y=\"25\" fill=\"#808080\" font-weight=\"bold\">●<",
            &svg::rectangle(44, 12, 16, 17, "#008700"),
            &svg::rectangle(60, 12, 8, 17, INK),
        ] {
            assert!(picture.contains(part), "no {part} in {picture}");
        }
    }
}
