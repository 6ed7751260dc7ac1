//! Input and output that are slow, or fail.

use super::{Subject, in_shell, until_idle};
use crate::terminal::Terminal;
use crate::{Program, Running, Scratch, until};
use std::fs::File;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use terminal::pty::Pty;

pub fn input_that_is_not_ready_is_waited_for(subject: &Subject) {
    let game = subject.fresh();
    let (ours, theirs) = UnixStream::pair().expect("sockets");
    theirs.set_nonblocking(true).expect("a mode");
    let mut child =
        game.command().stdin(OwnedFd::from(theirs)).stdout(Stdio::piped()).spawn().expect("a game");
    let output = child.stdout.take().expect("a pipe");
    let mut running = Running::new(child, ours, output);
    running.wait_for(|text| !text.is_empty());
    // A game that spins would never be idle.
    until_idle(running.id());
    running.send(subject.a_move);
    assert_eq!(running.finish().succeeded().stdout, subject.fresh().play(subject.a_move).stdout);
}

/// A non-blocking terminal takes part of a write, and then none until it is read.
pub fn short_writes_are_finished(subject: &Subject) {
    let (game, files) = (subject.fresh(), Scratch::default());
    let (input, file) =
        ([subject.a_move, subject.undo].concat().repeat(1500), files.0.join("input"));
    std::fs::write(&file, &input).expect("a file");
    let pty = Pty::open(false).expect("a terminal");
    pty.stty(&["-opost"]).expect("the settings");
    let mut command = game.variable("TERM", Some("dumb")).command();
    command.stdin(File::open(file).expect("a file")).stdout(pty.device);
    let child = command.spawn().expect("a game");
    drop(command);
    // The game is left to fill the terminal before anything is read.
    let mut asleep = 0;
    until("the terminal is full", || {
        until_idle(child.id());
        asleep += 1;
        asleep > 100
    });
    let text = Running::new(child, std::io::sink(), pty.ours).finish().succeeded().stdout;
    assert!(text.len() > 100_000, "only {} bytes arrived", text.len());
    assert!(text == subject.fresh().play(&input).stdout, "the output differs from a pipe's");
}

#[track_caller]
fn assert_fails(game: &Program, line: &str, input: &str, message: &str) {
    let outcome = in_shell(game, line).run(input);
    assert_eq!((outcome.status.code(), outcome.stderr.as_str()), (Some(1), message), "{line}");
}

pub fn a_failed_write_gets_one_message_and_status_1(subject: &Subject) {
    const MESSAGE: &str = "Cannot write output\n";
    let game = subject.fresh();
    for line in ["exec \"$@\" >/dev/full", "exec \"$@\" >&-", "exec \"$@\" --help >/dev/full"] {
        assert_fails(&game, line, subject.a_move, MESSAGE);
    }
    // This one fails in the middle of a game.
    let line = "trap '' XFSZ; ulimit -f 4; exec \"$@\" >\"$XDG_STATE_HOME/output\"";
    assert_fails(&game, line, &[subject.a_move, subject.undo].concat().repeat(100), MESSAGE);
}

pub fn a_failed_read_gets_one_message_and_status_1(subject: &Subject) {
    let game = subject.fresh();
    for redirection in ["</", "<&-", "0>/dev/null", "0>&1"] {
        assert_fails(&game, &format!("exec \"$@\" {redirection}"), "", "Cannot read input\n");
    }
}

pub fn a_failed_message_is_let_pass(subject: &Subject) {
    let game = subject.fresh();
    // With no HOME, a game that keeps a file also has something to say.
    let game = game.variable("XDG_STATE_HOME", Some("")).variable("HOME", Some(""));
    let input = format!("x\n{}", subject.a_move);
    let heard = game.play(&input);
    assert_ne!(heard.stderr, "");
    assert_eq!(in_shell(&game, "exec \"$@\" 2>/dev/full").play(&input).stdout, heard.stdout);
}

pub fn a_dumb_terminal_gets_what_a_pipe_does(subject: &Subject) {
    let game = subject.fresh();
    let mut terminal = Terminal::start(&game.variable("TERM", Some("dumb")), "-echo -opost");
    terminal.running.wait_for(|text| !text.is_empty());
    terminal.running.send(format!("{}\x04", subject.a_move));
    assert_eq!(terminal.finish().succeeded().stdout, subject.fresh().play(subject.a_move).stdout);
}

pub fn it_plays_the_same_in_the_sandbox(subject: &Subject) {
    let input = [subject.a_move, subject.undo, subject.a_move].concat();
    let expected = subject.fresh().play(&input).stdout;
    assert_eq!(subject.fresh().sandboxed().play(&input).stdout, expected);
}
