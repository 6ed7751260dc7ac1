//! Open files, and the standard streams.

use super::call::{Watch, call_on_path, checked, poll};
use super::processor::{Call, MODE_IN_STATUS, syscall};
use crate::sys::types::{Access, Error, Stream};

const WOULD_BLOCK: isize = -11;

pub struct File {
    pub(super) descriptor: usize,
    /// A standard stream is only borrowed, and so is never closed.
    is_owned: bool,
}

impl File {
    pub fn standard(stream: Stream) -> Self {
        Self { descriptor: stream as usize, is_owned: false }
    }

    pub fn open(path: &[u8], access: Access) -> Result<Self, Error> {
        const O_RDWR: usize = 0o2;
        const O_CREAT: usize = 0o100;
        /// `O_NOCTTY | O_NONBLOCK`, in case it is a terminal or a pipe.
        const WARILY: usize = 0o400 | 0o4000;
        let flags: usize = match access {
            Access::Stream => return Self::open_with(path, 0),
            Access::Read => WARILY,
            Access::Update => WARILY | O_RDWR | O_CREAT,
        };
        let file: Self = Self::open_with(path, flags)?;
        if file.is_regular() { Ok(file) } else { Err(Error::Other) }
    }

    pub(super) fn open_with(path: &[u8], flags: usize) -> Result<Self, Error> {
        // SAFETY: the call takes flags and a mode.
        let descriptor: usize = checked(unsafe { call_on_path(Call::OpenAt, path, flags, 0o600) })?;
        Ok(Self { descriptor, is_owned: true })
    }

    fn is_regular(&self) -> bool {
        const TYPE_BITS: u32 = 0o170000;
        const REGULAR: u32 = 0o100000;
        let mut status: [u32; 36] = [0; 36];
        // SAFETY: the kernel writes a `struct stat`, of at most 144 bytes.
        unsafe { syscall(Call::Status, [self.descriptor, status.as_mut_ptr() as usize, 0, 0]) };
        status[MODE_IN_STATUS] & TYPE_BITS == REGULAR
    }

    /// Waits for some bytes, and gives their count, which is 0 at the end.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        let arguments: [usize; 4] =
            [self.descriptor, buffer.as_mut_ptr() as usize, buffer.len(), 0];
        loop {
            // SAFETY: the kernel writes only within the buffer.
            match unsafe { syscall(Call::Read, arguments) } {
                WOULD_BLOCK => poll(&mut [Watch::readable(self.descriptor as i32)], None),
                result => return checked(result),
            }
        }
    }

    /// Writes all of `bytes`, however many calls and waits that takes.
    pub fn write(&mut self, mut bytes: &[u8]) -> Result<(), Error> {
        while !bytes.is_empty() {
            let arguments: [usize; 4] = [self.descriptor, bytes.as_ptr() as usize, bytes.len(), 0];
            // SAFETY: the kernel only reads the bytes.
            match unsafe { syscall(Call::Write, arguments) } {
                WOULD_BLOCK => poll(&mut [Watch::writable(self.descriptor as i32)], None),
                count @ 1.. => bytes = bytes.get(count as usize..).unwrap_or_default(),
                _ => return Err(Error::Other),
            }
        }
        Ok(())
    }

    /// Writes over the file's start in one step, and says whether that took all of `bytes`.
    pub fn overwrite(&mut self, bytes: &[u8]) -> bool {
        let arguments: [usize; 4] = [self.descriptor, bytes.as_ptr() as usize, bytes.len(), 0];
        // SAFETY: the kernel only reads the bytes.
        unsafe { syscall(Call::WriteAt, arguments) == bytes.len() as isize }
    }

    /// Cuts the file down to a length, if it can.
    pub fn truncate(&mut self, length: usize) {
        // SAFETY: the call touches no memory.
        unsafe { syscall(Call::Truncate, [self.descriptor, length, 0, 0]) };
    }

    /// Takes the file's lock until it is dropped, or says false at once.
    pub fn try_lock(&self) -> bool {
        const EXCLUSIVE_WITHOUT_WAITING: usize = 2 | 4;
        // SAFETY: the call touches no memory.
        unsafe { syscall(Call::Lock, [self.descriptor, EXCLUSIVE_WITHOUT_WAITING, 0, 0]) == 0 }
    }
}

impl Drop for File {
    fn drop(&mut self) {
        if self.is_owned {
            // SAFETY: the call touches no memory.
            unsafe { syscall(Call::Close, [self.descriptor, 0, 0, 0]) };
        }
    }
}
