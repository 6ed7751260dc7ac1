//! The contests as bars.

use super::contest::{Contest, ENTRANTS, Measure, contests};
use super::svg;
use super::text::grouped;
use crate::figures::Row;
use crate::workspace::title;

/// These, and the grey of the words, read on both a light and a dark page.
const COLOURS: [&str; 3] = ["#9aa3ad", "#4a8bd6", "#e0692f"];
const STYLE: &str = " role=\"img\" font-family=\"sans-serif\" font-size=\"13\" fill=\"#737b86\"";
const BOLD: &str = " font-weight=\"bold\"";

/// Where each panel's bars start, and the length of its longest.
const PANELS: [(Measure, &str, usize, u64); 2] = [
    (Measure::Bytes, "Executable, bytes", 200, 290),
    (Measure::Characters, "Signature, characters", 570, 210),
];
const TOP: usize = 32;
const BAR_STEP: usize = 19;
const GAME_STEP: usize = 3 * BAR_STEP + 17;

/// The chart, if `rows` has a game.
pub fn draw(rows: &[Row]) -> Option<String> {
    let mut body: String =
        "<title>Bytes and characters: the original, C with our tricks, and Rust</title>\n".into();
    let games: Vec<Contest> = contests(rows, Measure::Bytes);
    for (index, game) in games.iter().enumerate() {
        let y: usize = TOP + index * GAME_STEP + 12;
        body += &svg::text(4, y, BOLD, &title(&game.game));
        for (entrant, name) in ENTRANTS.into_iter().enumerate() {
            let name: &str = if entrant == 0 && game.has_stand_in { "C stand-in" } else { name };
            body +=
                &svg::text(PANELS[0].2 - 8, y + entrant * BAR_STEP, " text-anchor=\"end\"", name);
        }
    }
    for (measure, heading, x, longest) in PANELS {
        body += &svg::text(x, 18, BOLD, heading);
        body += &bars(&contests(rows, measure), x, longest);
    }
    (!games.is_empty()).then(|| svg::picture(860, TOP + games.len() * GAME_STEP - 10, STYLE, &body))
}

fn bars(contests: &[Contest], x: usize, longest: u64) -> String {
    let most: Option<u64> =
        contests.iter().flat_map(|contest: &Contest| contest.scores).flatten().max();
    let mut body: String = String::new();
    for (index, contest) in contests.iter().enumerate() {
        for (entrant, score) in contest.scores.into_iter().enumerate() {
            let Some(score) = score else { continue };
            let y: usize = TOP + index * GAME_STEP + entrant * BAR_STEP;
            let share: f64 = score as f64 / most.unwrap_or(1) as f64;
            let length: usize = (share * longest as f64).round() as usize;
            let (style, remark): (&str, &str) = match contest.is_won_by(entrant) {
                true => (BOLD, if contest.is_tied() { " ties" } else { " wins" }),
                false => ("", ""),
            };
            body += &svg::rectangle(x, y, length, 15, COLOURS[entrant]);
            body += &svg::text(x + length + 6, y + 12, style, &(grouped(score) + remark));
        }
    }
    body
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figures::sample;

    #[test]
    fn bars_are_to_scale_and_the_shortest_wins() {
        let chart = draw(&sample()).unwrap();
        for part in [">480 wins<", ">520<", ">500 ties<", ">280 wins<", ">C stand-in<"] {
            assert!(chart.contains(part), "{part}");
        }
        // 4,000 of 10,000 bytes, and 280 of 500 characters.
        assert!(chart.contains(&svg::rectangle(200, 32, 116, 15, COLOURS[0])));
        assert!(chart.contains(&svg::rectangle(570, 51, 118, 15, COLOURS[1])));
    }

    #[test]
    fn a_name_stays_text_and_no_game_is_no_chart() {
        let chart = draw(&[Row::named("<b>&", "<b>&-tiny")]).unwrap();
        assert!(chart.contains(">&lt;b&gt;&amp;<"));
        assert_eq!(draw(&[Row::named("", "mine.c")]), None);
    }
}
