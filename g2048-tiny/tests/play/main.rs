//! The tests of 2048. `full` has those of the full edition alone.

#[cfg(target_os = "linux")]
mod full;
mod model;
mod pipes;
mod referee;
mod rules;
#[cfg(target_os = "linux")]
mod terminal;

static GAME: testkit::Game = testkit::game!();

#[test]
fn the_signature_fits_its_box_and_matches_its_explanation() {
    testkit::signature::assert_form(&GAME, 487, 7, 79);
}

#[cfg(target_os = "linux")]
fn writes_whole_screens(game: &testkit::Program) {
    let writes = testkit::executable::writes(game, "wasd");
    let is_whole = writes.len() > 1 && writes.iter().all(|text| text.lines().count() == 5);
    testkit::expect!(is_whole, "each screen in one write, not {writes:?}");
}

#[cfg(target_os = "linux")]
testkit::executables!(writes_whole_screens);
