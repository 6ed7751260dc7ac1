//! Standard input and output for the tiny games.

use crate::Memory;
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

/// Prints the first `length` bytes of `memory` in one `write`.
///
/// It adds a third way into the stub, at e_version. That is written out at the
/// first use, so a game that has none keeps the field for something else.
#[inline(always)]
#[allow(named_asm_labels, reason = "`.ifndef` defines it once")]
pub fn print_start(memory: &Memory, length: u8) {
    // SAFETY: the kernel only reads, and `memory` is longer than any length. Its
    // address can only be in rbx, since the rest of the class is taken.
    unsafe {
        asm!(".ifndef tiny_print_start",
            ".pushsection .header.e_version, \"ax\"",
            "tiny_print_start: push {}", "pop rsi", ".byte 0xEB, tiny_print - . - 1",
            ".popsection",
            ".endif",
            "call tiny_print_start",
            in(reg_abcd) memory, inout("dl") length => _,
            out("rax") _, out("rcx") _, out("rsi") _, out("rdi") _, out("r11") _, options(readonly));
    }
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

/// Reads one byte over `$at_end`, which stays if there is none. Call 0 is read.
macro_rules! read_call {
    ($at_end:expr, $after:literal, $($operands:tt)*) => {
        asm!("push {}", "push rsp", "pop rsi", "xor edi, edi", "xor eax, eax", "push 1", "pop rdx",
            "syscall", $after, "pop rax", const $at_end, $($operands)*,
            out("rsi") _, out("rdi") _, out("rdx") _, out("r11") _)
    };
}

/// The next byte of input and true; at its end or after an error, `AT_END` and false.
#[inline(always)]
pub fn read_or<const AT_END: u8>() -> (u8, bool) {
    let (byte, count_less_one): (u8, u32);
    // SAFETY: the kernel writes at most one byte, into the slot that is pushed for it.
    unsafe { read_call!(AT_END, "lea ecx, [rax - 1]", out("al") byte, out("ecx") count_less_one) };
    (byte, count_less_one == 0)
}

/// The next byte of input; at its end or after an error, `AT_END`.
#[inline(always)]
pub fn read_key<const AT_END: u8>() -> u8 {
    let byte: u8;
    // SAFETY: as in `read_or`.
    unsafe { read_call!(AT_END, "", out("al") byte, out("ecx") _) };
    byte
}
