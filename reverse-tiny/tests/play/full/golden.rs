//! Recorded transcripts. Those in `pipes.txt` are a promise: a seed keeps its game.

use crate::GAME;
use testkit::golden;

#[test]
fn piped_games_are_as_released() {
    golden::assert_matches(&GAME, "pipes.txt", |game, input| {
        let text = game.play(input).stdout;
        // The introduction is left to `help.txt`: start at the line of the first prompt.
        let introduction = &text[..text.find("  ? ").unwrap()];
        text[introduction.rfind('\n').unwrap() + 1..].into()
    });
}

#[test]
fn the_help_is_as_recorded() {
    golden::assert_matches(&GAME, "help.txt", golden::both_outputs);
}

#[cfg(target_os = "linux")]
#[test]
fn the_terminal_is_as_recorded() {
    golden::assert_matches(&GAME, "terminal.txt", golden::on_a_terminal);
}
