//! A full edition's entry point, and the addresses of its texts.

/// Names a full edition's `fn(Arguments)`. The arguments leave out the program's name.
#[doc(hidden)]
#[macro_export]
macro_rules! old_entry {
    ($play:path) => {
        extern "C" fn entered(stack: *const Option<$crate::Text>) -> ! {
            // SAFETY: a process starts with argc and then argv on its stack. Linux
            // supplies an empty name where the caller gave none.
            $play(unsafe { $crate::Arguments::new(stack.add(2)) });
            $crate::exit_with(0)
        }
        // In: rsp, at argc. Out, to the game: rdi, the same.
        ::core::arch::global_asm!(
            ".pushsection .entry.short, \"ax\"",
            ".globl tiny_start",
            "tiny_start: push rsp",
            "pop rdi",
            "call {}",
            ".popsection",
            sym entered,
        );
    };
}

/// A `Text` of the joined literals. The file is loaded below 4 GiB, so a 32-bit
/// move loads its address, where the compiler would assume any address.
#[doc(hidden)]
#[macro_export]
macro_rules! text {
    ($($part:expr),*) => {{
        $crate::sorted_text!(concat!($($part),*), concat!($($part,)* "\0").as_bytes());
        let address: *const u8;
        // SAFETY: the address is that of `TEXT`, which ends in a zero. Out: any
        // register, whose upper half the move clears.
        unsafe {
            ::core::arch::asm!("mov {:e}, offset {}", out(reg) address, sym TEXT,
                options(nomem, nostack, preserves_flags));
            ::core::mem::transmute::<*const u8, $crate::Text>(address)
        }
    }};
}
