//! Fixed texts. One instruction reaches a text's address, where the compiler would take two.

/// The body of `say!`, `complain!` and `farewell!`.
#[doc(hidden)]
#[macro_export]
macro_rules! write_text {
    ($(say)? $(farewell)?, $text:literal) => {
        $crate::write_text!(@ $text, "adr x1, {}; bl tiny_print", "x1")
    };
    (say_error, $text:literal) => {
        $crate::write_text!(@ $text, "adr x1, {}; mov x0, 2; bl tiny_write", "x1")
    };
    // The memory's address waits in x9.
    (complain, $text:literal) => {
        $crate::write_text!(@ $text,
            "mov x9, x1; adr x1, {}; mov x0, 2; bl tiny_write; mov x1, x9", "x9")
    };
    (@ $text:literal, $code:literal, $lost:tt) => {{
        // The linker sorts these by name. The compiler's order depends on where it was run.
        #[unsafe(link_section = concat!(".string.", module_path!(), ".", stringify!($text)))]
        static TEXT: [u8; <[u8]>::len($text)] = *$text;
        // SAFETY: the kernel only reads `TEXT`. In: x2. Lost: x0, x8, x30 and `$lost`.
        unsafe {
            ::core::arch::asm!($code, sym TEXT, in("x2") TEXT.len(),
                out("x0") _, out("x8") _, out("x30") _, out($lost) _,
                options(readonly, nostack, preserves_flags))
        }
    }};
}
