//! The tests of Othello. `full` has those of the full edition alone.

mod full;
mod model;
mod pipes;
mod rules;

static GAME: testkit::Game = testkit::game!();

#[test]
fn the_signature_fits_its_box_and_matches_its_explanation() {
    testkit::signature::assert_form(&GAME, 544, 7, 79);
}

#[cfg(target_os = "linux")]
fn writes_whole_boards(game: &testkit::Program) {
    let writes = testkit::executable::writes(game, "5 3");
    let is_whole = writes.iter().map(String::len).eq([137; 3]);
    testkit::expect!(is_whole, "each board in one write, not {writes:?}");
}

#[cfg(target_os = "linux")]
testkit::executables!(writes_whole_boards);
