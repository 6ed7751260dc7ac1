//! Recorded transcripts. Those in `pipes.txt` are a promise: a seed keeps its game.

use crate::GAME;
use testkit::golden;

#[test]
fn piped_games_are_as_released() {
    golden::assert_matches(&GAME, "pipes.txt", golden::both_outputs);
}

#[test]
fn the_help_is_as_recorded() {
    golden::assert_matches(&GAME, "help.txt", golden::both_outputs);
}

#[test]
fn the_terminal_is_as_recorded() {
    golden::assert_matches(&GAME, "terminal.txt", |game, input| {
        let text = golden::on_a_terminal(game, input);
        // The frames of a slide depend on timing, and keep the steps of the screen before.
        let mut frames: Vec<_> = text.split_inclusive("q quit\r\n").collect();
        frames.dedup_by_key(|frame| {
            frame.lines().next().unwrap().split("Steps").nth(1).map(|steps| steps.to_owned())
        });
        frames.concat()
    });
}
