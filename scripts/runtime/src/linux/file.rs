//! One small file, replaced safely.

use crate::arch::files::{O_NOFOLLOW, O_RDONLY, STATUS_MODE, STATUS_SIZE};
use crate::arch::files::{create, mkdir, open, rename, stat, unlink};
use crate::arch::syscall::{CHDIR, CLOSE, FLOCK, FSYNC, READ, WRITE, poll, syscall};
use crate::{Text, text};
use core::mem::MaybeUninit;

const NO_SUCH_FILE: i32 = -2;
const O_WRONLY: usize = 0o1;
/// `O_CREAT | O_EXCL`, which follows no link.
const NEW_FILE: usize = 0o100 | 0o200;

pub fn is_absolute(path: Text) -> bool {
    path.first() == b'/'
}

/// A descriptor, or else an error's number negated, on which every call fails.
struct File(isize);

impl File {
    /// Gives 0 if all of `bytes` reached the disk.
    #[inline(always)]
    fn write(self, bytes: &[u8]) -> isize {
        let file: usize = self.0.cast_unsigned();
        // SAFETY: the kernel only reads the slice.
        unsafe {
            let written: isize = syscall::<WRITE, _>([file, bytes.as_ptr() as usize, bytes.len()]);
            (bytes.len().cast_signed() - written) | syscall::<FSYNC, _>([file])
        }
    }
}

impl Drop for File {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: the call touches no memory.
        unsafe { syscall::<CLOSE, _>([self.0.cast_unsigned()]) };
    }
}

/// Makes a folder and those above it, and goes there; gives 0 if that worked.
#[inline(never)]
fn enter(folder: Text) -> i32 {
    const LONGEST: usize = 1024;
    // Made of words, it lies at the top of the stack, whose address is shortest.
    let mut buffer: MaybeUninit<[u64; LONGEST / 8 + 1]> = MaybeUninit::uninit();
    let path: *mut u8 = buffer.as_mut_ptr().cast();
    for length in 0..LONGEST {
        // SAFETY: the loop ends at the text's zero. The buffer has the path so far, and a zero.
        unsafe {
            let byte: u8 = folder.as_ptr().add(length).read();
            path.add(length).cast::<[u8; 2]>().write(u16::from(byte).to_le_bytes());
            if byte == b'/' || byte == 0 {
                mkdir(path, 0o700);
            }
            if byte == 0 {
                break;
            }
        }
    }
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<CHDIR, _>([folder.as_ptr() as usize]) as i32 }
}

/// An open folder. Its lock, if it has one, lasts until it is dropped.
pub struct Folder(File);

impl Folder {
    /// Makes the folder at the end of `way`, which starts with an absolute path and goes on
    /// with a relative one. It becomes the working folder.
    #[inline(always)]
    pub fn open(way: &[Text; 2]) -> Option<Self> {
        (enter(way[0]) == 0 && enter(way[1]) == 0).then(|| Self(File(open(text!("."), O_RDONLY))))
    }

    /// Keeps other games out, or says false at once.
    #[inline(always)]
    pub fn try_lock(&self) -> bool {
        const EXCLUSIVE_WITHOUT_WAITING: usize = 2 | 4;
        let folder: usize = self.0.0.cast_unsigned();
        // SAFETY: the call touches no memory.
        unsafe { syscall::<FLOCK, _>([folder, EXCLUSIVE_WITHOUT_WAITING]) as i32 == 0 }
    }

    /// Hands a regular file's bytes to `accept` while it says true, and says
    /// whether that took them all. A link is followed, and a missing file is empty.
    #[inline(always)]
    pub fn read(&self, name: Text, mut accept: impl FnMut(u8) -> bool) -> bool {
        let mut buffer: MaybeUninit<[u8; STATUS_SIZE]> = MaybeUninit::uninit();
        let buffer: *mut u8 = buffer.as_mut_ptr().cast();
        // SAFETY: the buffer has the room, and is filled if the call gives 0.
        unsafe {
            match stat(name, buffer) as i32 {
                // The mode's high byte starts with the kind of file, and 8 is a regular one.
                0 if buffer.add(STATUS_MODE + 1).read() >> 4 == 8 => {}
                error => return error == NO_SUCH_FILE,
            }
        }
        let file: File = File(open(name, O_RDONLY));
        let mut count: usize = 1;
        loop {
            // SAFETY: the count is still 1.
            count = unsafe { syscall::<READ, _>([file.0.cast_unsigned(), buffer as usize, count]) }
                as usize;
            // SAFETY: the call has written the byte.
            if count as i32 <= 0 || !accept(unsafe { buffer.read() }) {
                return count as i32 == 0;
            }
        }
    }

    /// Replaces a file whole, by way of `spare`, or leaves it alone and says false.
    /// A link is left alone.
    #[inline(always)]
    pub fn replace(&self, name: Text, spare: Text, bytes: &[u8]) -> bool {
        // A rename would replace even a link, or a file that its owner has made read-only.
        let old: i32 = File(open(name, O_WRONLY | O_NOFOLLOW)).0 as i32;
        // The lowest bit puts the one harmless error above all the others.
        if old ^ 1 < NO_SUCH_FILE ^ 1 {
            return false;
        }
        // A game that was killed may have left one.
        unlink(spare);
        let errors: isize = File(create(spare, O_WRONLY | NEW_FILE, 0o600)).write(bytes);
        if errors == 0 && rename(spare, name) as i32 == 0 {
            return true;
        }
        unlink(spare);
        false
    }
}

/// Sleeps for so many milliseconds, under a thousand.
#[inline(always)]
pub fn sleep(milliseconds: u16) {
    poll(&mut [], milliseconds.into());
}
