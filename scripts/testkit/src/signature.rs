//! The rules of a signature's form.

use crate::Game;

/// Holds the game's signature to its count and its box, and builds its explanation. The tool's
/// tests, which can read Rust, see that the two are one program.
pub fn assert_form(game: &Game, under: usize, lines: usize, columns: usize) {
    let source = game.read("sig.rs");
    let joined = source.replace('\n', "");
    assert!(joined.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "printable ASCII");
    assert!(joined.len() < under, "{} characters", joined.len());
    assert!(source.lines().count() <= lines);
    assert!(source.lines().all(|line| line.len() <= columns));
    assert!(game.alone(&["rustc"], "sig-explained.rs").path.exists());
}
