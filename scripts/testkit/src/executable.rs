//! Checks that hold for every tiny and full executable.

use crate::faults::in_shell;
use crate::{Edition, Program, Running, expect};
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
            mod ours {
                use super::*;
                $crate::suite!(bare: [tinies, full], [is_bare, matches_the_binfmt_pattern]);
                $crate::suite!(small_bare: [tiny, tuned, twin_tuned, full], [is_small]);
            }
        }
    };
}

pub fn is_small(program: &Program) {
    // A tiny edition fits a boot sector. aarch64's instructions are longer.
    // `check.sh` holds the full editions to their limit together.
    let limit = match (program.edition, program.processor()) {
        (Edition::Full, _) => 32 << 10,
        (_, Some("aarch64")) => 832,
        _ => 512,
    };
    let bytes = program.path.metadata().expect("the executable").len();
    assert!(bytes <= limit, "{bytes} bytes");
}

/// The file is one segment: no loader, no libc, nothing writable.
pub fn is_bare(program: &Program) {
    let file = std::fs::read(&program.path).expect("the executable");
    assert_eq!(file[56..58], [1, 0], "one program header");
    let header = &file[usize::from(file[32])..];
    assert_eq!(header[..5], [1, 0, 0, 0, 5], "loaded, readable and executable");
}

/// A machine with another processor finds its emulator by these patterns, which
/// are those that qemu and Rosetta register with `binfmt_misc`.
pub fn matches_the_binfmt_pattern(program: &Program) {
    let machine = if program.processor() == Some("aarch64") { 0xB7 } else { 0x3E };
    let mut magic: [u8; 20] = *b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x02\0?\0";
    magic[18] = machine;
    // Their masks differ in a few bits of bytes 5 to 7 and 16. We need none of that leeway.
    assert_eq!(std::fs::read(&program.path).expect("the executable")[..20], magic);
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
