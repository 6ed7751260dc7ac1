//! A small terminal emulator: what is on the screen after some output.

use super::text::width_of;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// Of the 256 colours; none is the terminal's own.
    pub foreground: Option<u8>,
    pub background: Option<u8>,
    pub is_bold: bool,
    pub is_reversed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// A wide character has a blank in its second cell.
    pub letter: char,
    pub style: Style,
}

pub struct Terminal {
    pub lines: Vec<Vec<Cell>>,
    columns: usize,
    row: usize,
    /// One past the last column when the next character has to wrap.
    column: usize,
    saved: (usize, usize),
    style: Style,
}

impl Terminal {
    pub fn after(output: &str, columns: usize, rows: usize) -> Self {
        let mut terminal: Self = Self {
            lines: Vec::new(),
            columns,
            row: 0,
            column: 0,
            saved: (0, 0),
            style: Style::default(),
        };
        terminal.lines = vec![vec![terminal.blank(); columns]; rows];
        let mut letters: std::str::Chars = output.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '\x1b' => terminal.escape(&mut letters),
                '\n' => terminal.line_feed(),
                '\r' => terminal.column = 0,
                '\t' => terminal.move_to(terminal.row, terminal.column / 8 * 8 + 8),
                '\x08' => terminal.column = terminal.column.saturating_sub(1),
                _ if letter.is_control() || width_of(letter) == 0 => {}
                _ => terminal.put(letter),
            }
        }
        terminal
    }

    /// Erasing paints with the current background.
    fn blank(&self) -> Cell {
        Cell { letter: ' ', style: Style { background: self.style.background, ..Style::default() } }
    }

    fn move_to(&mut self, row: usize, column: usize) {
        (self.row, self.column) = (row.min(self.lines.len() - 1), column.min(self.columns - 1));
    }

    fn line_feed(&mut self) {
        if self.row + 1 < self.lines.len() {
            self.row += 1;
        } else {
            self.lines.remove(0);
            self.lines.push(vec![self.blank(); self.columns]);
        }
    }

    fn put(&mut self, letter: char) {
        if self.column + width_of(letter) > self.columns {
            self.column = 0;
            self.line_feed();
        }
        for letter in [letter, ' '].into_iter().take(width_of(letter)) {
            self.lines[self.row][self.column] = Cell { letter, style: self.style };
            self.column += 1;
        }
    }

    fn escape(&mut self, letters: &mut std::str::Chars) {
        match letters.next() {
            Some('[') => {
                let rest: &str = letters.as_str();
                let Some((inside, _)) = rest.split_once(|last: char| last >= '@') else { return };
                let action: Option<char> = letters.nth(inside.chars().count());
                // Private modes start with `?` and the like, and draw nothing.
                if inside.chars().all(|letter: char| letter.is_ascii_digit() || letter == ';') {
                    let numbers: Vec<usize> =
                        inside.split(';').map(|word: &str| word.parse().unwrap_or(0)).collect();
                    self.control(action.unwrap_or_default(), &numbers);
                }
            }
            Some('7') => self.control('s', &[0]),
            Some('8') => self.control('u', &[0]),
            _ => {}
        }
    }

    fn control(&mut self, action: char, numbers: &[usize]) {
        let (row, column, count): (usize, usize, usize) =
            (self.row, self.column, numbers[0].max(1));
        match action {
            'A' => self.move_to(row.saturating_sub(count), column),
            'B' => self.move_to(row + count, column),
            'C' => self.move_to(row, column + count),
            'D' => self.move_to(row, column.saturating_sub(count)),
            'E' => self.move_to(row + count, 0),
            'F' => self.move_to(row.saturating_sub(count), 0),
            'G' => self.move_to(row, count - 1),
            'd' => self.move_to(count - 1, column),
            'H' | 'f' => self.move_to(count - 1, numbers.get(1).unwrap_or(&1).saturating_sub(1)),
            'J' => self.erase(numbers[0], 0, self.lines.len()),
            'K' => self.erase(numbers[0], row, row + 1),
            'm' => self.restyle(numbers),
            's' => self.saved = (row, column),
            'u' => self.move_to(self.saved.0, self.saved.1),
            _ => {}
        }
    }

    /// Erases these rows: from the cursor on for 0, up to the cursor for 1, and whole for 2.
    fn erase(&mut self, part: usize, first: usize, end: usize) {
        let cursor: (usize, usize) = (self.row, self.column.min(self.columns - 1));
        for row in first..end {
            for column in 0..self.columns {
                if [(row, column) >= cursor, (row, column) <= cursor, true].get(part) == Some(&true)
                {
                    self.lines[row][column] = self.blank();
                }
            }
        }
    }

    fn restyle(&mut self, mut numbers: &[usize]) {
        while let Some(&number) = numbers.split_off_first() {
            let colour: Option<u8> = match (number, numbers) {
                (38 | 48, [5, colour, rest @ ..]) => {
                    numbers = rest;
                    Some(*colour as u8)
                }
                (30..=37 | 40..=47, _) => Some(number as u8 % 10),
                (90..=97 | 100..=107, _) => Some(number as u8 % 10 + 8),
                _ => None,
            };
            match number {
                0 => self.style = Style::default(),
                1 | 22 => self.style.is_bold = number == 1,
                7 | 27 => self.style.is_reversed = number == 7,
                30..=39 | 90..=97 => self.style.foreground = colour,
                40..=49 | 100..=107 => self.style.background = colour,
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screen_is_what_a_terminal_would_show() {
        for (output, screen) in [
            ("abcd\r\nefghi", "abcd|efgh|i   "),
            ("a\r\nb\r\nc\r\nd", "b   |c   |d   "),
            ("\x1b[?1049h\x1b[?25l\x1b[2;3Hx\x1b[Hy\x1b[9;9Hz", "y   |  x |   z"),
            ("abcdefghij\x1b[2;2H\x1b[J", "abcd|e   |    "),
            ("abcdefghij\x1b[2;2H\x1b[1K\x1b[A\x1b[C\x1b[K", "ab  |  gh|ij  "),
            ("abcdef\x1b[2Jg\x1b7\x1b[Fh\x1b8i", "h   |  gi|    "),
            ("・●x・", "・ ●x|・   |    "),
        ] {
            let lines = Terminal::after(output, 4, 3).lines;
            let lines: Vec<String> =
                lines.iter().map(|line| line.iter().map(|cell| cell.letter).collect()).collect();
            assert_eq!(lines.join("|"), screen, "{output:?}");
        }
    }

    #[test]
    fn styles_are_set_and_reset() {
        let output = "\x1b[1;38;5;7;48;5;1ma\x1b[22;7;39;102mb\x1b[mc\x1b[44m\x1b[K";
        let styles: Vec<_> = (Terminal::after(output, 4, 1).lines[0].iter().map(|cell| cell.style))
            .map(|style| (style.foreground, style.background, style.is_bold, style.is_reversed))
            .collect();
        let expected = [
            (Some(7), Some(1), true, false),
            (None, Some(10), false, true),
            (None, None, false, false),
            (None, Some(4), false, false),
        ];
        assert_eq!(styles, expected);
    }
}
