//! Checks that hold for every tiny and full executable.

use crate::{Edition, Outcome, Program, Running};
use std::fs::File;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{Child, Command, Stdio};

/// Makes tests of the game's executables. `$writes` checks a tiny edition's `writes`.
#[macro_export]
macro_rules! executables {
    ($writes:ident) => {
        mod executables {
            use super::$writes;
            use $crate::executable::*;
            $crate::suite!([tinies], [a_read_error_ends_the_game]);
            $crate::suite!(bare: [tinies, full], [is_small_and_bare, matches_the_binfmt_pattern]);
            mod writes {
                use super::$writes;
                $crate::suite!(bare: [tinies], [$writes]);
            }
        }
    };
}

/// The file is one small segment: no loader, no libc, nothing writable.
pub fn is_small_and_bare(program: &Program) {
    // A tiny edition fits a boot sector. aarch64's instructions are longer.
    // `check.sh` holds the full editions to their limit together.
    let limit: usize = match (program.edition, program.processor()) {
        (Edition::Full, _) => 32 << 10,
        (_, Some("aarch64")) => 832,
        _ => 512,
    };
    let file: Vec<u8> = std::fs::read(&program.path).expect("the executable");
    assert!(file.len() <= limit, "{} bytes", file.len());
    assert_eq!(file[56..58], [1, 0], "one program header");
    let header: &[u8] = &file[usize::from(file[32])..];
    assert_eq!(header[..5], [1, 0, 0, 0, 5], "loaded, readable and executable");
}

/// A machine with another processor finds its emulator by these patterns, which
/// are those that qemu and Rosetta register with `binfmt_misc`.
pub fn matches_the_binfmt_pattern(program: &Program) {
    let machine: u8 = if program.processor() == Some("aarch64") { 0xB7 } else { 0x3E };
    let mut magic: [u8; 20] = *b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x02\0?\0";
    magic[18] = machine;
    // Their masks differ in a few bits of bytes 5 to 7 and 16. We need none of that leeway.
    assert_eq!(std::fs::read(&program.path).expect("the executable")[..20], magic);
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
