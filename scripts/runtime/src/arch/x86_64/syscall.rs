//! System calls for the full editions, on x86-64.

use core::arch::asm;

pub const READ: usize = 0;
pub const WRITE: usize = 1;
pub const CLOSE: usize = 3;
pub const RT_SIGPROCMASK: usize = 14;
pub const IOCTL: usize = 16;
pub const FLOCK: usize = 73;
pub const FSYNC: usize = 74;
pub const CHDIR: usize = 80;
pub const RT_SIGTIMEDWAIT: usize = 128;
pub const OPENAT: usize = 257;
pub const MKDIRAT: usize = 258;
pub const NEWFSTATAT: usize = 262;
pub const UNLINKAT: usize = 263;
pub const RENAMEAT: usize = 264;
pub const FACCESSAT: usize = 269;
pub const PPOLL: usize = 271;
pub const SIGNALFD4: usize = 289;

/// The size of `struct stat`, and the place of its `st_mode`, in 32-bit words.
pub const STAT_WORDS: usize = 36;
pub const STAT_MODE: usize = 6;

/// Makes a call with one to four arguments. Gives its result, or an error's number negated.
///
/// In: as many of rdi, rsi, rdx and r10 as there are arguments, each whole.
/// Out: rax. Lost: rcx and r11. Given the number as an operand, the compiler would
/// hoist it out of a loop into a register of its own.
///
/// # Safety
/// The arguments must be valid for the call, and all that it takes.
#[inline(always)]
pub unsafe fn syscall<const NUMBER: usize, const COUNT: usize>(arguments: [usize; COUNT]) -> isize {
    let result: isize;
    macro_rules! with {
        ($($register:tt = $index:literal),*) => {
            asm!(".if {number} < 128", "push {number}", "pop rax", ".else", "mov eax, {number}", ".endif",
                "syscall", number = const NUMBER, $(in($register) arguments[$index],)*
                out("rax") result, lateout("rcx") _, lateout("r11") _)
        };
    }
    const { assert!(matches!(COUNT, 1..=4)) };
    // SAFETY: the caller vouches for the arguments; only the named registers change.
    unsafe {
        match COUNT {
            1 => with!("rdi" = 0),
            2 => with!("rdi" = 0, "rsi" = 1),
            3 => with!("rdi" = 0, "rsi" = 1, "rdx" = 2),
            _ => with!("rdi" = 0, "rsi" = 1, "rdx" = 2, "r10" = 3),
        }
    }
    result
}
