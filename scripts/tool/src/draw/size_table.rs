//! The table of sizes, for people.

use super::markdown::{self, escaped};
use super::text::figure;
use crate::figures::{Kind, Row};
use crate::source::Counts;
use std::collections::BTreeSet;

const HEADING: [&str; 9] =
    ["program", "build", "chars", "bytes", "box", "executable", "libc", "chars/C", "exe/C"];
/// A longer build has its flags in a note.
const WIDEST_BUILD: usize = 32;

const LEGEND: &str = "\
- chars leaves out line ends, and box is lines × columns. libc says whether it is needed at run time.
";
const BESIDE_ORIGINALS: &str = "\
- † marks a recorded row. The ratios are to the game's original, and to its smallest executable.
- The 2048 stand-in flatters them: it has no tight link, and its author has one of 313 characters.
";

/// A game's rows stand together, and so do a program's.
pub fn draw(rows: &[Row]) -> String {
    let mut shown: Vec<&Row> = rows.iter().collect();
    shown.sort_by_key(|row| rows.iter().position(|first| first.program == row.program));
    shown.sort_by_key(|row| rows.iter().position(|first| first.game == row.game));
    let mut lines = vec![HEADING.map(String::from)];
    let mut notes = Vec::new();
    for (index, row) in shown.iter().enumerate() {
        let is_another_build = index > 0 && shown[index - 1].program == row.program;
        let mut line = cells(row, rows, is_another_build);
        if let Some((build, flags)) =
            row.build.split_once(" -").filter(|_| row.build.len() > WIDEST_BUILD)
        {
            line[1] = format!("{build} ({})", notes.len() + 1);
            notes.push(format!("- ({}) -{}\n", notes.len() + 1, escaped(flags)));
        }
        lines.push(line);
    }
    let mut compilers: BTreeSet<&str> = rows.iter().map(|row| &*row.compiler).collect();
    compilers.remove("");
    notes.extend(compilers.iter().map(|compiler| format!("- Built with {}\n", escaped(compiler))));
    let has_original = rows.iter().any(|row| row.kind == Kind::Original);
    let beside = if has_original { BESIDE_ORIGINALS } else { "" };
    format!("{}\n{LEGEND}{beside}{}", markdown::table(&lines), notes.concat())
}

fn cells(row: &Row, all: &[Row], is_another_build: bool) -> [String; 9] {
    let Counts { characters, bytes, lines, columns } = row.source;
    let shape = lines.zip(columns).map(|(lines, columns)| format!("{lines} × {columns}"));
    let [characters_ratio, executable_ratio] = row.ratios(all);
    let mut cells = [
        row.program.clone(),
        row.build.clone(),
        figure(characters),
        figure(bytes),
        shape.unwrap_or_default(),
        figure(row.size),
        row.libc.clone(),
        characters_ratio,
        executable_ratio,
    ];
    if is_another_build {
        for same in [0, 2, 3, 4, 7] {
            cells[same].clear();
        }
    }
    if row.is_recorded {
        cells[usize::from(is_another_build)] += " †";
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figures::sample;

    #[test]
    fn every_row_is_shown_beside_its_game_and_its_program() {
        let table = draw(&sample());
        assert_eq!(table.lines().filter(|line| line.starts_with("| ")).count(), 1 + sample().len());
        let squeezed: Vec<_> = table.split('|').map(str::trim).collect();
        for rows in [
            "|reverse-sig.c †|gcc -Os -s|400|405|5 × 80|14,000|yes|||||tcc †||||4,000|yes|",
            "|reverse-tiny/sig.rs|rustc|360|365|5 × 72|4,000,000|yes|0.90|1000.00|",
            "|reverse-tiny|cargo|7,200|7,400||480|no|18.00|0.12|||cargo, tuned||||470|no||0.12|",
        ] {
            assert!(squeezed.join("|").contains(rows), "no {rows} in {table}");
        }
        assert!(table.find("(aarch64)").unwrap() < table.find("2048 stand-in").unwrap());
    }

    #[test]
    fn a_long_list_of_flags_goes_under_the_table() {
        let flags = "-Cpanic=abort -Clink-arg=-nostartfiles";
        let table = draw(&[Row { build: format!("rustc {flags}"), ..Row::default() }]);
        assert!(table.contains("| rustc (1) |") && table.contains(&format!("\n- (1) {flags}\n")));
    }
}
