//! The executables' files, loaders and system calls.

use testkit::executable::{a_read_error_ends_the_game, is_bare, is_small_and_bare, writes};
use testkit::executable::{assert_same_in_gvisor, matches_the_binfmt_pattern};
use testkit::{Program, suite};

fn writes_whole_boards(game: &Program) {
    if is_bare(game) {
        let lengths: Vec<_> = writes(game, "5 3").iter().map(String::len).collect();
        assert_eq!(lengths, [137; 3]);
    }
}

suite!([tiny, twin], [is_small_and_bare, writes_whole_boards, a_read_error_ends_the_game]);
suite!(loaders: [tiny, twin, full], [matches_the_binfmt_pattern]);

#[test]
fn the_full_edition_plays_in_gvisor() {
    assert_same_in_gvisor(&crate::GAME.full(), "d3\nc4\nu\nf5");
}
