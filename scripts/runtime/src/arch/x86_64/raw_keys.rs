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
        // In: rsp, at the process's arguments. The game needs none, so the terminal's
        // settings go there. Out, to the game: rsi. Lost: the rest.
        //
        // One loop makes all four calls, and pops each one's number: get the
        // settings, set them, and after the game set them again and exit. Each round
        // swaps two of their bytes with bl and bh, so the first set is raw and the
        // second is as before. The requests are consecutive numbers, and only the
        // one that is due after the game has even parity, which lets the game in.
        // Off a terminal the calls just fail.
        ::core::arch::global_asm!(
            ".pushsection .entry.long, \"ax\"",
            ".globl tiny_start",
            "tiny_start: push rsp",
            "pop rdx",
            "mov esi, {get}",
            "mov bx, 0x100",
            "push {ioctl}",
            "2: push {ioctl}",
            "3: pop rax",
            "xor edi, edi",
            "syscall",
            "xchg [rdx + {modes}], bl",
            "xchg [rdx + {vmin}], bh",
            "inc esi",
            "jpo 3b",
            "push rdx",
            "push rsi",
            "enter {size} + 8, 0",
            "push rsp",
            "pop rsi",
            "call {entered}",
            "leave",
            "pop rsi",
            "pop rdx",
            "push {exit}",
            "jmp 2b",
            ".popsection",
            get = const $crate::termios::GET,
            modes = const $crate::termios::LOCAL_MODES,
            vmin = const $crate::termios::VMIN,
            ioctl = const 16,
            exit = const 60,
            size = const size_of::<$crate::Memory>(),
            entered = sym entered,
        );
    };
}
