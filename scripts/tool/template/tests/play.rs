//! Plays the executable through pipes. `cargo test --release` plays the tiny one;
//! its warning of a hosted build is about the test harness alone.

use std::io::Write;
use std::process::{Command, Stdio};

/// What the game prints, and what it complains of.
fn play(input: &str) -> [String; 2] {
    let mut game = Command::new(env!("CARGO_BIN_EXE_NAME"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    game.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn right_play_wins_a_slip_loses_and_bad_input_costs_no_turn() {
    assert!(play("3\n3\n3\n3")[0].ends_with("||||||| Take? ||| Take? You win\n"));
    assert!(play("1\n1\n1\n1\n")[0].ends_with("|||| Take? I win\n"));
    let first = "||||||||||||||| Take? ";
    assert_eq!(play("0\n4\n12\nx\n"), [first.repeat(5), "1 to 3\n".repeat(4)]);
}
