//! System calls for the full editions.

use core::arch::asm;

pub const READ: u32 = 0;
pub const WRITE: u32 = 1;
pub const OPEN: u32 = 2;
pub const CLOSE: u32 = 3;
pub const POLL: u32 = 7;
pub const SIGPROCMASK: u32 = 14;
pub const IOCTL: u32 = 16;
pub const ACCESS: u32 = 21;
pub const FLOCK: u32 = 73;
pub const FSYNC: u32 = 74;
pub const CHDIR: u32 = 80;
pub const RENAME: u32 = 82;
pub const MKDIR: u32 = 83;
pub const UNLINK: u32 = 87;
pub const SIGNALFD: u32 = 282;

/// The result, or an error's number negated. The call's number comes last, so
/// that the arguments arrive in the registers where the kernel wants them. A
/// fourth argument is always 8, the size of a set of signals.
///
/// # Safety
/// The arguments must be valid for the call.
#[inline(never)]
pub unsafe fn syscall(first: usize, second: usize, third: usize, number: u32) -> i32 {
    let result: i32;
    // SAFETY: the caller vouches for the arguments; only the named registers change.
    unsafe {
        asm!("syscall", inout("eax") number => result, in("rdi") first, in("rsi") second,
            in("rdx") third, in("r10d") 8, out("rcx") _, out("r11") _, options(nostack));
    }
    result
}
