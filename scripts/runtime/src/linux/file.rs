//! One small file, replaced safely.

use crate::arch::syscall::syscall;
use crate::arch::syscall::{
    ACCESS, CHDIR, CLOSE, FLOCK, FSYNC, MKDIR, OPEN, READ, RENAME, UNLINK, WRITE,
};
use crate::{Text, text};
use core::mem::MaybeUninit;

const NO_SUCH_FILE: i32 = -2;

pub fn is_absolute(path: Text) -> bool {
    path.first() == b'/'
}

/// A call that takes a name and a number. A new file is its owner's alone.
#[inline(never)]
fn on_name(name: Text, second: usize, number: u32) -> i32 {
    // SAFETY: the calls made here only read their names.
    unsafe { syscall(name.as_ptr() as usize, second, 0o600, number) }
}

/// A call that takes a descriptor. The 2 asks `flock` for an exclusive lock.
fn on_descriptor(descriptor: i32, number: u32) -> i32 {
    // SAFETY: the calls made here touch no memory.
    unsafe { syscall(descriptor as usize, 2, 0, number) }
}

/// Makes a folder and those above it, and goes there; 0 if that worked.
fn enter(folder: Text) -> i32 {
    let mut rest: Text = folder;
    let mut buffer: MaybeUninit<[u8; 1024]> = MaybeUninit::uninit();
    let path: *mut u8 = buffer.as_mut_ptr().cast();
    for length in 0..size_of_val(&buffer) {
        // SAFETY: the buffer holds the path so far and a zero, which the kernel only reads.
        unsafe {
            path.add(length).write(0);
            if matches!(rest.first(), b'/' | 0) {
                syscall(path as usize, 0o700, 0, MKDIR);
            }
            let Some(byte) = rest.next() else { break };
            path.add(length).write(byte);
        }
    }
    on_name(folder, 0, CHDIR)
}

/// A folder that no other game can use until this is dropped.
pub struct Folder(i32);

impl Folder {
    /// Makes and locks the folder `inner` in the absolute `base`. It becomes
    /// the working directory.
    pub fn lock(base: Text, inner: Text) -> Option<Self> {
        if enter(base) != 0 || enter(inner) != 0 {
            return None;
        }
        let folder: Self = Self(on_name(text!("."), 0, OPEN));
        if on_descriptor(folder.0, FLOCK) != 0 {
            return None;
        }
        Some(folder)
    }

    /// Hands a file's bytes to `accept` while it says true, and says whether that
    /// took them all. A missing file is empty.
    #[inline(always)]
    pub fn read(&self, name: Text, mut accept: impl FnMut(u8) -> bool) -> bool {
        /// A named pipe must not hold the game up.
        const NONBLOCK: usize = 0o4000;
        let file: i32 = on_name(name, NONBLOCK, OPEN);
        let mut byte: u8 = 0;
        loop {
            // SAFETY: the kernel writes at most the one byte.
            let count: i32 = unsafe { syscall(file as usize, &raw mut byte as usize, 1, READ) };
            if count <= 0 || !accept(byte) {
                on_descriptor(file, CLOSE);
                return count == 0 || file == NO_SUCH_FILE;
            }
        }
    }

    /// Replaces a file whole, by way of `spare`, or leaves it alone and says false.
    pub fn replace(&self, name: Text, spare: Text, bytes: &[u8]) -> bool {
        const MAY_WRITE: usize = 2;
        /// For writing; made if missing, and emptied if a killed game left one.
        const WRITE_NEW_FILE: usize = 0o1 | 0o100 | 0o1000;
        // A rename would replace even a file that its owner has made read-only.
        if !matches!(on_name(name, MAY_WRITE, ACCESS), 0 | NO_SUCH_FILE) {
            return false;
        }
        let file: i32 = on_name(spare, WRITE_NEW_FILE, OPEN);
        // SAFETY: the kernel only reads the slice.
        let written: i32 =
            unsafe { syscall(file as usize, bytes.as_ptr() as usize, bytes.len(), WRITE) };
        let synced: i32 = on_descriptor(file, FSYNC);
        on_descriptor(file, CLOSE);
        if written == bytes.len() as i32
            && synced == 0
            && on_name(spare, name.as_ptr() as usize, RENAME) == 0
        {
            return true;
        }
        on_name(spare, 0, UNLINK);
        false
    }
}

impl Drop for Folder {
    #[inline(always)]
    fn drop(&mut self) {
        on_descriptor(self.0, CLOSE);
    }
}
