//! The file and its system calls.

use testkit::executable::{a_read_error_ends_the_game, is_bare, is_small_and_bare, writes};
use testkit::{Program, suite};

fn writes_whole_boards(game: &Program) {
    if is_bare(game) {
        let boards = writes(game, "d3").into_iter().filter(|text| text.contains("  a b"));
        assert_eq!(boards.filter(|text| text.ends_with("to move\n")).count(), 2);
    }
}

suite!([full], [is_small_and_bare, writes_whole_boards, a_read_error_ends_the_game]);
