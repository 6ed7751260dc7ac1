//! The file and its system calls.

use testkit::executable::{is_bare, is_small_and_bare, writes};
use testkit::{Program, suite};

fn writes_whole_screens(game: &Program) {
    if is_bare(game) {
        assert!(writes(game, "wasd").iter().all(|text| text.lines().count() == 6));
    }
}

suite!([full], [is_small_and_bare, writes_whole_screens]);
