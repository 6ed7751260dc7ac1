//! The tests of 2048. `full` has those of the full edition alone.

#[cfg(target_os = "linux")]
mod file;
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
    testkit::signature::assert_form(GAME.folder, 487, 7, 79);
}
