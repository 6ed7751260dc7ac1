//! Checks that hold for every tiny and full executable.

use crate::faults::in_shell;
use crate::{Program, Running, expect};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::Stdio;

/// Makes tests of the game's executables. `$writes` checks a tiny edition's `writes`.
#[macro_export]
macro_rules! executables {
    ($writes:ident) => {
        mod executables {
            use super::$writes;
            use $crate::executable::*;
            $crate::suite!([tinies], [a_read_error_ends_the_game]);
            $crate::suite!(bare: [tinies], [$writes]);
            $crate::suite!(ours_bare: [tinies, full], [is_one_segment_that_binfmt_misc_knows]);
        }
    };
}

pub fn is_one_segment_that_binfmt_misc_knows(program: &Program) {
    // No loader, no libc, nothing writable.
    let file = program.bytes();
    assert_eq!(file[56..58], [1, 0], "one program header");
    assert_eq!(file[usize::from(file[32])..][..5], [1, 0, 0, 0, 5], "loaded, readable, executable");
    // The patterns that qemu and Rosetta register, for x86-64 and for aarch64. Their masks
    // differ in a few bits of bytes 5 to 7 and 16. We need none of that leeway.
    assert_eq!(file[..18], *b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x02\0");
    assert!(matches!(file[18..20], [0x3E | 0xB7, 0]));
}

/// What each `write` to standard output held: a datagram socket keeps them apart.
pub fn writes(program: &Program, input: &str) -> Vec<String> {
    const END: &[u8] = b"the program has ended";
    let (ours, theirs) = UnixDatagram::pair().expect("sockets");
    let end_marker = theirs.try_clone().expect("a socket");
    let receiver = std::thread::spawn(move || {
        let mut buffer = [0; 8192];
        let receive = || {
            let length = ours.recv(&mut buffer).expect("a datagram");
            (buffer[..length] != *END).then(|| String::from_utf8_lossy(&buffer[..length]).into())
        };
        std::iter::from_fn(receive).take(10_000).collect()
    });
    let mut command = program.command();
    command.stdin(Stdio::piped()).stdout(OwnedFd::from(theirs)).stderr(Stdio::null());
    let mut child = command.spawn().expect("the program starts");
    let pipe = child.stdin.take().expect("a pipe");
    let running = Running::new(child, pipe, std::io::empty());
    running.send(input);
    running.finish().succeeded();
    end_marker.send(END).ok();
    receiver.join().expect("the writes")
}

/// Reading a folder fails, and that must end the game as the end of input does.
pub fn a_read_error_ends_the_game(program: &Program) {
    let lines = program.play("").stdout.lines().count();
    let text = in_shell(program, "exec \"$@\" </").play("").stdout;
    expect!(text.lines().count() == lines, "what the end of input prints");
}
