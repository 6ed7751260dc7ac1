//! How a tiny game whose keys act at once starts and ends.

/// As `start!`, but it also sets the terminal up, and puts it back when the game returns.
#[doc(hidden)]
#[macro_export]
macro_rules! start_on_raw_keys {
    ($game:path) => {
        #[unsafe(link_section = ".play")]
        extern "C" fn entered(_: usize, memory: &mut $crate::Memory) {
            $game(memory, 0);
        }
        // In: sp. The terminal's settings and the memory go below it. Out, to the game: x1.
        // Kept by it: x19 and x20. Lost: the rest.
        //
        // Bytes 8 to 23 of the settings include both that change, and wait in two
        // registers. The low byte of the request that reads them is 1, the count of keys to
        // wait for. Off a terminal the calls just fail.
        ::core::arch::global_asm!(
            ".pushsection .header.e_version, \"ax\"",
            ".globl tiny_start",
            "tiny_start: sub sp, sp, {termios} + {size}",
            ".reloc tiny_start, R_AARCH64_NONE, 5f",
            ".popsection",
            ".pushsection .entry, \"ax\"",
            "5: mov w1, {get}",
            "bl 3f",
            "ldp x19, x20, [sp, 8]",
            "strb wzr, [sp, {modes}]",
            "strb w1, [sp, {vmin}]",
            "bl 2f",
            "add x1, sp, {termios}",
            "bl {entered}",
            "stp x19, x20, [sp, 8]",
            "bl 2f",
            "mov w8, {exit}",
            "b 4f",
            "2: mov w1, {set}",
            "3: mov x2, sp",
            "mov w8, {ioctl}",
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
}
