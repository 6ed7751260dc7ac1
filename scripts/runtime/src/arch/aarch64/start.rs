//! How a tiny game starts and ends.

use core::arch::asm;

/// The entry code for `entry!`. The stack below a new process's arguments has
/// never been written, so it is zero, and the `Memory` is reserved there. Its
/// address travels in x1, where `read` and `print` want it.
#[doc(hidden)]
#[macro_export]
macro_rules! start {
    ($game:path) => {
        $crate::start!($game, "sub sp, sp, {size}");
    };
    ($game:path, argument_count) => {
        $crate::start!($game, "ldr x0, [sp]; sub sp, sp, {size}");
    };
    ($game:path, raw_keys) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(_: usize, memory: &mut $crate::Memory) {
            $game(memory, 0);
        }
        // In: sp, at the process's arguments. The game needs none, so the terminal's
        // settings go there. Out, to the game: x1. Lost: the rest.
        //
        // The settings are read twice: to keep, and to change. The low byte of the
        // request that reads them is 1, the count of keys to wait for. Off a terminal
        // the calls just fail.
        ::core::arch::global_asm!(
            ".pushsection .entry, \"ax\"",
            ".globl tiny_start",
            "tiny_start: mov x2, sp",
            "mov w1, {get}",
            "bl 3f",
            "sub sp, sp, {termios} + {size}",
            "mov x2, sp",
            "bl 3f",
            "strb wzr, [sp, {modes}]",
            "strb w1, [sp, {vmin}]",
            "bl 2f",
            "add x1, sp, {termios}",
            "bl {entered}",
            "add x2, sp, {termios} + {size}",
            "bl 2f",
            "mov w8, {exit}",
            "b 4f",
            "2: mov w1, {set}",
            "3: mov w8, {ioctl}",
            "4: mov x0, 0",
            "b tiny_call",
            ".popsection",
            get = const $crate::termios::GET,
            set = const $crate::termios::SET,
            termios = const $crate::termios::SIZE,
            modes = const $crate::termios::LOCAL_MODES,
            vmin = const $crate::termios::VMIN,
            ioctl = const 29,
            exit = const 93,
            size = const size_of::<$crate::Memory>(),
            entered = sym entered,
        );
    };
    ($game:path, $reserve:literal) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(argument_count: usize, memory: &mut $crate::Memory) -> ! {
            $game(memory, argument_count);
            $crate::exit_with(0)
        }
        // In: sp, at argc. Out, to the game: x1, and x0 if argc is loaded.
        ::core::arch::global_asm!(
            ".pushsection .entry, \"ax\"",
            ".globl tiny_start",
            "tiny_start:",
            $reserve,
            "mov x1, sp",
            // The game follows directly. This only tells the linker to keep it.
            ".reloc tiny_start, R_AARCH64_NONE, {entered}",
            ".popsection",
            size = const size_of::<$crate::Memory>(),
            entered = sym entered,
        );
    };
}

#[inline(always)]
pub fn exit_with(status: u32) -> ! {
    // SAFETY: call 93 ends the process. In: w0.
    unsafe { asm!("mov w8, 93", "svc 0", in("w0") status, options(noreturn, nostack)) }
}

/// The low half of the processor's timer.
#[inline(always)]
pub fn seed() -> u32 {
    let ticks: u64;
    // SAFETY: Linux lets every program read the timer. Out: any register.
    unsafe { asm!("mrs {}, cntvct_el0", out(reg) ticks, options(nomem, nostack, preserves_flags)) };
    ticks as u32
}
