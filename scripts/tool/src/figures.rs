//! The rows of `size.sh --tsv`, which are also the format of the record.

use crate::failure::{Result, fail};
use crate::source::Counts;
use crate::system;
use crate::workspace::{RECORDED_MACHINE, machine};
use std::path::Path;

pub const RECORD: &str = "scripts/data/sizes.tsv";
pub const ORIGINALS: &str = "scripts/data/originals.tsv";
/// Ends the name of an edition's row for aarch64.
pub const ON_AARCH64: &str = " (aarch64)";

/// The `build` column of a game's four executables in the contest.
pub const STOCK_RUST: &str = "cargo";
pub const TUNED_RUST: &str = "cargo, tuned";
pub const STOCK_C: &str = "freestanding, stock";
pub const TUNED_C: &str = "freestanding";

const HEADING: &str = "game\tprogram\tbuild\tcharacters\tbytes\tlines\tcolumns\texecutable\tlibc\t\
    origin\tcompiler\tcharacters_ratio\texecutable_ratio";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// Somebody else's C.
    Original,
    /// Ours, golfed for characters, in Rust or in C.
    Signature,
    /// Ours, with comments in its source.
    Edition,
    Runtime,
    #[default]
    Users,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Executable {
    pub bytes: u64,
    pub needs_libc: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub kind: Kind,
    pub game: String,
    pub program: String,
    pub build: String,
    pub source: Counts,
    pub executable: Option<Executable>,
    /// Whether it comes from a record, and was not measured now.
    pub is_recorded: bool,
    pub compiler: String,
    pub characters_ratio: String,
    pub executable_ratio: String,
}

fn cell(number: Option<u64>) -> String {
    number.map(|number: u64| number.to_string()).unwrap_or_default()
}

impl Row {
    /// A row of one of the project's own programs, or of an original.
    pub fn named(game: &str, program: &str) -> Self {
        let kind: Kind = match program {
            "runtime" => Kind::Runtime,
            _ if program.ends_with("/sig.rs") || program.ends_with("/sig.c") => Kind::Signature,
            _ if program.contains('/') => Kind::Edition,
            _ if program.ends_with(".c") || program.ends_with("stand-in") => Kind::Original,
            _ => Kind::Edition,
        };
        Self { kind, game: game.into(), program: program.into(), ..Self::default() }
    }

    /// The same figures, marked as not measured now.
    pub fn as_recorded(&self) -> Self {
        Self { is_recorded: true, ..self.clone() }
    }

    pub fn size(&self) -> Option<u64> {
        Some(self.executable?.bytes)
    }

    pub fn libc(&self) -> &'static str {
        self.executable.map_or("", |file: Executable| if file.needs_libc { "yes" } else { "no" })
    }

    pub fn is_full(&self) -> bool {
        self.program.contains("-full")
    }

    /// What its executable runs on. A C compiler's version does not say, and C is for the contest.
    pub fn machine(&self) -> String {
        if self.program.ends_with(".c") { RECORDED_MACHINE.into() } else { machine(&self.compiler) }
    }

    /// Fills the ratios: ours over theirs.
    pub fn compare_with(&mut self, theirs: &Self) {
        self.characters_ratio = ratio(self.source.characters, theirs.source.characters);
        self.executable_ratio = ratio(self.size(), theirs.size());
    }

    fn parse(line: &str) -> Option<Self> {
        let cells: Vec<&str> = line.split('\t').collect();
        let [game, program, build, _, _, _, _, _, libc, origin, compiler, ref ratios @ ..] =
            cells[..]
        else {
            return None;
        };
        let mut numbers: [Option<u64>; 5] = [None; 5];
        for (number, text) in numbers.iter_mut().zip(&cells[3..]) {
            *number = (!text.is_empty()).then(|| text.parse()).transpose().ok()?;
        }
        let [characters, bytes, lines, columns, size]: [Option<u64>; 5] = numbers;
        let [characters_ratio, executable_ratio]: [&str; 2] =
            ratios.first_chunk().copied().unwrap_or_default();
        Some(Self {
            build: build.into(),
            source: Counts { characters, bytes, lines, columns },
            executable: size.map(|bytes: u64| Executable { bytes, needs_libc: libc == "yes" }),
            is_recorded: origin == "recorded",
            compiler: compiler.into(),
            characters_ratio: characters_ratio.into(),
            executable_ratio: executable_ratio.into(),
            ..Self::named(game, program)
        })
    }
}

