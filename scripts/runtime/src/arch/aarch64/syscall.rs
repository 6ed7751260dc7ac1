//! System calls for the full editions, on aarch64.

use core::arch::asm;

pub const IOCTL: usize = 29;
pub const FLOCK: usize = 32;
pub const CHDIR: usize = 49;
pub const CLOSE: usize = 57;
pub const READ: usize = 63;
pub const WRITE: usize = 64;
const PPOLL: usize = 73;
const SIGNALFD4: usize = 74;
pub const FSYNC: usize = 82;
pub const RT_SIGPROCMASK: usize = 135;

/// Makes a call with one to four arguments. Gives its result, or an error's number negated.
///
/// In: x8, and as many of x0 to x3 as there are arguments, each whole. Out: x0.
/// Lost: none.
///
/// # Safety
/// The arguments must be valid for the call, and all that it takes.
#[inline(always)]
pub unsafe fn syscall<const NUMBER: usize, const COUNT: usize>(arguments: [usize; COUNT]) -> isize {
    let result: isize;
    macro_rules! with {
        ($($register:tt = $index:literal),*) => {
            asm!("svc 0", in("x8") NUMBER, inlateout("x0") arguments[0] => result,
                $(in($register) arguments[$index],)* options(nostack))
        };
    }
    const { assert!(matches!(COUNT, 1..=4)) };
    // SAFETY: the caller vouches for the arguments; only x0 changes.
    unsafe {
        match COUNT {
            1 => with!(),
            2 => with!("x1" = 1),
            3 => with!("x1" = 1, "x2" = 2),
            _ => with!("x1" = 1, "x2" = 2, "x3" = 3),
        }
    }
    result
}

/// `READ` or `WRITE`. While that fails with EAGAIN, it waits in `ppoll` and tries again.
///
/// # Safety
/// The descriptor, address and length must be valid for the call.
#[inline(always)]
pub unsafe fn when_ready<const NUMBER: usize>(arguments: [usize; 3]) -> isize {
    const EAGAIN: isize = -11;
    const POLLIN: i32 = 1;
    const POLLOUT: i32 = 4;
    loop {
        // SAFETY: the caller vouches for the arguments.
        let result: isize = unsafe { syscall::<NUMBER, _>(arguments) };
        if result != EAGAIN {
            return result;
        }
        poll(&mut [[arguments[0] as i32, if NUMBER == READ { POLLIN } else { POLLOUT }]], -1);
    }
}

/// A new descriptor that is ready while one of these signals is pending; negative after an error.
#[inline(always)]
pub fn watch_signals(set: u64) -> i32 {
    // SAFETY: the kernel only reads the set. -1 asks for a new descriptor.
    unsafe {
        syscall::<SIGNALFD4, _>([usize::MAX, &raw const set as usize, size_of::<u64>(), 0]) as i32
    }
}

/// Waits until one of `watches` is ready, or for at most so many milliseconds, which are
/// under a thousand, or -1 for no limit. Says whether the time ran out.
///
/// A watch is a `pollfd`: a descriptor, the events wanted, and above them those that happened.
#[inline(always)]
pub fn poll(watches: &mut [[i32; 2]], milliseconds: i32) -> bool {
    let address: usize = if watches.is_empty() { 0 } else { watches.as_mut_ptr() as usize };
    let mut limit: [isize; 2] = [0, milliseconds as isize * 1_000_000];
    let limit: usize = if milliseconds < 0 { 0 } else { &raw mut limit as usize };
    // SAFETY: the kernel writes only to the watches and the limit. With no set of
    // signals, it ignores the set's size.
    unsafe { syscall::<PPOLL, _>([address, watches.len(), limit, 0]) == 0 }
}
