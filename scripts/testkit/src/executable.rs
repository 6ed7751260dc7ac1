//! Checks that hold for every tiny and full executable.

use crate::{Edition, Outcome, Program, Running, skipped};
use std::fs::File;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{Child, Command, Stdio};

/// `Program::is_bare`, for a test that is skipped otherwise. On x86-64 Linux the
/// games must be bare, unless a variable has asked for other executables.
pub fn is_bare(program: &Program) -> bool {
    if !program.is_bare() {
        let chosen = |name: &str| -> bool { std::env::var_os(name).is_some() };
        let usual: bool =
            cfg!(target_arch = "x86_64") && !chosen("GAMES_DIR") && !chosen("TINY_BUILD");
        assert!(!usual, "{} came out hosted", program.path.display());
        skipped("the build is hosted");
    }
    program.is_bare()
}

/// The file is one small segment: no loader, no libc, nothing writable.
pub fn is_small_and_bare(program: &Program) {
    if !is_bare(program) {
        return;
    }
    let limit: usize = if program.edition == Edition::Full { 8192 } else { 1024 };
    let file: Vec<u8> = std::fs::read(&program.path).expect("the executable");
    assert!(file.len() <= limit, "{} bytes", file.len());
    assert_eq!(file[56..58], [1, 0], "one program header");
    let header: &[u8] = &file[usize::from(file[32])..];
    assert_eq!(header[..8], [1, 0, 0, 0, 5, 0, 0, 0], "loaded, readable and executable");
}

/// What each `write` to standard output held: a datagram socket keeps them apart.
pub fn writes(program: &Program, input: &str) -> Vec<String> {
    let (ours, theirs): (UnixDatagram, UnixDatagram) = UnixDatagram::pair().expect("sockets");
    let end_marker: UnixDatagram = theirs.try_clone().expect("a socket");
    let mut command: Command = program.command();
    command.stdin(Stdio::piped()).stdout(OwnedFd::from(theirs)).stderr(Stdio::null());
    let mut child: Child = command.spawn().expect("the program starts");
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("input");
    std::thread::spawn(move || child.wait().and_then(|_| end_marker.send(b"\0")));
    let mut buffer: [u8; 8192] = [0; 8192];
    let receive = || -> String {
        let length: usize = ours.recv(&mut buffer).expect("a datagram");
        String::from_utf8_lossy(&buffer[..length]).into_owned()
    };
    std::iter::repeat_with(receive).take_while(|text: &String| text != "\0").collect()
}

/// Reading a folder fails, and that must end the game as the end of input does.
pub fn a_read_error_ends_the_game(program: &Program) {
    let mut command: Command = program.command();
    command.stdin(File::open("/").expect("the root folder")).stdout(Stdio::piped());
    let mut child: Child = command.spawn().expect("the program starts");
    let output: std::process::ChildStdout = child.stdout.take().expect("a pipe");
    let outcome: Outcome = Running::new(child, std::io::sink(), output).finish().succeeded();
    assert_eq!(outcome.stdout.lines().count(), program.play("").stdout.lines().count());
}