fn ratio(ours: Option<u64>, theirs: Option<u64>) -> String {
    match (ours, theirs) {
        (Some(ours @ 1..), Some(theirs @ 1..)) => format!("{:.2}", ours as f64 / theirs as f64),
        _ => String::new(),
    }
}

pub fn read(path: &Path) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    for (index, line) in system::read_text(path)?.lines().enumerate() {
        let line: &str = line.trim_start_matches('\u{feff}');
        if !(line.is_empty() || line.starts_with('#') || line.starts_with("game\t")) {
            let Some(row) = Row::parse(line) else {
                let place: String = format!("line {} of {}", index + 1, path.display());
                return fail(format!("{place} is not a row of size.sh --tsv"));
            };
            rows.push(row);
        }
    }
    Ok(rows)
}

pub fn tsv(rows: &[Row]) -> String {
    let mut text: String = format!("{HEADING}\n");
    for row in rows {
        let Counts { characters, bytes, lines, columns }: Counts = row.source;
        let numbers: [String; 5] = [characters, bytes, lines, columns, row.size()].map(cell);
        let origin: &str = if row.is_recorded { "recorded" } else { "measured" };
        let mut cells: Vec<&str> = vec![&row.game, &row.program, &row.build];
        cells.extend(numbers.iter().map(String::as_str));
        cells.extend([row.libc(), origin, &row.compiler]);
        cells.extend([row.characters_ratio.as_str(), &row.executable_ratio]);
        let cells: Vec<String> =
            cells.iter().map(|cell: &&str| cell.replace(char::is_control, " ")).collect();
        text += &(cells.join("\t") + "\n");
    }
    text
}

/// A program's first row.
pub fn find<'a>(rows: &'a [Row], program: &str) -> Option<&'a Row> {
    rows.iter().find(|row: &&Row| row.program == program)
}

pub fn find_build<'a>(rows: &'a [Row], program: &str, build: &str) -> Option<&'a Row> {
    rows.iter().find(|row| row.program == program && row.build == build)
}

/// The smallest build of the original that a game follows, which is the last one listed. A
/// full edition follows a full original, where there is one.
pub fn original<'a>(rows: &'a [Row], game: &str, is_full: bool) -> Option<&'a Row> {
    let followed: &Row = rows
        .iter()
        .filter(|row: &&Row| row.kind == Kind::Original && row.game == game)
        .filter(|row: &&Row| is_full || !row.is_full())
        .max_by_key(|row: &&Row| row.is_full())?;
    rows.iter()
        .filter(|row: &&Row| row.program == followed.program)
        .min_by_key(|row: &&Row| row.size().unwrap_or(u64::MAX))
}

/// Compares each of our programs with its original. Another processor's have none.
pub fn fill_ratios(rows: &mut [Row]) {
    let all: Vec<Row> = rows.to_vec();
    for row in rows {
        if row.kind != Kind::Original
            && !row.program.ends_with(ON_AARCH64)
            && let Some(theirs) = original(&all, &row.game, row.is_full())
        {
            row.compare_with(theirs);
        }
    }
}

/// Figures that never change, for tests.
#[cfg(test)]
pub fn sample() -> Vec<Row> {
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sample.tsv")).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_are_ours_over_the_smallest_build_of_the_followed_original() {
        let mut rows = sample();
        for row in &mut rows {
            (row.characters_ratio, row.executable_ratio) = Default::default();
        }
        fill_ratios(&mut rows);
        assert_eq!(tsv(&rows), include_str!("../tests/sample.tsv"));
    }

    #[test]
    fn a_name_cannot_break_a_row() {
        let text = tsv(&[Row::named("", "a\tb\r\nc")]);
        assert_eq!(text.lines().nth(1), Some("\ta b  c\t\t\t\t\t\t\t\tmeasured\t\t\t"));
    }
}
