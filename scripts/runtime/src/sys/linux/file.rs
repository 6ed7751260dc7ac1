//! Open files, and the standard streams.

use super::call::{HERE, Watch, checked, poll, with_name};
use super::processor::{Call, syscall};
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

    /// Takes over the result of a call that makes a descriptor.
    pub(super) fn own(result: isize) -> Result<Self, Error> {
        Ok(Self { descriptor: checked(result)?, is_owned: true })
    }

    pub fn open(path: &[u8], access: Access) -> Result<Self, Error> {
        const O_WRONLY: usize = 0o1;
        const O_CREAT: usize = 0o100;
        const O_EXCL: usize = 0o200;
        let flags: usize = match access {
            Access::Read => 0,
            Access::Write => O_WRONLY,
            Access::Create => O_WRONLY | O_CREAT | O_EXCL,
        };
        // SAFETY: the kernel only reads the name.
        Self::own(with_name(path, |name| unsafe {
            syscall(Call::OpenAt, [HERE, name, flags, 0o600])
        }))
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
                count @ 1.. => bytes = &bytes[count as usize..],
                _ => return Err(Error),
            }
        }
        Ok(())
    }

    /// Waits until what was written is on the disk.
    pub fn sync(&self) -> Result<(), Error> {
        // SAFETY: the call touches no memory.
        checked(unsafe { syscall(Call::Sync, [self.descriptor, 0, 0, 0]) }).map(drop)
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
