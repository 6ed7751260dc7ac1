//! What Linux has its own way on aarch64.

#[derive(Clone, Copy)]
pub enum Call {
    Control = 29,
    Lock = 32,
    MakeFolderAt = 34,
    Truncate = 46,
    EnterFolder = 50,
    OpenAt = 56,
    Close = 57,
    Read = 63,
    Write = 64,
    WriteAt = 68,
    Poll = 73,
    SignalDescriptor = 74,
    Status = 80,
    Exit = 93,
    Kill = 129,
    SignalMask = 135,
}

/// The place of `st_mode` in `struct stat`, counted in words of 32 bits.
pub const MODE_IN_STATUS: usize = 4;

/// In: x8, and x0 to x3. Out: x0. Lost: none.
///
/// # Safety
/// The arguments must be valid for the call.
pub unsafe fn syscall(call: Call, [first, second, third, fourth]: [usize; 4]) -> isize {
    let result: isize;
    // SAFETY: the caller vouches for the arguments; only x0 changes.
    unsafe {
        core::arch::asm!("svc 0", in("x8") call as usize, inlateout("x0") first => result,
            in("x1") second, in("x2") third, in("x3") fourth, options(nostack));
    }
    result
}

/// The entry point. In: sp, at argc. Out, to the function: x0, the same.
#[doc(hidden)]
#[macro_export]
macro_rules! call_with_stack {
    ($function:path) => {
        ::core::arch::global_asm!(
            ".pushsection .entry, \"ax\"",
            ".globl tiny_start",
            "tiny_start: mov x0, sp",
            "b {}",
            ".popsection",
            sym $function,
        );
    };
}
