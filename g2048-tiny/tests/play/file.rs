//! The executables' files, loaders and system calls.

use testkit::executable::{a_read_error_ends_the_game, is_bare, is_small_and_bare, writes};
use testkit::executable::{assert_same_in_gvisor, matches_the_binfmt_pattern};
use testkit::{Program, suite};

fn writes_whole_screens(game: &Program) {
    if is_bare(game) {
        let writes = writes(game, "wasd");
        assert!(writes.len() > 1 && writes.iter().all(|text| text.lines().count() == 5));
    }
}

suite!([tiny, twin], [is_small_and_bare, writes_whole_screens, a_read_error_ends_the_game]);
suite!(loaders: [tiny, twin, full], [matches_the_binfmt_pattern]);

#[test]
fn the_full_edition_plays_in_gvisor() {
    // The sandbox keeps its writes to itself, so both games start without a best score.
    let state = testkit::Scratch::default();
    assert_same_in_gvisor(&crate::GAME.full().variable("XDG_STATE_HOME", Some(&state.0)), "wauq");
}
