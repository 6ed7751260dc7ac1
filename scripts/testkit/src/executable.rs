//! Checks that hold for every tiny and full executable.

use crate::{Outcome, Program, Running, skipped};
use std::fs::File;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{Child, Command, Stdio};

/// Whether the executables beside these tests are on the bare back end.
pub const BARE: bool = cfg!(all(target_arch = "x86_64", target_env = "gnu", not(debug_assertions)));

/// `BARE`, for a test that is skipped otherwise.
pub fn is_bare() -> bool {
    if !BARE {
        skipped("the build is hosted");
    }
    BARE
}

/// The file is at most `limit` bytes, and one segment: no loader, no libc, nothing writable.
pub fn assert_bare(program: &Program, limit: usize) {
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
