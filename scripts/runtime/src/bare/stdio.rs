//! Standard input and output for the tiny games.

use core::arch::{asm, global_asm};

// `write`, from rsi for dl bytes, in exactly the 12 unused bytes at e_shoff. It
// has two ways in: for standard output, and for the descriptor in edi.
global_asm!(
    ".section .header.e_shoff, \"ax\"",
    ".globl tiny_print, tiny_write",
    "tiny_print: push 1",
    "pop rdi",
    "tiny_write: movzx edx, dl",
    "push 1",
    "pop rax",
    "syscall",
    "ret",
);

/// Calls the stub above, after `$setup`.
#[macro_export]
macro_rules! write_call {
    (1, $setup:literal, $($operands:tt)*) => {
        $crate::write_call!(@ $setup, "call tiny_print", $($operands)*)
    };
    (2, $setup:literal, $($operands:tt)*) => {
        $crate::write_call!(@ $setup, "push 2; pop rdi; call tiny_write", $($operands)*)
    };
    (@ $setup:literal, $call:literal, $($operands:tt)*) => {
        ::core::arch::asm!($setup, $call, $($operands)*,
            out("rax") _, out("rdi") _, out("rcx") _, out("r11") _, options(readonly))
    };
}

/// Prints `text`, which must be shorter than 256 bytes, in one `write`.
#[inline(always)]
pub fn print(text: &[u8]) {
    // SAFETY: the kernel only reads the slice, or the start of it.
    unsafe { write_call!(1, "", in("rsi") text.as_ptr(), inout("dl") text.len() as u8 => _) }
}

/// Writes a byte string to a descriptor, keeping it in the given section.
#[macro_export]
macro_rules! write_constant {
    ($descriptor:tt, $text:literal, $section:expr) => {{
        #[unsafe(link_section = $section)]
        static TEXT: [u8; $text.len()] = *$text;
        // SAFETY: the kernel only reads `TEXT`, whose address has 32 bits because
        // the file is loaded below 4 GiB. The compiler would assume any address.
        unsafe {
            $crate::write_call!($descriptor, "mov esi, offset {}; mov dl, {}",
                sym TEXT, const $text.len(), out("rsi") _, out("rdx") _)
        };
    }};
}

/// The next byte of input and true; at its end or after an error, `AT_END` and false.
#[inline(always)]
pub fn read_or<const AT_END: u8>() -> (u8, bool) {
    let (byte, count): (u32, i32);
    // SAFETY: the kernel writes at most the low byte of the slot that is pushed
    // for it, so the slot's value stays that of a byte. Call 0 is read.
    unsafe {
        asm!("push {at_end}", "push rsp", "pop rsi", "xor edi, edi", "xor eax, eax", "push 1", "pop rdx",
            "syscall", "xchg eax, ecx", "pop rax", at_end = const AT_END,
            out("ecx") count, out("eax") byte, out("rsi") _, out("rdi") _, out("rdx") _, out("r11") _);
        core::hint::assert_unchecked(byte < 256);
    }
    (byte as u8, count > 0)
}

/// The next byte of input; at its end or after an error, `AT_END`.
#[inline(always)]
pub fn read_key<const AT_END: u8>() -> u8 {
    let byte: u32;
    // SAFETY: as in `read_or`.
    unsafe {
        asm!("push {at_end}", "push rsp", "pop rsi", "xor edi, edi", "xor eax, eax", "push 1", "pop rdx",
            "syscall", "pop rax", at_end = const AT_END,
            out("eax") byte, out("ecx") _, out("rsi") _, out("rdi") _, out("rdx") _, out("r11") _);
        core::hint::assert_unchecked(byte < 256);
    }
    byte as u8
}
