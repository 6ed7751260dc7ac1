//! The table of sizes, for people.

use super::markdown::{self, escaped};
use super::text::{figure, wrapped};
use crate::figures::{Counts, Kind, Row};

const HEADING: [&str; 9] =
    ["program", "build", "chars", "bytes", "box", "executable", "libc", "chars/C", "exe/C"];
/// A longer build has its flags in a note.
const WIDEST_BUILD: usize = 32;

/// Unless `all` is asked for, a program shows only what it was golfed for. So the table does not
/// change with a comment.
pub fn draw(rows: &[Row], all: bool) -> String {
    let mut shown: Vec<&Row> =
        rows.iter().filter(|row: &&Row| all || row.kind != Kind::Runtime).collect();
    shown.sort_by_key(|row: &&Row| rows.iter().position(|first: &Row| first.game == row.game));
    let mut lines: Vec<[String; 9]> = vec![HEADING.map(String::from)];
    let mut notes: Vec<String> = Vec::new();
    for (index, row) in shown.iter().enumerate() {
        let is_another_build: bool = index > 0 && shown[index - 1].program == row.program;
        let mut line: [String; 9] = cells(row, is_another_build, all);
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

fn cells(row: &Row, is_another_build: bool, all: bool) -> [String; 9] {
    let has_comments: bool =
        row.kind == Kind::Edition || row.kind == Kind::Original && row.is_full();
    let shows_source: bool = !is_another_build && (all || !has_comments);
    let source: Counts = if shows_source { row.source } else { Counts::default() };
    let only_if: fn(bool, String) -> String =
        |is_shown: bool, text: String| if is_shown { text } else { String::new() };
    [
        only_if(!is_another_build, row.program.clone() + if row.is_recorded { " †" } else { "" }),
        row.build.clone(),
        figure(source.characters),
        figure(source.bytes),
        only_if(
            source.lines > Some(0),
            format!("{} × {}", figure(source.lines), figure(source.columns)),
        ),
        figure(row.size()),
        row.libc().into(),
        only_if(shows_source, row.characters_ratio.clone()),
        only_if(all || row.kind != Kind::Signature, row.executable_ratio.clone()),
    ]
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
             A signature is golfed for characters, and the other editions for bytes."
                .into(),
        );
    }
    if rows.iter().any(|row: &Row| row.program.ends_with("stand-in")) {
        notes.push("The 2048 stand-in has no tight link on record, which flatters ours.".into());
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

    fn line(table: &str, program: &str) -> String {
        let line = table.lines().find(|line| line.starts_with(&format!("| {program} "))).unwrap();
        line.split('|').map(str::trim).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn a_program_shows_what_it_was_golfed_for() {
        let table = draw(&sample(), false);
        for row in [
            "|reverse-sig.c †|gcc -Os -s|400|405|5 × 80|14,000|yes|||",
            "|reverse-tiny/sig.rs|rustc|360|365|5 × 72|4,000,000|yes|0.90||",
            "|reverse-tiny|cargo||||480|no||0.12|",
            "|reverse-tiny/c/tiny.c|freestanding||||520|no||0.13|",
        ] {
            assert_eq!(line(&table, row.split('|').nth(1).unwrap()), row);
        }
        assert!(!table.contains("runtime"));
        assert!(table.find("(aarch64)").unwrap() < table.find("2048 stand-in").unwrap());
    }

    #[test]
    fn a_long_list_of_flags_goes_under_the_table() {
        let flags = "-Cpanic=abort -Clink-arg=-nostartfiles";
        let table = draw(&[Row { build: format!("rustc {flags}"), ..Row::default() }], false);
        assert!(table.contains("| rustc (1) |") && table.contains(&format!("\n- (1) {flags}\n")));
    }

    #[test]
    fn all_shows_every_row_and_figure() {
        let table = draw(&sample(), true);
        assert_eq!(table.lines().filter(|line| line.starts_with("| ")).count(), 1 + sample().len());
        assert_eq!(
            line(&table, "reverse-tiny"),
            "|reverse-tiny|cargo|7,200|7,400||480|no|18.00|0.12|"
        );
        assert!(table.contains("1000.00"));
    }
}
