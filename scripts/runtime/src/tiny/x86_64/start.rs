//! How a tiny game starts and ends.

use core::arch::asm;

/// The entry code for `entry!`. The stack below a new process's arguments has
/// never been written, so it is zero, and `enter` reserves the `Memory` there.
/// Its address travels in rsi, where `read` and `print` want it.
#[doc(hidden)]
#[macro_export]
macro_rules! start {
    ($game:path) => {
        $crate::start!($game, "", 0);
    };
    ($game:path, argument_count) => {
        $crate::start!($game, "pop rdi", 8);
    };
    ($game:path, raw_keys) => {
        $crate::start_on_raw_keys!($game);
    };
    ($game:path, $first:literal, $popped:literal) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(argument_count: usize, memory: &mut $crate::Memory) -> ! {
            $game(memory, argument_count);
            $crate::exit_with(0)
        }
        // In: rsp, at argc. Out, to the game: rsi, and rdi if argc is popped. Lost: rbp.
        //
        // `enter` also pushes 8 bytes, which aligns the stack as a call would. 0xEB
        // is a short jump, which the assembler will not make between sections.
        ::core::arch::global_asm!(
            ".pushsection .entry.short, \"ax\"",
            ".globl tiny_start",
            "tiny_start:",
            $first,
            "enter {size}, 0",
            "jmp 2f",
            ".popsection",
            ".pushsection .header.e_version, \"ax\"",
            "2: push rsp",
            "pop rsi",
            ".byte 0xEB, {entered} - . - 1",
            ".popsection",
            size = const size_of::<$crate::Memory>() + $popped,
            entered = sym entered,
        );
    };
}

#[inline(always)]
pub fn exit_with(status: u32) -> ! {
    // SAFETY: call 60 ends the process. In: edi.
    unsafe { asm!("push 60", "pop rax", "syscall", in("edi") status, options(noreturn)) }
}

#[inline(always)]
pub fn stop() {
    // SAFETY: call 60 ends the process. In: nothing, and there is no afterwards.
    unsafe { asm!("xor edi, edi", "push 60", "pop rax", "syscall", options(nomem)) }
}

/// The low half of the processor's cycle counter.
#[inline(always)]
pub fn seed() -> u32 {
    let cycles: u32;
    // SAFETY: no memory is touched. Out: ebx or ecx. Lost: rax, rdx.
    // An exchange is shorter than a move, and those two registers need no prefix byte.
    unsafe {
        asm!("rdtsc", "xchg eax, {:e}", out(reg_abcd) cycles, out("eax") _, out("edx") _,
            options(nomem, nostack));
    }
    cycles
}
