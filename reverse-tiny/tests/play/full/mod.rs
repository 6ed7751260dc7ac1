//! What only the full edition does.

mod pipes;
mod typing;

/// The introduction is left to `help.txt`: this starts at the line of the first prompt.
fn after_the_introduction(game: &testkit::Program, input: &str) -> String {
    let text = game.play(input).stdout;
    let introduction = &text[..text.find("  ? ").unwrap()];
    text[introduction.rfind('\n').unwrap() + 1..].into()
}

testkit::goldens!(after_the_introduction, testkit::golden::on_a_terminal);

#[cfg(target_os = "linux")]
mod system {
    use testkit::executable::writes;

    fn writes_whole_rows(game: &testkit::Program) {
        assert_eq!(Vec::from_iter(writes(game, "3\n4\n")[1..3].iter().map(String::len)), [51, 51]);
    }

    testkit::suite!(bare: [full], [writes_whole_rows]);
    testkit::faults!([streams], a_move: "3\n", undo: "u\n");
}
