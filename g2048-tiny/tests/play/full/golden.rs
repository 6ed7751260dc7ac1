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
        // The first picture and the last, and what is left on the ordinary screen.
        let text = golden::on_a_terminal(game, input);
        let pictures: Vec<_> = text.split_inclusive("\x1b[J").collect();
        [&pictures[..1], &pictures[pictures.len() - 2..]].concat().concat()
    });
}
