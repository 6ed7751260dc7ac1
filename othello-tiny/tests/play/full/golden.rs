//! Recorded transcripts. Those in `pipes.txt` are a promise: a seed keeps its game.

use crate::GAME;
use testkit::golden;

#[test]
fn piped_games_are_as_released() {
    golden::assert_matches(&GAME, "pipes.txt", |game, input| {
        // The two lines of help are left to `help.txt`.
        game.play(input).stdout.splitn(3, '\n').nth(2).unwrap().into()
    });
}

#[test]
fn the_help_is_as_recorded() {
    golden::assert_matches(&GAME, "help.txt", golden::both_outputs);
}

#[cfg(target_os = "linux")]
#[test]
fn the_terminal_is_as_recorded() {
    golden::assert_matches(&GAME, "terminal.txt", |game, input| {
        let text = golden::on_a_terminal(game, input);
        // The last picture is enough, and most of its bytes set the same two colours.
        text.rsplit("\x1b[H").next().unwrap().replace("\x1b[38;5;16m\x1b[48;5;28m", "~")
    });
}
