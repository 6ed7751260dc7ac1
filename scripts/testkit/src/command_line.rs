//! What every full edition's command line must do.

use crate::Program;

/// `arguments` end the program with status 2 and an error that holds `named`.
#[track_caller]
pub fn assert_refused(game: &Program, arguments: &[&str], named: &str) {
    let outcome = game.with(arguments).run("");
    assert_eq!((outcome.status.code(), outcome.stdout.as_str()), (Some(2), ""), "{arguments:?}");
    assert!(outcome.stderr.contains(named) && outcome.stderr.ends_with('\n'), "{outcome:?}");
}

/// `input` must be enough play to show the seed.
pub fn assert_common_options(game: &Program, own_options: &[&str], input: &str) {
    let help = game.with(&["--help"]).accepts("");
    for option in own_options.iter().chain(&["--seed", "--version"]) {
        assert!(help.contains(option), "the help lacks {option}");
    }
    assert!(help.lines().all(|line| line.chars().count() < 80));
    let name = game.path.file_stem().expect("a name").display().to_string();
    let version = game.with(&["--version"]).accepts("");
    assert_eq!(version, format!("{name} {}\n", env!("CARGO_PKG_VERSION")));

    let played = |arguments: &[&str]| game.with(arguments).play(input).stdout;
    // The first run may raise a stored best score, which the others would show.
    played(&["--seed", "7"]);
    assert_eq!(played(&["--seed", "7"]), played(&["--seed=7"]));
    assert_eq!(played(&["--seed", "7"]), played(&["--seed=1", "--seed", "007"]));
    assert_ne!(played(&["--seed", "0"]), played(&["--seed", "4294967295"]));
    assert!((0..5).any(|_| played(&[]) != played(&[])));

    let long = "#".repeat(10_000);
    let near_misses = ["--see", "--seeds", "--seed7", "--help=1", "--version prints"];
    for unknown in ["--nope", "-h", "7", "--", &long].into_iter().chain(near_misses) {
        assert_refused(game, &[unknown], unknown);
    }
    for value in
        ["4294967296", "18446744073709551623", "-1", "+1", "1x", ":", "1:", "/", "1.5", " 1", ""]
    {
        assert_refused(game, &["--seed", value], &format!("--seed {value}"));
        assert_refused(game, &[&format!("--seed={value}")], &format!("--seed {value}"));
    }
    assert_refused(game, &["--seed"], "--seed");
}
