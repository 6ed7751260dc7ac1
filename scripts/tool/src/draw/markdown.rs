//! Markdown tables that also line up in a terminal.

use super::text::width;

/// Text that Markdown shows as it is.
pub fn escaped(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let is_word: &dyn Fn(usize) -> bool =
        &|index: usize| letters.get(index).is_some_and(|letter| letter.is_alphanumeric());
    let mut safe = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        // An underscore inside a word is no markup.
        let is_inside_word = is_word(index.wrapping_sub(1)) && is_word(index + 1);
        if "\\|<>[]*`&~$".contains(letter) || letter == '_' && !is_inside_word {
            safe.push('\\');
        }
        safe.push(if letter.is_control() { ' ' } else { letter });
    }
    safe
}

/// The first row is the heading. Cells are plain text, and columns of figures go to the right.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let rows: Vec<[String; COLUMNS]> =
        (rows.iter()).map(|row| row.each_ref().map(|cell| escaped(cell))).collect();
    let mut lines = vec![String::from("|"); rows.len()];
    let mut rule = String::from("|");
    for column in 0..COLUMNS {
        let cells: Vec<&str> = rows.iter().map(|row| &*row[column]).collect();
        let widest = cells.iter().copied().map(width).max().unwrap_or(0);
        let is_wordy = column == 0 || cells[1..].concat().contains(char::is_alphabetic);
        for (line, cell) in lines.iter_mut().zip(cells) {
            let blanks = " ".repeat(widest - width(cell));
            *line +=
                &if is_wordy { format!(" {cell}{blanks} |") } else { format!(" {blanks}{cell} |") };
        }
        rule += &("-".repeat(widest + 1) + if is_wordy { "-|" } else { ":|" });
    }
    lines.insert(1, rule);
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_go_left_and_figures_right() {
        let rows = [["a", "bytes", "c"], ["・é", "1,000", "no"], ["7", "5", ""]];
        assert_eq!(
            table(&rows.map(|row| row.map(String::from))),
            "| a   | bytes | c  |\n|-----|------:|----|\n| ・é | 1,000 | no |\n| 7   |     5 |    |\n"
        );
    }

    #[test]
    fn names_stay_text() {
        assert_eq!(escaped("<b>[a](b)|*_x_y\\&\n"), r"\<b\>\[a\](b)\|\*\_x_y\\\& ");
    }
}
