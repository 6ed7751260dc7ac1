//! Open files, and the standard streams.

use super::poll::{READABLE, WRITABLE, is_ready};
use crate::sys::name::Name;
use crate::sys::types::{Access, Error, Stream};
use core::mem::ManuallyDrop;
use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::PathBuf;

pub fn path_of(name: Name) -> PathBuf {
    let bytes: std::vec::Vec<u8> = name.collect();
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(&bytes).into();
    #[cfg(not(unix))]
    return std::string::String::from_utf8_lossy(&bytes).into_owned().into();
}

pub enum File {
    Standard(Stream),
    Opened(fs::File),
}

impl File {
    pub const fn standard(stream: Stream) -> ManuallyDrop<Self> {
        ManuallyDrop::new(Self::Standard(stream))
    }

    pub fn open(path: Name, access: Access) -> Result<Self, Error> {
        // Opening a pipe would wait.
        if access != Access::Stream
            && fs::metadata(path_of(path)).is_ok_and(|found| !found.is_file())
        {
            return Err(Error::Other);
        }
        let mut options = OpenOptions::new();
        options.read(true).write(access == Access::Update).create(access == Access::Update);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        match options.open(path_of(path)) {
            Ok(file) => Ok(Self::Opened(file)),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::NotFound),
            Err(_) => Err(Error::Other),
        }
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> Option<usize> {
        match self {
            Self::Standard(stream) => when_ready(*stream, READABLE, || read_once(*stream, buffer)),
            Self::Opened(file) => file.read(buffer).ok(),
        }
    }

    pub fn write(&mut self, mut bytes: &[u8]) -> bool {
        let Self::Standard(stream) = *self else { return false };
        while !bytes.is_empty() {
            let count = when_ready(stream, WRITABLE, || write_once(stream, bytes));
            let Some(count @ 1..) = count else { return false };
            bytes = &bytes[count..];
        }
        true
    }

    pub fn overwrite(&mut self, bytes: &[u8]) -> bool {
        let Self::Opened(file) = self else { return false };
        file.rewind().and_then(|()| file.write(bytes)).is_ok_and(|count| count == bytes.len())
    }

    pub fn truncate(&mut self, length: usize) {
        if let Self::Opened(file) = self {
            let _ = file.set_len(length as u64);
        }
    }

    pub fn try_lock(&self) -> bool {
        matches!(self, Self::Opened(file) if file.try_lock().is_ok())
    }
}

/// Calls `attempt` until it neither would block nor is interrupted.
fn when_ready(
    stream: Stream,
    wanted: i16,
    mut attempt: impl FnMut() -> io::Result<usize>,
) -> Option<usize> {
    loop {
        match attempt() {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                is_ready(stream as i32, wanted, None);
            }
            result => return result.ok(),
        }
    }
}

/// `std`'s own handles would buffer, and would take a closed descriptor for a working one.
#[cfg(unix)]
fn unbuffered(stream: Stream) -> ManuallyDrop<fs::File> {
    // SAFETY: the file is never closed, and on a closed descriptor its calls only fail.
    ManuallyDrop::new(unsafe { std::os::fd::FromRawFd::from_raw_fd(stream as i32) })
}

#[cfg(unix)]
fn read_once(stream: Stream, buffer: &mut [u8]) -> io::Result<usize> {
    unbuffered(stream).read(buffer)
}

#[cfg(unix)]
fn write_once(stream: Stream, bytes: &[u8]) -> io::Result<usize> {
    unbuffered(stream).write(bytes)
}

/// A Windows console needs `std`'s handles, which turn its UTF-16 into UTF-8 and back.
#[cfg(not(unix))]
fn read_once(_stream: Stream, buffer: &mut [u8]) -> io::Result<usize> {
    io::stdin().read(buffer)
}

#[cfg(not(unix))]
fn write_once(stream: Stream, bytes: &[u8]) -> io::Result<usize> {
    match stream {
        Stream::Errors => io::stderr().write(bytes),
        _ => io::stdout().write(bytes).and_then(|count| io::stdout().flush().and(Ok(count))),
    }
}
