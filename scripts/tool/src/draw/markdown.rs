//! Markdown tables that also line up in a terminal.

/// Text that Markdown shows as it is.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for (index, letter) in text.char_indices() {
        // An underscore inside a word is no markup.
        let is_markup = match letter {
            '_' => {
                !(text[..index].ends_with(char::is_alphanumeric)
                    && text[index + 1..].starts_with(char::is_alphanumeric))
            }
            _ => "\\|<>[]*`&~$".contains(letter),
        };
        safe.extend(is_markup.then_some('\\'));
        safe.push(if letter.is_control() { ' ' } else { letter });
    }
    safe
}

/// The first row is the heading. Cells are plain text, and columns of figures go to the right.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let mut lines = vec![String::from("|"); rows.len()];
    let mut rule = String::from("|");
    for column in 0..COLUMNS {
        let cells: Vec<String> = rows.iter().map(|row| escaped(&row[column])).collect();
        let widest = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let is_wordy = column == 0 || cells[1..].concat().contains(char::is_alphabetic);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &if is_wordy {
                format!(" {cell:<widest$} |")
            } else {
                format!(" {cell:>widest$} |")
            };
        }
        rule += &("-".repeat(widest + 1) + if is_wordy { "-|" } else { ":|" });
    }
    lines.insert(1, rule);
    lines.join("\n") + "\n"
}

#[test]
fn words_go_left_and_figures_right() {
    let rows = [["a", "bytes", "c"], ["aéb", "1,000", "no"], ["7", "5", ""]];
    assert_eq!(
        table(&rows.map(|row| row.map(String::from))),
        "| a   | bytes | c  |\n|-----|------:|----|\n| aéb | 1,000 | no |\n| 7   |     5 |    |\n"
    );
}

#[test]
fn names_stay_text() {
    assert_eq!(escaped("<b>[a](b)|*_x_y\\&\n"), r"\<b\>\[a\](b)\|\*\_x_y\\\& ");
}
