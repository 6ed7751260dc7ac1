//! One small file, replaced safely.

use crate::arch::syscall::{CHDIR, CLOSE, FLOCK, FSYNC, MKDIRAT, NEWFSTATAT, OPENAT};
use crate::arch::syscall::{
    O_NOFOLLOW, READ, RENAMEAT, STAT_MODE, STAT_WORDS, UNLINKAT, WRITE, syscall,
};
use crate::{Text, text};
use core::mem::MaybeUninit;

const NO_SUCH_FILE: isize = -2;
const WORKING_FOLDER: usize = -100_isize as usize;

pub fn is_absolute(path: Text) -> bool {
    path.first() == b'/'
}

/// A call that takes a name in the working folder, and up to two more arguments.
///
/// # Safety
/// The arguments must be valid for the call.
#[inline(always)]
unsafe fn on_name<const NUMBER: usize>(name: *const u8, third: usize, fourth: usize) -> isize {
    // SAFETY: the caller vouches for the arguments.
    unsafe { syscall::<NUMBER, _>([WORKING_FOLDER, name as usize, third, fourth]) }
}

/// The same, where the only other argument is a number.
#[inline(always)]
fn on_name_with<const NUMBER: usize>(name: Text, flags: usize) -> isize {
    // SAFETY: the calls made here only read their names.
    unsafe { syscall::<NUMBER, _>([WORKING_FOLDER, name.as_ptr() as usize, flags]) }
}

/// Opens for reading. Gives a descriptor, or an error's number negated.
#[inline(always)]
pub fn open(name: Text) -> isize {
    on_name_with::<OPENAT>(name, 0)
}

#[inline(always)]
pub fn close(descriptor: isize) {
    // SAFETY: the call touches no memory.
    unsafe { syscall::<CLOSE, _>([descriptor.cast_unsigned()]) };
}

/// Makes a folder and those above it, and goes there; says whether that worked.
#[inline(never)]
fn enter(folder: Text) -> bool {
    let mut rest: Text = folder;
    let mut buffer: MaybeUninit<[u8; 1024]> = MaybeUninit::uninit();
    let path: *mut u8 = buffer.as_mut_ptr().cast();
    for length in 0..size_of_val(&buffer) {
        // SAFETY: the buffer holds the path so far and a zero, which the kernel only reads.
        unsafe {
            path.add(length).write(0);
            if matches!(rest.first(), b'/' | 0) {
                syscall::<MKDIRAT, _>([WORKING_FOLDER, path as usize, 0o700]);
            }
            let Some(byte) = rest.next() else { break };
            path.add(length).write(byte);
        }
    }
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<CHDIR, _>([folder.as_ptr() as usize]) == 0 }
}

/// An open folder. Its lock, if it has one, lasts until it is dropped.
pub struct Folder(isize);

impl Folder {
    /// Makes the folder `inner` in the absolute `base`. It becomes the working folder.
    #[inline(always)]
    pub fn open(base: Text, inner: Text) -> Option<Self> {
        (enter(base) && enter(inner)).then(|| Self(open(text!("."))))
    }

    /// Keeps other games out, or says false at once.
    #[inline(always)]
    pub fn try_lock(&self) -> bool {
        const EXCLUSIVE_WITHOUT_WAITING: usize = 2 | 4;
        // SAFETY: the call touches no memory.
        unsafe { syscall::<FLOCK, _>([self.0.cast_unsigned(), EXCLUSIVE_WITHOUT_WAITING]) == 0 }
    }

    /// Hands a regular file's bytes to `accept` while it says true, and says
    /// whether that took them all. A link is followed, and a missing file is empty.
    #[inline(always)]
    pub fn read(&self, name: Text, mut accept: impl FnMut(u8) -> bool) -> bool {
        const REGULAR: u8 = 0o10;
        let mut status: MaybeUninit<[u32; STAT_WORDS]> = MaybeUninit::uninit();
        // SAFETY: the kernel writes at most a `stat`, and all of one if it gives 0.
        unsafe {
            match on_name::<NEWFSTATAT>(name.as_ptr(), status.as_mut_ptr() as usize, 0) {
                0 if (status.assume_init_ref()[STAT_MODE] >> 8) as u8 >> 4 == REGULAR => {}
                error => return error == NO_SUCH_FILE,
            }
        }
        let file: isize = open(name);
        let mut byte: u8 = 0;
        loop {
            // SAFETY: the kernel writes at most the one byte.
            let count: isize =
                unsafe { syscall::<READ, _>([file.cast_unsigned(), &raw mut byte as usize, 1]) };
            if count <= 0 || !accept(byte) {
                close(file);
                return count == 0;
            }
        }
    }

    /// Replaces a file whole, by way of `spare`, or leaves it alone and says false.
    /// A link is left alone.
    #[inline(always)]
    pub fn replace(&self, name: Text, spare: Text, bytes: &[u8]) -> bool {
        const O_WRONLY: usize = 0o1;
        /// With `O_CREAT | O_EXCL`, which follows no link.
        const WRITE_NEW_FILE: usize = O_WRONLY | 0o100 | 0o200;
        // A rename would replace even a link, or a file that its owner has made read-only.
        let old: isize = on_name_with::<OPENAT>(name, O_WRONLY | O_NOFOLLOW);
        close(old);
        if old < 0 && old != NO_SUCH_FILE {
            return false;
        }
        // A game that was killed may have left one.
        on_name_with::<UNLINKAT>(spare, 0);
        // SAFETY: the kernel only reads the name.
        let file: isize = unsafe { on_name::<OPENAT>(spare.as_ptr(), WRITE_NEW_FILE, 0o600) };
        let descriptor: usize = file.cast_unsigned();
        // SAFETY: the kernel only reads the slice and the names.
        let errors: isize = unsafe {
            let written: isize =
                syscall::<WRITE, _>([descriptor, bytes.as_ptr() as usize, bytes.len()]);
            let errors: isize =
                written ^ bytes.len().cast_signed() | syscall::<FSYNC, _>([descriptor]);
            close(file);
            match errors {
                0 => on_name::<RENAMEAT>(spare.as_ptr(), WORKING_FOLDER, name.as_ptr() as usize),
                _ => errors,
            }
        };
        if errors != 0 {
            on_name_with::<UNLINKAT>(spare, 0);
        }
        errors == 0
    }
}

impl Drop for Folder {
    #[inline(always)]
    fn drop(&mut self) {
        close(self.0);
    }
}

/// Sleeps for so many milliseconds, under a thousand.
#[inline(always)]
pub fn sleep(milliseconds: u16) {
    crate::arch::syscall::poll(&mut [], milliseconds.into());
}
