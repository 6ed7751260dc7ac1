//! Short texts that stand in the code, right after the call that writes them.

// The call's return address is that of the text's length, and the stub returns past the
// text. In: edi, the descriptor, for the second way in. Lost: rax, rcx, rdx, rdi, r11.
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

/// The body of `say!`. Assembly takes only numbers from Rust, so each of 32 places is
/// an operand, filled once or not at all. A longer text is written the usual way.
#[doc(hidden)]
#[macro_export]
macro_rules! write_inline {
    (1, $text:literal) => {
        $crate::write_inline!("call tiny_say", $text, $crate::print($text))
    };
    (2, $text:literal) => {
        $crate::write_inline!("push 2; pop rdi; call tiny_say_to", $text, $crate::complain!($text))
    };
    ($call:literal, $text:literal, $long:expr) => {
        $crate::write_inline!($call, $text, $long,
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31)
    };
    ($call:literal, $text:literal, $long:expr, $($place:literal)*) => {{
        const BYTES: &[u8] = $text;
        if const { BYTES.len() > [$($place),*].len() } {
            $long
        } else {
            // SAFETY: the kernel only reads the text, and the stub never runs it. Lost:
            // as in the stub. The section .texts, which is not loaded, tells a
            // disassembler where the text is.
            unsafe {
                ::core::arch::asm!($call, "2: .byte {}",
                    $(concat!(".fill {}, 1, {} # ", $place),)*
                    "3: .pushsection .texts", ".quad 2b, 3b", ".popsection",
                    const BYTES.len() as u8,
                    $(const (BYTES.len() > $place) as u8,
                        const if BYTES.len() > $place { BYTES[$place] } else { 0 },)*
                    out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _,
                    options())
            }
        }
    }};
}
