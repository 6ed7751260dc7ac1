//! Open files, and the standard streams.

use super::call::{WORKING_FOLDER, Watch, poll};
use super::processor::{Call, MODE_IN_STATUS, syscall};
use crate::sys::name::Name;
use crate::sys::types::{Access, Error, Stream};
use core::mem::ManuallyDrop;

/// A call that fails gives an error's number, negated.
const NO_SUCH_FILE: isize = -2;
const WOULD_BLOCK: isize = -11;

/// A descriptor.
pub struct File(u32);

impl File {
    pub const fn standard(stream: Stream) -> ManuallyDrop<Self> {
        ManuallyDrop::new(Self(stream as u32))
    }

    pub fn open(path: Name, access: Access) -> Result<Self, Error> {
        const O_RDWR: usize = 0o2;
        const O_CREAT: usize = 0o100;
        /// `O_NOCTTY | O_NONBLOCK`, in case it is a terminal or a pipe.
        const WARILY: usize = 0o400 | 0o4000;
        let flags: usize = match access {
            Access::Stream => return Self::open_with(path, 0),
            Access::Read => WARILY,
            Access::Update => WARILY | O_RDWR | O_CREAT,
        };
        let file = Self::open_with(path, flags)?;
        if file.is_regular() { Ok(file) } else { Err(Error::Other) }
    }

    pub(super) fn open_with(path: Name, flags: usize) -> Result<Self, Error> {
        // SAFETY: the kernel only reads the path.
        match unsafe { syscall(Call::OpenAt, [WORKING_FOLDER, path.address(), flags, 0o600]) } {
            descriptor @ 0.. => Ok(Self(descriptor as u32)),
            NO_SUCH_FILE => Err(Error::NotFound),
            _ => Err(Error::Other),
        }
    }

    /// Makes a call on the descriptor.
    ///
    /// # Safety
    /// The other arguments must be valid for the call.
    pub(super) unsafe fn call(&self, call: Call, second: usize, third: usize) -> isize {
        // SAFETY: the caller vouches for the arguments.
        unsafe { syscall(call, [self.0 as usize, second, third, 0]) }
    }

    /// Reads or writes, once the descriptor is ready for that.
    ///
    /// # Safety
    /// The memory must be valid for the call.
    unsafe fn transfer(&self, call: Call, address: usize, length: usize) -> isize {
        loop {
            // SAFETY: the caller vouches for the memory.
            match unsafe { self.call(call, address, length) } {
                WOULD_BLOCK => {
                    let ready =
                        if matches!(call, Call::Read) { Watch::READABLE } else { Watch::WRITABLE };
                    poll(&mut [Watch::new(self.0 as i32, ready)], None);
                }
                result => return result,
            }
        }
    }

    fn is_regular(&self) -> bool {
        const TYPE_BITS: u32 = 0o170000;
        const REGULAR: u32 = 0o100000;
        let mut status: [u32; 36] = [0; 36];
        // SAFETY: the kernel writes a `struct stat`, of at most 144 bytes.
        unsafe { self.call(Call::Status, status.as_mut_ptr() as usize, 0) };
        status[MODE_IN_STATUS] & TYPE_BITS == REGULAR
    }

    /// Waits for some bytes, and gives their count, which is 0 at the end; none after an error.
    pub fn read(&mut self, buffer: &mut [u8]) -> Option<usize> {
        let address: usize = buffer.as_mut_ptr() as usize;
        // SAFETY: the kernel writes only within the buffer.
        unsafe { self.transfer(Call::Read, address, buffer.len()) }.try_into().ok()
    }

    /// Writes all of `bytes` to a standard stream, however many calls that takes, or says false.
    pub fn write(&mut self, mut bytes: &[u8]) -> bool {
        while !bytes.is_empty() {
            // SAFETY: the kernel only reads the bytes.
            let result =
                unsafe { self.transfer(Call::Write, bytes.as_ptr() as usize, bytes.len()) };
            match bytes.get(result as usize..) {
                Some(rest) if result > 0 => bytes = rest,
                _ => return false,
            }
        }
        true
    }

    /// Writes over the file's start in one step, and says whether that took all of `bytes`.
    pub fn overwrite(&mut self, bytes: &[u8]) -> bool {
        // SAFETY: the kernel only reads the bytes.
        unsafe {
            self.call(Call::WriteAt, bytes.as_ptr() as usize, bytes.len()) == bytes.len() as isize
        }
    }

    /// Cuts the file down to a length, if it can.
    pub fn truncate(&mut self, length: usize) {
        // SAFETY: the call touches no memory.
        unsafe { self.call(Call::Truncate, length, 0) };
    }

    /// Takes the file's lock until it is dropped, or says false at once.
    pub fn try_lock(&self) -> bool {
        const EXCLUSIVE_WITHOUT_WAITING: usize = 2 | 4;
        // SAFETY: the call touches no memory.
        unsafe { self.call(Call::Lock, EXCLUSIVE_WITHOUT_WAITING, 0) == 0 }
    }
}

impl Drop for File {
    fn drop(&mut self) {
        // SAFETY: the call touches no memory.
        unsafe { self.call(Call::Close, 0, 0) };
    }
}
