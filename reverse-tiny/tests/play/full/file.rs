//! The file and its system calls.

use testkit::executable::{is_bare, is_small_and_bare, writes};
use testkit::{Program, suite};

fn writes_whole_rows(game: &Program) {
    if is_bare(game) {
        assert_eq!(Vec::from_iter(writes(game, "3\n4\n")[1..3].iter().map(String::len)), [51, 51]);
    }
}

suite!([full], [is_small_and_bare, writes_whole_rows]);
