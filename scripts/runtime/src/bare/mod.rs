//! The back end that makes raw x86-64 Linux system calls.

use core::arch::asm;
use core::mem::MaybeUninit;

const IOCTL: usize = 16;
const EXIT: usize = 60;

/// Names the game's `fn(&mut Memory, argument_count: usize)`.
#[macro_export]
macro_rules! entry {
    ($play:path) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(argument_count: usize, page: *mut u8) -> ! {
            // SAFETY: `_start` passes fresh stack.
            $play(unsafe { $crate::claim::<0>(page) }, argument_count);
            $crate::exit()
        }
        // The stack below a new process's arguments has never been written, so
        // it is zero. Popping argc leaves the alignment that a call would, and
        // `enter` keeps it: it takes 8 bytes more than it is asked for.
        ::core::arch::global_asm!(
            ".section .start, \"ax\"",
            ".globl _start",
            "_start: pop rdi",
            "enter {size} + 8, 0",
            "push rsp",
            "pop rsi",
            // A short jump, which the assembler will not make between sections.
".byte 0xEB, {entered} - . - 1",
            size = const size_of::<$crate::Memory>(),
            entered = sym entered,
        );
    };
}

/// # Safety
/// A whole `Memory` from `page + OFFSET` on must be the caller's alone, for good.
#[inline(always)]
pub unsafe fn claim<const OFFSET: usize>(page: *mut u8) -> &'static mut crate::Memory {
    let memory: *mut crate::Memory;
    // SAFETY: this only copies the address, for which the caller vouches.
    unsafe {
        asm!("push {}", "pop {}", in(reg) page, lateout(reg_abcd) memory);
        &mut *memory
    }
}

/// One `write` to a descriptor. `$setup` may load rsi and rdx, which the
/// operands must otherwise give.
#[macro_export]
macro_rules! write_call {
    (1, $setup:literal, $($operands:tt)*) => {
        $crate::write_call!(@ $setup, "push 1; pop rdi; mov eax, edi; syscall", $($operands)*)
    };
    (2, $setup:literal, $($operands:tt)*) => {
        $crate::write_call!(@ $setup, "push 2; pop rdi; push 1; pop rax; syscall", $($operands)*)
    };
    (@ $setup:literal, $call:literal, $($operands:tt)*) => {{
        let written: u32;
        ::core::arch::asm!($setup, $call, $($operands)*,
            out("eax") written, out("rdi") _, out("rcx") _, out("r11") _, options(readonly));
        written
    }};
}

/// Prints in one `write`. Gives the count of bytes written, unless that failed.
#[inline(always)]
pub fn print(text: &[u8]) -> u32 {
    // SAFETY: the kernel only reads the slice.
    unsafe { write_call!(1, "", in("rsi") text.as_ptr(), in("rdx") text.len()) }
}

/// Writes a byte string to a descriptor, keeping it in the given section.
#[macro_export]
macro_rules! write_constant {
    ($descriptor:tt, $text:literal, $section:expr) => {{
        #[unsafe(link_section = $section)]
        static TEXT: [u8; $text.len()] = *$text;
        // SAFETY: the kernel only reads `TEXT`, whose address has 32 bits because
        // the file is loaded below 4 GiB. The compiler would assume any address.
        unsafe {
            $crate::write_call!($descriptor, "mov esi, offset {}; push {}; pop rdx",
                sym TEXT, const $text.len(), out("rsi") _, out("rdx") _)
        };
    }};
}

/// The next byte of input and true; at its end or after an error, `AT_END` and false.
#[inline(always)]
pub fn read_or<const AT_END: u8>() -> (u8, bool) {
    let (byte, count): (u32, i32);
    // SAFETY: the kernel writes at most the low byte of the slot that is pushed
    // for it, so the slot's value stays that of a byte. Call 0 is read.
    unsafe {
        asm!("push {at_end}", "push rsp", "pop rsi", "xor edi, edi", "xor eax, eax", "push 1", "pop rdx",
            "syscall", "xchg eax, ecx", "pop rax", at_end = const AT_END,
            out("ecx") count, out("eax") byte, out("rsi") _, out("rdi") _, out("rdx") _, out("r11") _);
        core::hint::assert_unchecked(byte < 256);
    }
    (byte as u8, count > 0)
}

#[inline(always)]
fn exit_with(status: u32) -> ! {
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
pub fn seed() -> u32 {
    let cycles: u32;
    // SAFETY: rdtsc only sets these two registers.
    unsafe { asm!("rdtsc", out("eax") cycles, out("edx") _, options(nomem, nostack)) };
    cycles
}

/// Runs `play` with keys that act at once, unechoed, and Ctrl-C as a key.
#[inline(always)]
pub fn with_raw_keys(play: impl FnOnce()) {
    const TCGETS: u32 = 0x5401;
    const TCSETS: u32 = TCGETS + 1;
    /// Where a termios has the switches for signals, line editing and echo.
    const LOCAL_MODES: usize = 12;
    /// Where it has the count of keys that a read waits for.
    const VMIN: usize = 23;

    let mut termios: MaybeUninit<[u8; 36]> = MaybeUninit::uninit();
    // The loop runs twice: get, swap our two bytes in, set, swap them out again.
    // That leaves the old settings in `termios`. The low byte of TCSETS has odd
    // parity and that of the next number even, which ends the loop.
    //
    // SAFETY: the kernel's termios has 36 bytes. Off a terminal the calls just fail.
    unsafe {
        asm!("mov esi, {get}", "xor edi, edi",
            "2: push {ioctl}", "pop rax", "syscall",
            "xchg [rdx + {modes}], {ours:l}", "xchg [rdx + {vmin}], {ours:h}",
            "inc esi", "jpo 2b",
            get = const TCGETS, ioctl = const IOCTL, modes = const LOCAL_MODES, vmin = const VMIN,
            ours = inout(reg_abcd) u16::from_le_bytes([0, 1]) => _, in("rdx") termios.as_mut_ptr(),
            out("rax") _, out("rcx") _, out("rsi") _, out("rdi") _, out("r11") _);
    }
    play();
    // SAFETY: as above.
    unsafe {
        asm!("mov esi, {set}", "push {ioctl}", "pop rax", "syscall",
            set = const TCSETS, ioctl = const IOCTL, in("edi") 0, in("rdx") termios.as_ptr(),
            out("rax") _, out("rcx") _, out("rsi") _, out("r11") _);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit_with(101)
}
