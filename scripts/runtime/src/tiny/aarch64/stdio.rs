//! Standard input and output for the tiny games.

use core::arch::{asm, global_asm};

use crate::tiny::memory::Memory;

// `write`, in two unused fields of the ELF header. It has three ways in: for standard
// output, for the descriptor in x0, and for any call whose number is in x8.
// In: x1, x2, and the return address in x30. Out: x0. Lost: x8.
global_asm!(
    ".pushsection .header.e_shoff, \"ax\"",
    ".globl tiny_print, tiny_write, tiny_call",
    "tiny_print: mov x0, 1",
    "tiny_write: mov x8, 64",
    "b tiny_call",
    ".popsection",
    ".pushsection .header.p_paddr, \"ax\"",
    "tiny_call: svc 0",
    "ret",
    ".popsection",
);

#[inline(always)]
pub fn print(text: &[u8]) {
    // SAFETY: the kernel only reads the slice. In: x1, x2. Lost: x0, x8, x30.
    unsafe {
        asm!("bl tiny_print", in("x1") text.as_ptr(), in("x2") text.len(),
            out("x0") _, out("x8") _, out("x30") _, options(readonly, nostack, preserves_flags));
    }
}

#[inline(always)]
pub fn print_array<const N: usize>(text: &[u8; N]) {
    print(text);
}

#[inline(always)]
pub fn print_tail(memory: &Memory, start: u8) {
    // SAFETY: the kernel only reads the memory, below byte 256. In: x1, and `start` in any
    // register. Lost: x0, x2, x8, x30. The length is 0 less `start`, as a byte.
    unsafe {
        asm!("add x1, x1, {start}", "neg x2, {start}", "and x2, x2, 255", "bl tiny_print",
            "sub x1, x1, {start}", start = in(reg) usize::from(start), in("x1") memory,
            out("x0") _, out("x2") _, out("x8") _, out("x30") _,
            options(readonly, nostack, preserves_flags));
    }
}

#[inline(always)]
pub fn read(byte: &mut u8) -> bool {
    let count: i32;
    // SAFETY: the kernel writes at most the one byte. In: x1. Out: w0. Lost: x2, x8.
    // Call 63 is read.
    unsafe {
        asm!("mov x0, 0", "mov x2, 1", "mov x8, 63", "svc 0",
            in("x1") byte, out("w0") count, out("x2") _, out("x8") _,
            options(nostack, preserves_flags));
    }
    count > 0
}

#[inline(always)]
pub fn read_unchecked(byte: &mut u8) {
    read(byte);
}
