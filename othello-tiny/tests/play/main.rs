//! The tests of Othello. `full` has those of the full edition alone.

#[cfg(target_os = "linux")]
mod file;
mod full;
mod model;
mod pipes;
mod rules;

static GAME: testkit::Game = testkit::game!();

#[test]
fn the_signature_fits_its_box_and_matches_its_explanation() {
    testkit::signature::assert_form(GAME.folder, 544, 7, 79);
}
