//! A full edition's entry point, and the addresses of its texts.

/// Names a full edition's `fn(Arguments)`. The arguments leave out the program's name.
#[macro_export]
macro_rules! full_entry {
    ($play:path) => {
        extern "C" fn entered(stack: *const Option<$crate::Text>) -> ! {
            // SAFETY: a process starts with argc and then argv on its stack. Linux
            // supplies an empty name where the caller gave none.
            $play(unsafe { $crate::Arguments::new(stack.add(2)) });
            $crate::exit()
        }
        ::core::arch::global_asm!(
            ".section .header.e_ident, \"ax\"",
            ".globl tiny_start",
            "tiny_start: push rsp",
            "pop rdi",
            "call {}",
            sym entered,
        );
    };
}

/// A `Text` of the joined literals. The file is loaded below 4 GiB, so a 32-bit
/// move loads its address, where the compiler would assume any address.
#[macro_export]
macro_rules! text {
    ($($part:expr),*) => {{
        const BYTES: &[u8] = concat!($($part,)* "\0").as_bytes();
        #[unsafe(link_section = $crate::section_here!())]
        static TEXT: [u8; BYTES.len()] = *BYTES.first_chunk().unwrap();
        let address: *const u8;
        // SAFETY: the address is that of `TEXT`, which ends in a zero.
        unsafe {
            ::core::arch::asm!("mov {:e}, offset {}", out(reg) address, sym TEXT,
                options(nomem, nostack, preserves_flags));
            ::core::mem::transmute::<*const u8, $crate::Text>(address)
        }
    }};
}
