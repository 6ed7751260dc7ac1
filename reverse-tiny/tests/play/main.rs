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
    let writes = testkit::executable::writes(game, "3 x 0");
    let rows = writes.iter().filter(|text| matches!(text.len(), 48 | 50)).count();
    testkit::expect!(rows == 4, "each row in one write, not {writes:?}");
}

#[cfg(target_os = "linux")]
testkit::executables!(writes_whole_rows);
