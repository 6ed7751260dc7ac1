//! The tiny edition's file and system calls.

use testkit::executable::{a_read_error_ends_the_game, is_bare, is_small_and_bare, writes};
use testkit::{Program, suite};

fn writes_whole_rows(game: &Program) {
    if is_bare(game) {
        let lengths: Vec<_> = writes(game, "3 x 0").iter().map(String::len).collect();
        assert_eq!(lengths, [50, 50, 50, 48]);
    }
}

suite!([tiny], [is_small_and_bare, writes_whole_rows, a_read_error_ends_the_game]);
