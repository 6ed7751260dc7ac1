//! Standard input and output for the tiny games.
//!
//! Numbers are loaded inside the assembly. Given as operands, the compiler would
//! hoist each out of the game's loop into a register of its own.

use core::arch::asm;

use crate::tiny::memory::Memory;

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
pub fn print_tail(memory: &Memory, start: u8) {
    // SAFETY: the kernel only reads the memory, below byte 256. In: rsi, rcx. Lost: rax,
    // rcx, rdx, rdi, r11. The length is 0 less `start`, as a byte.
    unsafe {
        asm!("push rsi", "add rsi, rcx", "push 1", "pop rax", "mov edi, eax", "cdq",
            "sub dl, cl", "syscall", "pop rsi",
            in("rsi") memory, inout("rcx") usize::from(start) => _,
            out("rax") _, out("rdx") _, out("rdi") _, out("r11") _, options(readonly));
    }
}

#[inline(always)]
pub fn print_error(text: &[u8]) {
    // SAFETY: the kernel only reads the slice. In: rsi, rdx. Lost: rax, rcx, rdi, r11.
    unsafe {
        asm!("push 1", "pop rax", "push 2", "pop rdi", "syscall",
            in("rsi") text.as_ptr(), in("rdx") text.len(),
            out("rax") _, out("rcx") _, out("rdi") _, out("r11") _, options(readonly));
    }
}

#[inline(always)]
pub fn read(byte: &mut u8) -> bool {
    // SAFETY: the kernel writes at most the one byte. In: rsi. Out: a jump, if it wrote
    // none. Lost: rax, rcx, rdx, rdi, r11. The call's number and the descriptor are both 0,
    // and a product with 0 clears eax and edx at once.
    unsafe {
        asm!("xor edi, edi", "mul edi", "inc edx", "syscall", "dec eax", "jnz {}",
            label { return false }, in("rsi") byte,
            out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _, options(nostack));
    }
    true
}

/// As `read`, without the test of the answer.
#[inline(always)]
pub fn read_unchecked(byte: &mut u8) {
    // SAFETY: the kernel writes at most the one byte. In: rsi. Lost: rax, rcx, rdx, rdi, r11.
    unsafe {
        asm!("xor edi, edi", "mul edi", "inc edx", "syscall", in("rsi") byte,
            out("rax") _, out("rcx") _, out("rdx") _, out("rdi") _, out("r11") _, options(nostack));
    }
}
