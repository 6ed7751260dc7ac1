//! Reading, writing and waiting, on descriptors that may be non-blocking.

use super::file::path;
use crate::Text;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};

pub const READABLE: i16 = 1;
const WRITABLE: i16 = 4;
const FOR_GOOD: i32 = -1;

/// Whether a descriptor is ready within so many milliseconds. `std` cannot tell,
/// but the C library under it can.
#[cfg(unix)]
pub fn is_ready(descriptor: i32, wanted: i16, milliseconds: i32) -> bool {
    /// `pollfd`: the descriptor, the events wanted, and those that happened.
    #[repr(C)]
    struct Watch(i32, i16, i16);
    #[cfg(target_os = "linux")]
    type Count = core::ffi::c_ulong;
    #[cfg(not(target_os = "linux"))]
    type Count = core::ffi::c_uint;
    unsafe extern "C" {
        fn poll(watches: *mut Watch, count: Count, milliseconds: i32) -> i32;
    }
    // SAFETY: it writes only within the one watch.
    unsafe { poll(&mut Watch(descriptor, wanted, 0), 1, milliseconds) > 0 }
}

/// Elsewhere nothing is known to be ready, and a call that would block is retried shortly.
#[cfg(not(unix))]
pub fn is_ready(_descriptor: i32, _wanted: i16, _milliseconds: i32) -> bool {
    super::sleep(10);
    false
}

/// Calls `attempt` until it neither would block nor is interrupted.
fn when_ready(
    descriptor: i32,
    wanted: i16,
    mut attempt: impl FnMut() -> io::Result<usize>,
) -> Option<usize> {
    loop {
        match attempt().map_err(|error: io::Error| error.kind()) {
            Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
                is_ready(descriptor, wanted, FOR_GOOD);
            }
            result => return result.ok(),
        }
    }
}

/// A standard descriptor as a file. `std`'s own handles would buffer, and would
/// take a closed descriptor for a working one.
#[cfg(unix)]
fn standard(descriptor: i32) -> core::mem::ManuallyDrop<File> {
    // SAFETY: the file is never closed, and on a closed descriptor its calls only fail.
    core::mem::ManuallyDrop::new(unsafe { std::os::fd::FromRawFd::from_raw_fd(descriptor) })
}

fn write_once(descriptor: i32, bytes: &[u8]) -> io::Result<usize> {
    #[cfg(unix)]
    return standard(descriptor).write(bytes);
    // A Windows console needs `std`'s handles, which turn UTF-8 into its UTF-16.
    #[cfg(not(unix))]
    match descriptor {
        1 => io::stdout().write(bytes).and_then(|count: usize| io::stdout().flush().and(Ok(count))),
        _ => io::stderr().write(bytes),
    }
}

/// Writes some of `bytes` to standard output or standard error. Gives their count,
/// or none after an error.
pub fn write_some(to_error: bool, bytes: &[u8]) -> Option<usize> {
    let descriptor: i32 = 1 + i32::from(to_error);
    when_ready(descriptor, WRITABLE, || write_once(descriptor, bytes))
        .filter(|&count: &usize| count > 0)
}

/// Standard input, or a file in its place.
pub struct Source(Option<File>);

impl Source {
    pub const STANDARD: Self = Self(None);

    pub fn open(name: Text) -> Option<Self> {
        File::open(path(name)).ok().map(Some).map(Self)
    }

    /// The count of bytes read, which is 0 at the end; none after an error.
    pub fn read(&mut self, buffer: &mut [u8]) -> Option<usize> {
        when_ready(0, READABLE, || match &mut self.0 {
            Some(file) => file.read(buffer),
            #[cfg(unix)]
            None => standard(0).read(buffer),
            #[cfg(not(unix))]
            None => io::stdin().read(buffer),
        })
    }
}
