//! What Linux has its own way on x86-64.

#[derive(Clone, Copy)]
pub enum Call {
    Read = 0,
    Write = 1,
    Close = 3,
    Status = 5,
    SignalMask = 14,
    Control = 16,
    WriteAt = 18,
    Exit = 60,
    Kill = 62,
    Lock = 73,
    Truncate = 77,
    EnterFolder = 81,
    OpenAt = 257,
    MakeFolderAt = 258,
    Poll = 271,
    SignalDescriptor = 289,
}

/// The place of `st_mode` in `struct stat`, counted in words of 32 bits.
pub const MODE_IN_STATUS: usize = 6;

/// In: rax, and rdi, rsi, rdx and r10. Out: rax. Lost: rcx and r11.
///
/// # Safety
/// The arguments must be valid for the call.
pub unsafe fn syscall(call: Call, [first, second, third, fourth]: [usize; 4]) -> isize {
    let result: isize;
    // SAFETY: the caller vouches for the arguments; only the named registers change.
    unsafe {
        core::arch::asm!("syscall", inlateout("rax") call as isize => result,
            in("rdi") first, in("rsi") second, in("rdx") third, in("r10") fourth,
            lateout("rcx") _, lateout("r11") _, options(nostack));
    }
    result
}

/// The entry point. In: rsp, at argc. Out, to the function: rdi, the same.
#[doc(hidden)]
#[macro_export]
macro_rules! call_with_stack {
    ($function:path) => {
        ::core::arch::global_asm!(
            ".pushsection .entry.short, \"ax\"",
            ".globl tiny_start",
            "tiny_start: mov rdi, rsp",
            "call {}",
            ".popsection",
            sym $function,
        );
    };
}
