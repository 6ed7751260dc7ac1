//! What a terminal would show. It knows the escape sequences that the games use,
//! and panics at any other.

use std::collections::BTreeSet;

const WRAP: u32 = 7;
const CURSOR: u32 = 25;
const ALTERNATE: u32 = 1049;

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// A zero in the second column of a wide character.
    pub letter: char,
    /// Each colour's parameters, such as `48;5;28`; empty for the default.
    pub foreground: String,
    pub background: String,
    /// The codes of bold, reverse and the like.
    pub styles: BTreeSet<u32>,
}

const BLANK: Cell = Cell {
    letter: ' ',
    foreground: String::new(),
    background: String::new(),
    styles: BTreeSet::new(),
};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid(pub Vec<Vec<Cell>>);

impl Grid {
    fn new(columns: usize, rows: usize) -> Self {
        Self(vec![vec![BLANK; columns]; rows])
    }

    /// Its lines, without the blanks at their ends or the blank lines at its end.
    pub fn text(&self) -> String {
        let line = |cells: &Vec<Cell>| {
            let letters: String = cells.iter().map(|cell| cell.letter).collect();
            letters.replace('\0', "").trim_end().to_owned() + "\n"
        };
        self.0.iter().map(line).collect::<String>().trim_end().into()
    }

    pub fn has_colour(&self) -> bool {
        let is_plain = |cell: &Cell| cell.foreground.is_empty() && cell.background.is_empty();
        !self.0.iter().flatten().all(is_plain)
    }
}

#[derive(Clone, Debug)]
pub struct Screen {
    pub ordinary: Grid,
    /// The alternate screen. It keeps its last picture after it is left.
    pub picture: Grid,
    /// Whether a picture has ever scrolled, or run over the right edge.
    pub overflowed: bool,
    /// The cursor, from 0. Its column is one past the edge after a full line.
    pub column: usize,
    pub row: usize,
    /// The private modes that are on, such as 1000 for the mouse.
    pub modes: BTreeSet<u32>,
    pen: Cell,
    saved_cursor: (usize, usize),
    /// An escape sequence so far.
    sequence: Option<String>,
}

impl Screen {
    pub fn new(columns: usize, rows: usize) -> Self {
        Self {
            ordinary: Grid::new(columns, rows),
            picture: Grid::new(columns, rows),
            overflowed: false,
            column: 0,
            row: 0,
            modes: [WRAP, CURSOR].into(),
            pen: BLANK,
            saved_cursor: (0, 0),
            sequence: None,
        }
    }

    pub fn shows_picture(&self) -> bool {
        self.modes.contains(&ALTERNATE)
    }

    /// Whether the modes and the pen are those of a new terminal.
    pub fn is_put_back(&self) -> bool {
        self.modes == [WRAP, CURSOR].into() && self.pen == BLANK && self.sequence.is_none()
    }

    /// Cuts or pads both screens.
    pub fn resize(&mut self, columns: usize, rows: usize) {
        for grid in [&mut self.ordinary, &mut self.picture] {
            grid.0.resize(rows, Vec::new());
            grid.0.iter_mut().for_each(|cells| cells.resize(columns, BLANK));
        }
        (self.column, self.row) = (self.column.min(columns - 1), self.row.min(rows - 1));
        self.saved_cursor = (self.saved_cursor.0.min(columns), self.saved_cursor.1.min(rows - 1));
    }

    pub fn feed(&mut self, text: &str) {
        for letter in text.chars() {
            match (self.sequence.take(), letter) {
                (Some(start), _) if start.is_empty() || !letter.is_ascii_alphabetic() => {
                    self.sequence = Some(format!("{start}{letter}"));
                }
                (Some(start), _) => self.obey(start.strip_prefix('[').expect("ESC ["), letter),
                (None, '\x1b') => self.sequence = Some(String::new()),
                (None, '\r') => self.column = 0,
                (None, '\n') => self.line_feed(),
                (None, '\t') => self.column = ((self.column | 7) + 1).min(self.columns() - 1),
                (None, _) => self.print(letter),
            }
        }
    }

    fn columns(&self) -> usize {
        self.ordinary.0[0].len()
    }

    fn lines(&mut self) -> &mut Vec<Vec<Cell>> {
        if self.shows_picture() { &mut self.picture.0 } else { &mut self.ordinary.0 }
    }

