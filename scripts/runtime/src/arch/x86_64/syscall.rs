//! System calls for the full editions, on x86-64.

use core::arch::{asm, naked_asm};

pub const READ: usize = 0;
pub const WRITE: usize = 1;
pub const CLOSE: usize = 3;
const POLL: usize = 7;
pub const RT_SIGPROCMASK: usize = 14;
pub const IOCTL: usize = 16;
pub const FLOCK: usize = 73;
pub const FSYNC: usize = 74;
pub const CHDIR: usize = 80;
const SIGNALFD: usize = 282;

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

/// Reads or writes. While that fails with EAGAIN, it waits in `poll` and tries again.
///
/// In: rax, which is `READ` or `WRITE`, and rdi, rsi and rdx, which are kept.
/// Out: rax. Lost: rcx and r11.
#[unsafe(naked)]
unsafe extern "C" fn retry() {
    naked_asm!(
        "2: push rax",
        "syscall",
        "pop rcx",
        "cmp eax, -11",
        "jne 3f",
        "push rcx",
        // The calls 0 and 1 wait for the events 1 and 4, which are POLLIN and POLLOUT.
        "lea eax, [rcx + 2 * rcx + 1]",
        "push rdx", "push rsi", "push rdi",
        // A `pollfd`: the descriptor, and the events above it.
        "push rdi",
        "mov [rsp + 4], eax",
        "push rsp", "pop rdi", "push 1", "pop rsi", "or edx, -1",
        "push {poll}", "pop rax",
        "syscall",
        "pop rdi",
        "pop rdi", "pop rsi", "pop rdx", "pop rax",
        "jmp 2b",
        "3: ret",
        poll = const POLL,
    )
}

/// `READ` or `WRITE`, once the descriptor is ready for it. The registers are those of `retry`.
///
/// # Safety
/// The descriptor, address and length must be valid for the call.
#[inline(always)]
pub unsafe fn when_ready<const NUMBER: usize>(arguments: [usize; 3]) -> isize {
    const { assert!(NUMBER == READ || NUMBER == WRITE) };
    let result: isize;
    // SAFETY: the caller vouches for the arguments; only the named registers change.
    unsafe {
        asm!(".if {number}", "push {number}", "pop rax", ".else", "xor eax, eax", ".endif", "call {retry}", retry = sym retry, number = const NUMBER, out("rax") result,
            in("rdi") arguments[0], in("rsi") arguments[1], in("rdx") arguments[2],
            out("rcx") _, out("r11") _);
    }
    result
}

/// A new descriptor that is ready while one of these signals is pending; negative after an error.
#[inline(always)]
pub fn watch_signals(set: u64) -> i32 {
    // SAFETY: the kernel only reads the set. -1 asks for a new descriptor.
    unsafe {
        syscall::<SIGNALFD, _>([usize::MAX, &raw const set as usize, size_of::<u64>()]) as i32
    }
}

/// Waits until one of `watches` is ready, or for at most so many milliseconds, which are
/// under a thousand, or -1 for no limit. Says whether the time ran out.
///
/// A watch is a `pollfd`: a descriptor, the events wanted, and above them those that happened.
#[inline(always)]
pub fn poll(watches: &mut [[i32; 2]], milliseconds: i32) -> bool {
    let address: usize = if watches.is_empty() { 0 } else { watches.as_mut_ptr() as usize };
    let limit: usize = milliseconds.cast_unsigned() as usize;
    // SAFETY: the kernel writes only within the watches.
    unsafe { syscall::<POLL, _>([address, watches.len(), limit]) as i32 == 0 }
}
