//! The tests of Reverse. `full` has those of the full edition alone.

mod full;
mod model;
mod pipes;
mod rules;

static GAME: testkit::Game = testkit::game!();

#[test]
fn the_signature_fits_its_box_and_matches_its_explanation() {
    testkit::signature::assert_form(&GAME, 400, 5, 80);
}

#[cfg(target_os = "linux")]
fn writes_whole_rows(game: &testkit::Program) {
    let lengths: Vec<_> =
        testkit::executable::writes(game, "3 x 0").iter().map(String::len).collect();
    assert_eq!(lengths, [50, 50, 50, 48]);
}

#[cfg(target_os = "linux")]
testkit::executables!(writes_whole_rows);
