//! Standard input and output for the tiny games.
//!
//! Numbers are loaded inside the assembly. Given as operands, the compiler would
//! hoist each out of the game's loop into a register of its own.

use core::arch::asm;

#[inline(always)]
pub fn print(text: &[u8]) {
    // SAFETY: the kernel only reads the slice. In: rsi, rdx. Lost: rax, rcx, rdi, r11.
    // The call's number and the descriptor are both 1.
    unsafe {
        asm!("push 1", "pop rax", "mov edi, eax", "syscall",
            in("rsi") text.as_ptr(), in("rdx") text.len(),
            out("rax") _, out("rcx") _, out("rdi") _, out("r11") _, options(readonly));
    }
}

#[inline(always)]
pub fn print_array<const N: usize>(text: &[u8; N]) {
    if N > u8::MAX as usize {
        return print(text);
    }
    // SAFETY: the kernel only reads the array. In: rsi. Lost: rax, rcx, rdx, rdi, r11.
    // `cdq` clears rdx, since eax is positive.
    unsafe {
        asm!("push 1", "pop rax", "mov edi, eax", "cdq", "mov dl, {}", "syscall",
            const N as u8, in("rsi") text,
            out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _, options(readonly));
    }
}

#[inline(always)]
pub fn read(byte: &mut u8) -> bool {
    // SAFETY: the kernel writes at most the one byte. In: rsi. Lost: rax, rcx, rdx,
    // rdi, r11. The call's number and the descriptor are both 0, and a product with
    // 0 clears eax and edx at once.
    unsafe {
        asm!("xor edi, edi", "mul edi", "inc edx", "syscall", "dec eax", "jnz {}",
            label { return false }, in("rsi") byte,
            out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _, options(nostack));
    }
    true
}

/// As `read`, but says nothing: at the end of input or after an error `byte` stays as it was.
#[inline(always)]
pub fn read_over(byte: &mut u8) {
    // SAFETY: as in `read`.
    unsafe {
        asm!("xor edi, edi", "mul edi", "inc edx", "syscall", in("rsi") byte,
            out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _, options(nostack));
    }
}

/// The body of `complain!`. The game goes on afterwards, so rsi is kept for its memory.
#[doc(hidden)]
#[macro_export]
macro_rules! write_error {
    ($text:literal) => {
        $crate::call_over!($text, "push rsi", "push 2; pop rdi; push 1; pop rax; syscall; pop rsi",)
    };
}

/// The body of `farewell!`.
#[doc(hidden)]
#[macro_export]
macro_rules! write_last {
    ($text:literal) => {
        $crate::call_over!($text, "", "push 1; pop rax; mov edi, eax; syscall", out("rsi") _,)
    };
}

/// A call passes over a text, and so leaves its address. (Draft: at most 48 bytes.)
#[doc(hidden)]
#[macro_export]
macro_rules! call_over {
    ($text:literal, $before:literal, $after:literal, $($lost:tt)*) => {
        $crate::call_over!(@ $text, $before, $after, [$($lost)*]
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
            32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47)
    };
    (@ $text:literal, $before:literal, $after:literal, [$($lost:tt)*] $($place:literal)*) => {{
        const BYTES: &[u8] = $text;
        const { assert!(BYTES.len() <= [$($place),*].len()) };
        // SAFETY: the kernel only reads the text, and the call passes over it.
        unsafe {
            ::core::arch::asm!($before, "call 3f", "2:",
                $(concat!(".fill {}, 1, {} # ", $place),)*
                "3: .pushsection .texts", ".quad 2b, 3b", ".popsection",
                "pop rsi", "push {}", "pop rdx", $after,
                $(const (BYTES.len() > $place) as u8,
                    const if BYTES.len() > $place { BYTES[$place] } else { 0 },)*
                const BYTES.len(), $($lost)*
                out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _,
                options(readonly))
        }
    }};
}