    fn line_feed(&mut self) {
        if self.row + 1 < self.lines().len() {
            self.row += 1;
            return;
        }
        self.overflowed |= self.shows_picture();
        let blank: Vec<Cell> = vec![BLANK; self.columns()];
        self.lines().remove(0);
        self.lines().push(blank);
    }

    fn print(&mut self, letter: char) {
        assert!(!letter.is_control(), "the control character {letter:?}");
        let width = if letter >= '\u{3000}' { 2 } else { 1 };
        if self.column + width > self.columns() {
            self.overflowed |= self.shows_picture();
            if self.modes.contains(&WRAP) {
                self.column = 0;
                self.line_feed();
            } else {
                self.column = self.columns() - width;
            }
        }
        for letter in [letter, '\0'].into_iter().take(width) {
            let (column, row) = (self.column, self.row);
            self.lines()[row][column] = Cell { letter, ..self.pen.clone() };
            self.column += 1;
        }
    }

    fn obey(&mut self, parameters: &str, command: char) {
        let number = |word: &str| format!("0{word}").parse().expect(parameters);
        let numbers: Vec<u32> = parameters.trim_start_matches('?').split(';').map(number).collect();
        let count = |place: usize| *numbers.get(place).unwrap_or(&1).max(&1) as usize;
        let (columns, rows) = (self.columns(), self.lines().len());
        match command {
            'h' | 'l' if parameters.starts_with('?') => {
                numbers.iter().for_each(|&mode| self.switch(mode, command == 'h'));
            }
            'H' => (self.row, self.column) = (count(0).min(rows) - 1, count(1).min(columns) - 1),
            // As in xterm, a cursor that is past the edge erases the last column.
            'J' | 'K' if numbers == [0] => {
                let (column, row) = (self.column.min(columns - 1), self.row);
                self.overflowed |= self.column == columns && self.shows_picture();
                let erased = Cell { background: self.pen.background.clone(), ..BLANK };
                self.lines()[row][column..].fill(erased.clone());
                if command == 'J' {
                    self.lines()[row + 1..].fill(vec![erased; columns]);
                }
            }
            'm' => self.set_pen(&numbers),
            _ => panic!("the unknown sequence ESC [ {parameters} {command}"),
        }
    }

    fn switch(&mut self, mode: u32, on: bool) {
        let changed = if on { self.modes.insert(mode) } else { self.modes.remove(&mode) };
        if mode == ALTERNATE {
            assert!(changed, "the alternate screen was entered or left twice");
            if on {
                self.saved_cursor = (self.column, self.row);
                self.picture = Grid::new(self.columns(), self.ordinary.0.len());
            } else {
                (self.column, self.row) = self.saved_cursor;
            }
        }
    }

    fn set_pen(&mut self, mut numbers: &[u32]) {
        while let [code, ..] = *numbers {
            let taken: &[u32];
            (taken, numbers) = numbers.split_at(if matches!(code, 38 | 48) { 3 } else { 1 });
            let colour = taken.iter().map(u32::to_string).collect::<Vec<_>>().join(";");
            match code {
                0 => self.pen = BLANK,
                1..=9 => drop(self.pen.styles.insert(code)),
                30..=38 | 90..=97 => self.pen.foreground = colour,
                40..=48 | 100..=107 => self.pen.background = colour,
                _ => panic!("the unknown style {code}"),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Screen;

    fn after(text: &str) -> Screen {
        let mut screen = Screen::new(4, 2);
        screen.feed(text);
        screen
    }

    #[test]
    fn a_picture_is_drawn_over_and_left() {
        let screen = after("$\x1b[?1049h\x1b[Habc\r\nde\x1b[H\x1b[42mx\x1b[m\x1b[J\x1b[?1049l>");
        assert_eq!([screen.ordinary.text(), screen.picture.text()], ["$>", "x"]);
        assert!(screen.is_put_back() && screen.picture.has_colour() && !screen.overflowed);
    }

    #[test]
    fn faults_are_seen() {
        for picture in ["abcde", "abcd\x1b[K", "abc・", "\n\n"] {
            assert!(after(&format!("\x1b[?1049h\x1b[?7l{picture}")).overflowed, "{picture:?}");
        }
        for left_over in ["\x1b[?1049h", "\x1b[?25l", "\x1b[?1000h", "\x1b[7m", "\x1b["] {
            assert!(!after(left_over).is_put_back(), "{left_over:?}");
        }
    }
}
