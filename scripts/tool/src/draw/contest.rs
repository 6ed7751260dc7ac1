//! The three questions: what was the original, what is it in C with our tricks, and in Rust?

use super::markdown;
use super::text::{figure, grouped, listed, wrapped};
use crate::figures::{self, Row};
use crate::workspace::title;

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Bytes,
    Characters,
}

pub const ENTRANTS: [&str; 3] = ["original C", "C with our tricks", "Rust"];

/// One game, by one measure.
pub struct Contest {
    pub game: String,
    /// In the order of `ENTRANTS`.
    pub scores: [Option<u64>; 3],
    pub has_stand_in: bool,
}

impl Contest {
    pub fn is_won_by(&self, entrant: usize) -> bool {
        self.scores[entrant].is_some()
            && self.scores[entrant] == self.scores.into_iter().flatten().min()
    }

    pub fn is_tied(&self) -> bool {
        (0..3).filter(|&entrant: &usize| self.is_won_by(entrant)).count() > 1
    }

    fn winner(&self) -> &'static str {
        match (0..3).find(|&entrant: &usize| self.is_won_by(entrant)) {
            Some(entrant) if !self.is_tied() => ["original", "C", "Rust"][entrant],
            _ => "tie",
        }
    }
}

/// A contest for each game that has a tiny edition in `rows`.
pub fn contests(rows: &[Row], measure: Measure) -> Vec<Contest> {
    let mut contests: Vec<Contest> = Vec::new();
    for tiny in rows.iter().filter(|row: &&Row| row.program == format!("{}-tiny", row.game)) {
        let original: Option<&Row> = figures::original(rows, &tiny.game, false);
        let [twin, rust]: [Option<&Row>; 2] = match measure {
            Measure::Bytes => ["/c/tiny.c", ""],
            Measure::Characters => ["/c/sig.c", "/sig.rs"],
        }
        .map(|path: &str| figures::find(rows, &format!("{}{path}", tiny.program)));
        contests.push(Contest {
            game: tiny.game.clone(),
            scores: [original, twin, rust].map(|row: Option<&Row>| match measure {
                Measure::Bytes => row?.size(),
                Measure::Characters => row?.source.characters,
            }),
            has_stand_in: original.is_some_and(|row: &Row| row.program.ends_with("stand-in")),
        });
    }
    contests
}

fn table(heading: &str, contests: &[Contest]) -> String {
    let mut lines: Vec<[String; 5]> =
        vec![[heading, ENTRANTS[0], ENTRANTS[1], ENTRANTS[2], "winner"].map(String::from)];
    for contest in contests {
        let [original, twin, rust]: [String; 3] = contest.scores.map(figure);
        let name: String = title(&contest.game)
            + if contest.has_stand_in { " (original: a stand-in)" } else { "" };
        lines.push([name, original, twin, rust, contest.winner().into()]);
    }
    markdown::table(&lines)
}

/// Each entrant's sum, if every game has all three.
fn totals<'a>(contests: impl Iterator<Item = &'a Contest>) -> Option<[u64; 3]> {
    let mut sums: [u64; 3] = [0; 3];
    for contest in contests {
        for (sum, score) in sums.iter_mut().zip(contest.scores) {
            *sum += score?;
        }
    }
    Some(sums)
}

fn verdict(unit: &str, contests: &[Contest]) -> Option<String> {
    let [_, c, rust]: [u64; 3] = totals(contests.iter())?;
    let winner: &str = match c.cmp(&rust) {
        std::cmp::Ordering::Less => "C wins",
        std::cmp::Ordering::Equal => "it is a tie",
        std::cmp::Ordering::Greater => "Rust wins",
    };
    let [c, rust]: [String; 2] = [c, rust].map(grouped);
    Some(format!("**In {unit}, {winner}:** the games add up to {c} in our C and {rust} in Rust."))
}

/// How much of the saving needs no Rust. A stand-in's padded executable would inflate that.
fn cause(bytes: &[Contest]) -> Option<String> {
    let real: Vec<&Contest> =
        bytes.iter().filter(|contest: &&Contest| !contest.has_stand_in).collect();
    let [original, c, rust]: [u64; 3] = totals(real.iter().copied())?;
    let names: Vec<String> = real.iter().map(|contest: &&Contest| title(&contest.game)).collect();
    Some(format!(
        "For {}, dropping libc and the usual ELF layout and then golfing saves {} of the \
         originals' {} bytes without leaving C; Rust then {} {}.",
        listed(&names),
        grouped(original.checked_sub(c)?),
        grouped(original),
        if rust > c { "costs" } else { "saves" },
        grouped(rust.abs_diff(c)),
    ))
}

/// The front page's block.
pub fn story(rows: &[Row]) -> String {
    let [bytes, characters]: [Vec<Contest>; 2] =
        [Measure::Bytes, Measure::Characters].map(|measure: Measure| contests(rows, measure));
    let full: Vec<String> = (bytes.iter())
        .filter_map(|contest: &Contest| figures::find(rows, &format!("{}-full", contest.game)))
        .map(|row: &Row| figure(row.size()))
        .collect();
    let sentences: [Option<String>; 5] = [
        verdict("bytes", &bytes),
        cause(&bytes),
        verdict("characters", &characters),
        Some(
            "Our signatures spend characters on what the originals leave out: bad input, the end of \
             input and fair deals. \
             [Shorter C exists](scripts/README.md#the-shortest-c-that-we-know), \
             and plays by other rules."
                .into(),
        ),
        Some(format!("The full editions are {} bytes.", listed(&full))),
    ];
    let sentences: Vec<String> = sentences.into_iter().flatten().collect();
    let paragraph: String = wrapped(&sentences.join(" "), "");
    [table("executable, bytes", &bytes), table("signature, characters", &characters), paragraph]
        .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squeezed(rows: &[Row]) -> String {
        story(rows).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_figures_decide_who_wins() {
        let story = squeezed(&figures::sample());
        for words in [
            "| Reverse | 4,000 | 520 | 480 | Rust |",
            "| 2048 (original: a stand-in) | 10,000 | 500 | 500 | tie |",
            "| Reverse | 400 | 280 | 360 | C |",
            "In bytes, Rust wins:** the games add up to 1,020 in our C and 980 in Rust.",
            "saves 3,480 of the originals' 4,000 bytes without leaving C; Rust then saves 40.",
            "In characters, C wins:** the games add up to 630 in our C and 760 in Rust.",
            "are 2,000 and 5,000 bytes",
        ] {
            assert!(story.contains(words), "no `{words}` in {story}");
        }
    }

    #[test]
    fn a_missing_twin_gives_no_verdict_on_the_languages() {
        let mut rows = figures::sample();
        rows.retain(|row| row.program != "reverse-tiny/c/tiny.c");
        let story = squeezed(&rows);
        assert!(story.contains("| Reverse | 4,000 | | 480 |") && !story.contains("In bytes"));
    }
}
