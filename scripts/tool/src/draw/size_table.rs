//! The table of sizes, for people.

use super::markdown::{self, escaped};
use super::text::{figure, wrapped};
use crate::figures::{Kind, Row};
use crate::source::Counts;

const HEADING: [&str; 9] =
    ["program", "build", "chars", "bytes", "box", "executable", "libc", "chars/C", "exe/C"];
/// A longer build has its flags in a note.
const WIDEST_BUILD: usize = 32;

/// A game's rows stand together, and so do a program's.
pub fn draw(rows: &[Row]) -> String {
    let mut shown: Vec<&Row> = rows.iter().collect();
    shown.sort_by_key(|row| rows.iter().position(|first| first.program == row.program));
    shown.sort_by_key(|row: &&Row| rows.iter().position(|first: &Row| first.game == row.game));
    let mut lines: Vec<[String; 9]> = vec![HEADING.map(String::from)];
    let mut notes: Vec<String> = Vec::new();
    for (index, row) in shown.iter().enumerate() {
        let is_another_build: bool = index > 0 && shown[index - 1].program == row.program;
        let mut line: [String; 9] = cells(row, is_another_build);
        if let Some((build, flags)) =
            row.build.split_once(" -").filter(|_: &(&str, &str)| row.build.len() > WIDEST_BUILD)
        {
            line[1] = format!("{build} ({})", notes.len() + 1);
            notes.push(format!("({}) -{}", notes.len() + 1, escaped(flags)));
        }
        lines.push(line);
    }
    notes.extend(legend(rows));
    let notes: String =
        notes.iter().map(|note: &String| wrapped(&format!("- {note}"), "  ")).collect();
    format!("{}\n{notes}", markdown::table(&lines))
}

fn cells(row: &Row, is_another_build: bool) -> [String; 9] {
    let Counts { characters, bytes, lines, columns } = row.source;
    let mut cells = [
        row.program.clone(),
        row.build.clone(),
        figure(characters),
        figure(bytes),
        if lines > Some(0) {
            format!("{} × {}", figure(lines), figure(columns))
        } else {
            "".into()
        },
        figure(row.size()),
        row.libc().into(),
        row.characters_ratio.clone(),
        row.executable_ratio.clone(),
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

fn legend(rows: &[Row]) -> Vec<String> {
    let mut notes: Vec<String> = vec![
        "chars leaves out line ends, box is lines × columns, and libc says whether the executable \
         needs it at run time."
            .into(),
    ];
    if rows.iter().any(|row: &Row| row.kind == Kind::Original) {
        notes.push(
            "The ratios are to the original that the game follows, and to its smallest executable. \
             A signature is golfed for characters, and a tiny edition for bytes."
                .into(),
        );
    }
    if rows.iter().any(|row: &Row| row.program.ends_with("stand-in")) {
        notes.push("The 2048 stand-in has no tight link on record, and its author has a shorter one, of 313 \
             characters. Both flatter our ratios.".into());
    }
    for (is_recorded, start) in [(false, "Measured with"), (true, "† Recorded, with")] {
        let mut compilers: Vec<&str> = Vec::new();
        for row in rows.iter().filter(|row: &&Row| row.is_recorded == is_recorded) {
            if !row.compiler.is_empty() && !compilers.contains(&&*row.compiler) {
                compilers.push(&row.compiler);
            }
        }
        if !compilers.is_empty() {
            notes.push(format!("{start} {}.", escaped(&compilers.join("; "))));
        }
    }
    notes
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
