//! The contest as bars.

use super::svg::{self, BOLD, END};
use super::text::grouped;
use crate::contest::{Bout, Class, bout, games};
use crate::figures::Row;
use crate::workspace::title;

/// These read on both a light and a dark page.
const SIDES: [(&str, &str); 2] = [("C", "#4a8bd6"), ("Rust", "#e0692f")];
/// Each has the place where its bars start.
const PANELS: [(Class, &str, usize); 3] = [
    (Class::Stock, "Bytes, stock build", 110),
    (Class::Tuned, "Bytes, tuned flags", 360),
    (Class::Characters, "Characters of signature", 610),
];
const LONGEST_BAR: u64 = 170;
const TOP: usize = 32;
const BAR_STEP: usize = 19;
const GAME_STEP: usize = 2 * BAR_STEP + 14;

/// The chart, if `rows` has a game. All its bars are to one scale.
pub fn draw(rows: &[Row]) -> Option<String> {
    let games = games(rows);
    let bouts = games.iter().flat_map(|game| PANELS.map(|(class, ..)| bout(rows, game, class)));
    let most = bouts.flat_map(|bout| [bout.c, bout.rust]).flatten().fold(1, u64::max);
    let mut body: String = PANELS.map(|(_, heading, x)| svg::text(x, 18, BOLD, heading)).concat();
    for (game, y) in games.iter().zip((TOP..).step_by(GAME_STEP)) {
        body += &svg::text(4, y + 12, BOLD, &title(game));
        for (side, (name, _)) in SIDES.iter().enumerate() {
            body += &svg::text(PANELS[0].2 - 8, y + side * BAR_STEP + 12, END, name);
        }
        body += &PANELS.map(|(class, _, x)| bars(&bout(rows, game, class), most, x, y)).concat();
    }
    let height = TOP + games.len() * GAME_STEP - 10;
    (!games.is_empty())
        .then(|| svg::figure(860, height, "C against Rust, in bytes and characters", &body))
}

fn bars(bout: &Bout, most: u64, x: usize, top: usize) -> String {
    let mut body = String::new();
    for (side, score) in [bout.c, bout.rust].into_iter().enumerate() {
        let Some(score) = score else { continue };
        let ((name, colour), y) = (SIDES[side], top + side * BAR_STEP);
        let (style, remark) = match bout.winner() {
            "tie" => (BOLD, " ties"),
            winner if winner == name => (BOLD, " wins"),
            _ => ("", ""),
        };
        let length = (score.saturating_mul(LONGEST_BAR) / most) as usize;
        body += &svg::rectangle(x, y, length, 15, colour);
        body += &svg::text(x + length + 6, y + 12, style, &(grouped(score) + remark));
    }
    body
}

#[test]
fn bars_are_to_scale_and_the_shorter_wins() {
    let drawn = |c, rust| bars(&Bout { c, rust, is_recorded: false }, 340, 0, 0);
    let won = drawn(Some(340), Some(100));
    assert!(won.contains(">340<") && won.contains(">100 wins<"), "{won}");
    assert!(won.contains(&svg::rectangle(0, BAR_STEP, 50, 15, SIDES[1].1)), "{won}");
    assert_eq!(drawn(Some(7), Some(7)).matches(">7 ties<").count(), 2);
    assert!(drawn(None, Some(7)).contains(">7<"));
}

#[test]
fn a_name_stays_text_and_no_game_is_no_chart() {
    let chart = draw(&[Row::named("<b>&", "<b>&-tiny")]).unwrap();
    assert!(chart.contains(">&lt;b&gt;&amp;<"));
    assert_eq!(draw(&[Row::named("", "mine.c")]), None);
}
