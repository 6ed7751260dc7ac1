//! How a tiny game starts and ends.

use crate::Memory;
use core::arch::asm;

const EXIT: u8 = 60;

/// The kernel's terminal settings.
pub mod termios {
    pub const IOCTL: u8 = 16;
    pub const GET: u16 = 0x5401;
    pub const SET: u16 = GET + 1;
    /// Its 36 bytes, rounded up to keep the stack aligned.
    pub const SIZE: usize = 48;
    /// The byte that switches signals, line editing and echo.
    pub const LOCAL_MODES: usize = 12;
    /// The count of keys that a read waits for.
    pub const VMIN: usize = 23;
}

/// Names a tiny game's main function, in one of two forms:
///
/// - `entry!(play)` calls `play(&mut Memory, argument_count: usize)`.
/// - `entry!(play, raw_keys)` calls `play(&mut Memory)`, with a terminal whose
///   keys act at once, unechoed, and Ctrl-C as a key. It is put back afterwards.
///
/// The stack below a new process's arguments has never been written, so it is
/// zero, and `enter` reserves the `Memory` there. The code hops between unused
/// fields of the ELF header. 0xEB is a short jump, which the assembler will not
/// make between sections.
#[macro_export]
macro_rules! entry {
    ($play:path) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(argument_count: usize, page: *mut u8) -> ! {
            // SAFETY: `tiny_start` has reserved the page.
            $play(unsafe { $crate::claim::<0>(page) }, argument_count);
            $crate::exit()
        }
        // Popping argc leaves the stack aligned as a call would. `enter` pushes
        // 8 bytes, so 8 more keep it so.
        ::core::arch::global_asm!(
            ".section .header.e_ident, \"ax\"",
            ".globl tiny_start",
            "tiny_start: pop rdi",
            "enter {size} + 8, 0",
            "push rsp",
            "pop rsi",
            ".byte 0xEB, {entered} - . - 1",
            size = const size_of::<$crate::Memory>(),
            entered = sym entered,
        );
    };
    ($play:path, raw_keys) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(_: usize, _: usize, page: *mut u8) -> ! {
            // SAFETY: `tiny_start` has reserved the page.
            let memory: &mut $crate::Memory = unsafe { $crate::claim::<{ $crate::termios::SIZE }>(page) };
            $play(memory);
            // SAFETY: it has also put the settings at the page's start.
            unsafe { $crate::restore_terminal_and_exit(memory) }
        }
        // Linux starts a process with its registers zero, which gives the
        // descriptor, the top of the request, and local modes of 0 in bl.
        //
        // The loop runs twice: get, swap our two bytes in, set, swap them out
        // again. That leaves the old settings in the buffer. The low byte of SET
        // has odd parity and that of the next number even, which ends the loop.
        // Off a terminal the calls just fail.
        ::core::arch::global_asm!(
            ".section .header.e_ident, \"ax\"",
            ".globl tiny_start",
            "tiny_start: enter {size}, 0",
            "push rsp",
            "pop rdx",
            ".byte 0xEB, want_one_key - . - 1",
            ".section .header.e_version, \"ax\"",
            "want_one_key: mov bh, 1",
            ".byte 0xEB, choose_request - . - 1",
            ".section .header.p_paddr, \"ax\"",
            "choose_request: mov si, {get}",
            ".byte 0xEB, 4f - . - 1",
            ".section .before_play, \"ax\"",
            "4: push {ioctl}",
            "pop rax",
            "syscall",
            "xchg [rdx + {modes}], bl",
            "xchg [rdx + {vmin}], bh",
            "inc esi",
            "jpo 4b",
            // The game follows directly. This only tells the linker to keep it.
            ".reloc ., R_X86_64_NONE, {entered}",
            size = const $crate::termios::SIZE + size_of::<$crate::Memory>(),
            get = const $crate::termios::GET,
            ioctl = const $crate::termios::IOCTL,
            modes = const $crate::termios::LOCAL_MODES,
            vmin = const $crate::termios::VMIN,
            entered = sym entered,
        );
    };
}

/// The game's memory, with its address in rbx: of the registers a to d, that
/// alone survives a system call, and unlike r8 it needs no prefix byte.
///
/// # Safety
/// A whole `Memory` from `page + OFFSET` on must be the caller's alone, for good.
#[inline(always)]
pub unsafe fn claim<const OFFSET: usize>(page: *mut u8) -> &'static mut Memory {
    let memory: *mut Memory;
    // SAFETY: the assembly only works out the address, for which the caller vouches.
    unsafe {
        if OFFSET == 0 {
            asm!("push {}", "pop {}", in(reg) page, lateout(reg_abcd) memory, out("rax") _, out("rcx") _, out("rdx") _);
        } else {
            asm!("lea {}, [{} + {}]", lateout(reg_abcd) memory, in(reg) page, const OFFSET);
        }
        &mut *memory
    }
}

/// # Safety
/// The terminal's old settings must lie just below `memory`.
#[inline(always)]
pub unsafe fn restore_terminal_and_exit(memory: *const Memory) -> ! {
    // SAFETY: the kernel only reads the settings, and then ends the process. One
    // zero serves as the descriptor and as the exit status.
    unsafe {
        asm!("lea rdx, [{memory} - {size}]", "mov esi, {set}", "xor edi, edi",
            "push {ioctl}", "pop rax", "syscall", "push {exit}", "pop rax", "syscall",
            memory = in(reg) memory, size = const termios::SIZE, set = const termios::SET,
            ioctl = const termios::IOCTL, exit = const EXIT, options(noreturn))
    }
}

#[inline(always)]
pub fn exit_with(status: u32) -> ! {
    // SAFETY: the call ends the process.
    unsafe {
        asm!("push {}", "pop rax", "syscall", const EXIT, in("edi") status, options(noreturn))
    }
}

#[inline(always)]
pub fn exit() -> ! {
    exit_with(0)
}

/// The low half of the processor's cycle counter.
#[inline(always)]
pub fn seed() -> u32 {
    let cycles: u32;
    // SAFETY: only the named registers change. An exchange is shorter than a move.
    unsafe {
        asm!("rdtsc", "xchg eax, {:e}", out(reg) cycles, out("eax") _, out("edx") _,
            options(nomem, nostack));
    }
    cycles
}
