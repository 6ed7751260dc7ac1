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
        // Only a load of two registers can step the stack pointer so far.
        $crate::start!($game, "ldp x0, x1, [sp], -{size}");
    };
    ($game:path, raw_keys) => {
        $crate::start_on_raw_keys!($game);
    };
    ($game:path, $reserve:literal) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(argument_count: usize, memory: &mut $crate::Memory) -> ! {
            $game(memory, argument_count);
            $crate::exit_with(0)
        }
        // In: sp, at argc. Out, to the game: x1, and x0 if argc is loaded.
        //
        // The header's next field branches to the second piece, and the game follows that
        // directly. Each `.reloc` only tells the linker to keep what comes next.
        ::core::arch::global_asm!(
            ".pushsection .header.e_version, \"ax\"",
            ".globl tiny_start",
            "tiny_start:",
            $reserve,
            ".reloc tiny_start, R_AARCH64_NONE, 2f",
            ".popsection",
            ".pushsection .entry, \"ax\"",
            "2: mov x1, sp",
            ".reloc 2b, R_AARCH64_NONE, {entered}",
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

#[inline(always)]
pub fn stop() {
    // SAFETY: call 93 ends the process. In: nothing, and there is no afterwards.
    unsafe { asm!("mov w0, 0", "mov w8, 93", "svc 0", options(nomem, nostack)) }
}

/// The low half of the processor's timer.
#[inline(always)]
pub fn seed() -> u32 {
    let ticks: u64;
    // SAFETY: Linux lets every program read the timer. Out: any register.
    unsafe { asm!("mrs {}, cntvct_el0", out(reg) ticks, options(nomem, nostack, preserves_flags)) };
    ticks as u32
}
