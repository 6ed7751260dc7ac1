//! The rows of `size.sh --tsv`, which are also the format of the record.

use crate::failure::Result;
use crate::source::Counts;
use crate::system;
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub kind: Kind,
    pub game: String,
    pub program: String,
    pub build: String,
    pub source: Counts,
    /// The executable's bytes.
    pub size: Option<u64>,
    /// `yes` or `no`, if there is an executable.
    pub libc: String,
    /// Whether it comes from a record, and was not measured now.
    pub is_recorded: bool,
    pub compiler: String,
}

impl Row {
    /// A row of one of the project's own programs, or of an original.
    pub fn named(game: &str, program: &str) -> Self {
        let kind = match program {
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

    pub fn is_for_aarch64(&self) -> bool {
        self.program.ends_with(ON_AARCH64)
    }

    pub fn is_full(&self) -> bool {
        self.kind != Kind::Users && self.program.contains("-full")
    }

    /// Its characters and its executable's bytes, over those of its game's original in `rows`.
    pub fn ratios(&self, rows: &[Self]) -> [String; 2] {
        let is_compared = self.kind != Kind::Original && !self.is_for_aarch64();
        let theirs = original(rows, &self.game, self.is_full()).filter(|_| is_compared);
        let figures: [fn(&Self) -> Option<u64>; 2] = [|row| row.source.characters, |row| row.size];
        figures.map(|figure| match (figure(self), theirs.and_then(figure)) {
            (Some(ours @ 1..), Some(theirs @ 1..)) => format!("{:.2}", ours as f64 / theirs as f64),
            _ => String::new(),
        })
    }

    fn parse(line: &str) -> Option<Self> {
        let cells: Vec<&str> = line.split('\t').collect();
        let [game, program, build, _, _, _, _, _, libc, origin, compiler, ..] = cells[..] else {
            return None;
        };
        let mut numbers = [None; 5];
        for (number, text) in numbers.iter_mut().zip(&cells[3..]) {
            *number = (!text.is_empty()).then(|| text.parse()).transpose().ok()?;
        }
        let [characters, bytes, lines, columns, size] = numbers;
        Some(Self {
            build: build.into(),
            source: Counts { characters, bytes, lines, columns },
            size,
            libc: libc.into(),
            is_recorded: origin == "recorded",
            compiler: compiler.into(),
            ..Self::named(game, program)
        })
    }
}

pub fn read(path: &Path) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (index, line) in system::read_text(path)?.lines().enumerate() {
        let line = line.trim_start_matches('\u{feff}');
        if !(line.is_empty() || line.starts_with('#') || line.starts_with("game\t")) {
            let place = format!("line {} of {}", index + 1, path.display());
            rows.push(Row::parse(line).ok_or(place + " is not a row of size.sh --tsv")?);
        }
    }
    Ok(rows)
}

/// The ratios are to the originals among `all`.
pub fn tsv(rows: &[Row], all: &[Row]) -> String {
    let mut text = format!("{HEADING}\n");
    for row in rows {
        let Counts { characters, bytes, lines, columns } = row.source;
        let numbers = [characters, bytes, lines, columns, row.size];
        let origin = if row.is_recorded { "recorded" } else { "measured" };
        let plain = |words: &str| words.replace(char::is_control, " ");
        let mut cells = [&*row.game, &row.program, &row.build].map(plain).to_vec();
        cells.extend(numbers.map(|number| number.map_or(String::new(), |n| n.to_string())));
        cells.extend([&row.libc, origin, &row.compiler].map(plain));
        cells.extend(row.ratios(all));
        text += &(cells.join("\t") + "\n");
    }
    text
}

/// A program's first row.
pub fn find<'a>(rows: &'a [Row], program: &str) -> Option<&'a Row> {
    rows.iter().find(|row| row.program == program)
}

pub fn find_build<'a>(rows: &'a [Row], program: &str, build: &str) -> Option<&'a Row> {
    rows.iter().find(|row| row.program == program && row.build == build)
}

/// The smallest build of the original that a game follows, which is the last one listed. A
/// full edition follows a full original, where there is one.
pub fn original<'a>(rows: &'a [Row], game: &str, is_full: bool) -> Option<&'a Row> {
    let followed = rows
        .iter()
        .filter(|row| row.kind == Kind::Original && row.game == game)
        .filter(|row| is_full || !row.is_full())
        .max_by_key(|row| row.is_full())?;
    rows.iter()
        .filter(|row| row.program == followed.program)
        .min_by_key(|row| row.size.unwrap_or(u64::MAX))
}

/// Figures that never change, for tests.
#[cfg(test)]
pub fn sample() -> Vec<Row> {
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sample.tsv")).unwrap()
}

#[test]
fn ratios_are_ours_over_the_smallest_build_of_the_followed_original() {
    assert_eq!(tsv(&sample(), &sample()), include_str!("../tests/sample.tsv"));
}

#[test]
fn a_name_cannot_break_a_row() {
    let text = tsv(&[Row::named("", "a\tb\r\nc")], &[]);
    assert_eq!(text.lines().nth(1), Some("\ta b  c\t\t\t\t\t\t\t\tmeasured\t\t\t"));
}
