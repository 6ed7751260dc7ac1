//! The contest as tables.

use super::markdown;
use super::text::figure;
use crate::contest::{Class, bout, games};
use crate::figures::{self, Row, STOCK_C, STOCK_RUST, TUNED_C};
use crate::workspace::title;
use std::collections::BTreeSet;

const NOTES: &str = "\
- Stock is cargo build --release against the better of gcc and clang at -Oz. Tuned adds the flags in
  GAME/src/flags and GAME/c/flags. Each side's source was golfed for one class: Rust's for stock,
  and C's for tuned.
- In characters, C gets an uncounted -std=gnu89, without which gcc 14 and clang 22 refuse it. Rust
  gets no flag.
- The originals need libc, and play by looser rules. 2048's is no whole program; --all has a
  stand-in, and every other figure.
";

/// What `size.sh` prints.
pub fn report(rows: &[Row]) -> String {
    let tables = [bytes(rows), characters(rows), originals(rows)].join("\n");
    let mark =
        if tables.contains('†') { "- † As recorded, and not measured here.\n" } else { "" };
    // Each starts with its name and version.
    let compilers = rows.iter().filter(|row| [STOCK_RUST, STOCK_C, TUNED_C].contains(&&*row.build));
    let compilers = compilers.filter(|row| row.size.is_some() && !row.is_for_aarch64());
    let names: BTreeSet<&str> =
        compilers.filter_map(|row| row.compiler.split(", ").next()?.split(" -").next()).collect();
    format!("{tables}\n{NOTES}- Built with {}.\n{mark}", Vec::from_iter(names).join(", "))
}

/// The game, both figures and the winner.
fn line(rows: &[Row], game: &str, class: Class) -> [String; 4] {
    let bout = bout(rows, game, class);
    let name = title(game) + if bout.is_recorded { " †" } else { "" };
    [name, figure(bout.c), figure(bout.rust), bout.winner().into()]
}

pub fn bytes(rows: &[Row]) -> String {
    let mut lines = vec![["executable, bytes", "class", "C", "Rust", "winner"].map(String::from)];
    for (class, name) in [(Class::Stock, "stock"), (Class::Tuned, "tuned")] {
        for game in games(rows) {
            let [game, c, rust, winner] = line(rows, game, class);
            lines.push([game, name.into(), c, rust, winner]);
        }
    }
    markdown::table(&lines)
}

pub fn characters(rows: &[Row]) -> String {
    let mut lines = vec![["signature, characters", "C", "Rust", "winner"].map(String::from)];
    lines.extend(games(rows).into_iter().map(|game| line(rows, game, Class::Characters)));
    markdown::table(&lines)
}

/// The originals that the games follow, with a column for each way to build them.
pub fn originals(rows: &[Row]) -> String {
    const BUILDS: [&str; 3] = ["gcc -Os -s", "tight link", "tcc"];
    let [first, second, third] = BUILDS.map(|build| format!("bytes, {build}"));
    let mut lines = vec![["original C".into(), "characters".into(), first, second, third]];
    for original in games(rows).into_iter().filter_map(|game| figures::original(rows, game, false))
    {
        let size = |build| figures::find_build(rows, &original.program, build)?.size;
        let [first, second, third] = BUILDS.map(size).map(figure);
        let characters = figure(original.source.characters);
        if !original.program.ends_with("stand-in") {
            lines.push([title(&original.game), characters, first, second, third]);
        }
    }
    markdown::table(&lines)
}

/// The executables that are not in the contest.
pub fn others(rows: &[Row]) -> String {
    let mut lines =
        vec![["bytes", "tiny, aarch64", "full, x86-64", "full, aarch64"].map(String::from)];
    for game in games(rows) {
        let size = |name: &str| figures::find(rows, &format!("{game}-{name}"))?.size;
        let [tiny, full, full_on_arm] =
            ["tiny (aarch64)", "full", "full (aarch64)"].map(size).map(figure);
        lines.push([title(game), tiny, full, full_on_arm]);
    }
    markdown::table(&lines)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squeezed(table: &str) -> String {
        table.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_figures_decide_who_wins_each_class() {
        let rows = figures::sample();
        let tables = squeezed(&(report(&rows) + &others(&rows)));
        for words in [
            "| Reverse | stock | 560 | 480 | Rust |",
            "| 2048 † | stock | 600 | 500 | Rust |",
            "| Reverse | tuned | 520 | 470 | Rust |",
            "| 2048 | tuned | 500 | 500 | tie |",
            "| Reverse | 280 | 360 | C |",
            "| Reverse | 400 | 14,000 | | 4,000 | - ",
            "- Built with clang 1, gcc 1, rustc 1.",
            "- † As recorded",
            "| Reverse | 640 | 2,000 | |",
        ] {
            assert!(tables.contains(words), "no `{words}` in {tables}");
        }
    }

    #[test]
    fn a_missing_twin_gives_no_winner() {
        let mut rows = figures::sample();
        rows.retain(|row| row.program != "reverse-tiny/c/tiny.c");
        assert!(squeezed(&bytes(&rows)).contains("| Reverse | stock | | 480 | |"));
    }
}
