//! The file and its system calls.

use testkit::executable::{a_read_error_ends_the_game, is_bare, is_small_and_bare, writes};
use testkit::{Program, suite};

fn a_closed_input_ends_the_game(game: &Program) {
    game.through(&["sh", "-c", "exec \"$@\" <&-", "sh"]).play("");
}

fn writes_whole_screens(game: &Program) {
    if is_bare(game) {
        assert!(writes(game, "wasd").iter().all(|text| text.lines().count() == 6));
    }
}

suite!(
    [full],
    [
        is_small_and_bare,
        writes_whole_screens,
        a_read_error_ends_the_game,
        a_closed_input_ends_the_game
    ]
);
