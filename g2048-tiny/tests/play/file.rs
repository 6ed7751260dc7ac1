//! The tiny edition's file and system calls.

use testkit::executable::{a_read_error_ends_the_game, is_bare, is_small_and_bare, writes};
use testkit::{Program, suite};

fn writes_whole_screens(game: &Program) {
    if is_bare(game) {
        let writes = writes(game, "wasd");
        assert!(writes.len() > 1 && writes.iter().all(|text| text.lines().count() == 5));
    }
}

suite!([tiny], [is_small_and_bare, writes_whole_screens, a_read_error_ends_the_game]);
