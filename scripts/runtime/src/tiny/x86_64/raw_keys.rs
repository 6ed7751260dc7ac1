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
        // In: rsp, at the process's arguments, and rbx as 0. The ABI does not promise that,
        // but Linux, qemu and gVisor clear the registers. The game needs no arguments, so
        // the terminal's settings go over them, at rbp.
        // Out, to the game: rsi. Kept by it: rbx, rbp. Lost: the rest.
        //
        // One loop makes all four calls, and pops each one's number:
        //
        //     esi   call                      then
        //     5401  get the settings          swap two of their bytes with bl and bh
        //     5402  set them, raw             swap them back, and play
        //     5403  set them, as they were
        //           exit
        //
        // Of 02, 03 and 04, only 03 has even parity, which lets the game in. Off a terminal
        // the calls just fail. The first request doubles as the raw settings: its low byte is 1,
        // the count of keys to wait for, and its high byte has only modes that do nothing
        // without line editing.
        ::core::arch::global_asm!(
            ".pushsection .entry.long, \"ax\"",
            ".globl tiny_start",
            "tiny_start: enter {size}, 0",
            "mov bx, {get}",
            "mov esi, ebx",
            "push {ioctl}",
            "2: push {ioctl}",
            "3: pop rax",
            "xor edi, edi",
            "push rbp",
            "pop rdx",
            "syscall",
            "xchg [rdx + {vmin}], bl",
            "xchg [rdx + {modes}], bh",
            "inc esi",
            "jpo 3b",
            "push rsp",
            "pop rax",
            "push rsi",
            "call 4f",
            "pop rsi",
            "push {exit}",
            "jmp 2b",
            ".popsection",
            ".pushsection .header.e_version, \"ax\"",
            "4: xchg rax, rsi",
            ".byte 0xEB, {entered} - . - 1",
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
