//! A terminal's screen as an SVG picture.

use super::svg;
use terminal::screen::{Cell, Grid};

const CELL_WIDTH: usize = 8;
const CELL_HEIGHT: usize = 17;
const MARGIN: usize = 12;
const INK: &str = "#dddddd";
const PAPER: &str = "#24292f";

const BOLD: u32 = 1;
const REVERSED: u32 = 7;

/// The colour that parameters such as `42` or `48;5;28` give in xterm.
fn colour(parameters: &str) -> Option<String> {
    const NAMED: [u32; 16] = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];
    const LEVELS: [u32; 6] = [0, 95, 135, 175, 215, 255];
    let index: usize = match parameters.rsplit_once(';') {
        Some((_, index)) => index.parse().ok()?,
        None => parameters.parse().ok().map(|code: usize| code % 10 + code / 90 * 8)?,
    };
    let value = match index {
        ..16 => NAMED[index],
        232.. => (8 + 10 * (index as u32 - 232)) * 0x010101,
        _ => {
            let cube = index - 16;
            LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6]
        }
    };
    Some(format!("#{value:06x}"))
}

#[derive(PartialEq)]
struct Look {
    ink: String,
    paper: String,
    is_bold: bool,
}

fn look(cell: &Cell) -> Look {
    let ink = colour(&cell.foreground).unwrap_or(INK.into());
    let paper = colour(&cell.background).unwrap_or(PAPER.into());
    let (ink, paper) = if cell.styles.contains(&REVERSED) { (paper, ink) } else { (ink, paper) };
    Look { ink, paper, is_bold: cell.styles.contains(&BOLD) }
}

/// The part of the screen that has anything on it.
pub fn draw(Grid(lines): &Grid) -> String {
    let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
    for (row, line) in lines.iter().enumerate() {
        for (column, cell) in line.iter().enumerate() {
            if cell.letter != ' ' || look(cell).paper != PAPER {
                (top, left) = (top.min(row), left.min(column));
                (bottom, right) = (row + 1, right.max(column + 1));
            }
        }
    }
    let width = 2 * MARGIN + right.saturating_sub(left) * CELL_WIDTH;
    let height = 2 * MARGIN + bottom.saturating_sub(top) * CELL_HEIGHT;
    // All the paper goes first, so that none covers the edge of a letter.
    let mut papers = svg::rectangle(0, 0, width, height, PAPER);
    let mut words = String::new();
    for (row, line) in lines.iter().take(bottom).skip(top).enumerate() {
        let (mut x, y) = (MARGIN, MARGIN + row * CELL_HEIGHT);
        for run in line[left..right].chunk_by(|one, next| look(one) == look(next)) {
            let paper = look(&run[0]).paper;
            if paper != PAPER {
                papers += &svg::rectangle(x, y, run.len() * CELL_WIDTH, CELL_HEIGHT, &paper);
            }
            words += &letters(run, x, y);
            x += run.len() * CELL_WIDTH;
        }
    }
    let style = format!(
        " font-family=\"monospace\" font-size=\"13\" fill=\"{INK}\" shape-rendering=\"crispEdges\""
    );
    svg::picture(width, height, &style, &(papers + &words))
}

/// Each word, and each character outside ASCII, is placed on the grid: so columns line up in any
/// font.
fn letters(run: &[Cell], mut x: usize, y: usize) -> String {
    let Look { ink, is_bold, .. } = look(&run[0]);
    let mut attributes = if ink == INK { String::new() } else { format!(" fill=\"{ink}\"") };
    if is_bold {
        attributes += svg::BOLD;
    }
    let mut body = String::new();
    let is_in_a_word = |cell: &Cell| cell.letter.is_ascii_graphic();
    for word in run.chunk_by(|one, next| is_in_a_word(one) && is_in_a_word(next)) {
        if !matches!(word[0].letter, ' ' | '\0') {
            let text: String = word.iter().map(|cell| cell.letter).collect();
            body += &svg::text(x, y + 13, &attributes, &text);
        }
        x += word.len() * CELL_WIDTH;
    }
    body
}

#[cfg(test)]
mod tests {
    use super::*;
    use terminal::screen::Screen;

    #[test]
    fn the_used_part_is_drawn_on_the_grid_in_its_colours() {
        let mut screen = Screen::new(80, 24);
        screen.feed("\x1b[3;5Ha<b \x1b[1;38;5;244;48;5;28m●●\x1b[0;7m \x1b[0;102m ");
        let picture = draw(&screen.ordinary);
        for part in [
            "viewBox=\"0 0 88 41\"",
            "<text x=\"12\" y=\"25\">a&lt;b<",
            "<text x=\"52\" y=\"25\" fill=\"#808080\" font-weight=\"bold\">●<",
            &svg::rectangle(44, 12, 16, 17, "#008700"),
            &svg::rectangle(60, 12, 8, 17, INK),
            &svg::rectangle(68, 12, 8, 17, "#00ff00"),
        ] {
            assert!(picture.contains(part), "no {part} in {picture}");
        }
    }
}
