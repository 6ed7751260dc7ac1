//! Fixed texts. A short one stands in the code, right after a call, whose return address
//! is then the text's. That is shorter than loading an address.

// `say!`'s routine. The call is followed by a length and a text, and returns past them.
// In: for the second way in, the descriptor in edi. Lost: rax, rcx, rdx, rdi, r11.
core::arch::global_asm!(
    ".pushsection .text.tiny_say, \"ax\"",
    ".globl tiny_say, tiny_say_to",
    "tiny_say: push 1",
    "pop rdi",
    "tiny_say_to: pop rax",
    "push rsi",
    "xchg rax, rsi",
    "lodsb",
    "movzx edx, al",
    "push 1",
    "pop rax",
    "syscall",
    "add rdx, rsi",
    "pop rsi",
    "jmp rdx",
    ".popsection",
);

/// The body of `say!`, `complain!` and `farewell!`: the code before a text and after it.
/// The label 3 is at the text's end.
#[doc(hidden)]
#[macro_export]
macro_rules! write_text {
    // r10 is not lost. Saying so moves a value from it to a register that needs no prefix byte.
    (say, $text:literal) => {
        $crate::text_in_code!("call tiny_say; .byte {length}", $text, "", print, "r10")
    };
    (say_error, $text:literal) => {
        $crate::text_in_code!(
            "push 2; pop rdi; call tiny_say_to; .byte {length}",
            $text,
            "",
            print_error
        )
    };
    (complain, $text:literal) => {
        $crate::text_in_code!(
            "push rsi; call 3f",
            $text,
            "pop rsi; push {length}; pop rdx; push 2; pop rdi; push 1; pop rax; syscall; pop rsi",
            print_error
        )
    };
    (farewell, $text:literal) => {
        $crate::text_in_code!(
            "call 3f",
            $text,
            "pop rsi; push {length}; pop rdx; push 1; pop rax; mov edi, eax; syscall",
            print,
            "rsi"
        )
    };
}

/// Puts a text between two pieces of code. Assembly takes only numbers from Rust, so each of
/// 32 places is an operand, filled once or not at all. A longer text goes to `$otherwise`.
#[doc(hidden)]
#[macro_export]
macro_rules! text_in_code {
    ($before:literal, $text:literal, $after:literal, $otherwise:ident $(, $lost:tt)?) => {
        $crate::text_in_code!($before, $text, $after, $otherwise $(, $lost)?;
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    ($before:literal, $text:literal, $after:literal, $otherwise:ident $(, $lost:tt)?;
        $($place:literal)*) => {{
        const BYTES: &[u8] = $text;
        const FITS: bool = BYTES.len() <= [$($place),*].len();
        if !FITS {
            $crate::$otherwise(BYTES)
        } else {
            // SAFETY: the kernel only reads the text, and the code never runs it.
            // Lost: rax, rcx, rdx, rdi, r11 and `$lost`. The section .debug_texts, which is
            // not loaded, tells a disassembler where the text is.
            unsafe {
                ::core::arch::asm!($before, "2:", $(concat!(".fill {}, 1, {} # ", $place),)* "3:",
                    $after, ".pushsection .debug_texts", ".quad 2b, 3b", ".popsection",
                    $(const (BYTES.len() > $place) as u8,
                        const if BYTES.len() > $place { BYTES[$place] } else { 0 },)*
                    length = const BYTES.len() as u8,
                    out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _,
                    $(out($lost) _,)? options(readonly))
            }
        }
    }};
}
