/* The entry code of a C twin whose keys act at once. It is that of
   src/tiny/x86_64/raw_keys.rs, where its registers and reasons are given. */
#include "tiny.h"

/* Names the game's main function, and comes after it. */
#define ENTRY_ON_RAW_KEYS(play)                                                   \
    __attribute__((section(".play"))) void entered(size_t unused, uint8_t *memory) { \
        (void)unused;                                                             \
        play(memory);                                                             \
    }                                                                             \
    __asm__(".pushsection .entry.long, \"ax\"; .globl tiny_start\n"               \
            "tiny_start: enter $" EXPANDED(MEMORY_SIZE) ", $0\n"                  \
            "mov $0x5401, %bx; mov %ebx, %esi; push $16\n"                        \
            "2: push $16\n"                                                       \
            "3: pop %rax; xor %edi, %edi; push %rbp; pop %rdx; syscall\n"         \
            "xchg %bl, 23(%rdx); xchg %bh, 12(%rdx); inc %esi; jpo 3b\n"          \
            "push %rsp; pop %rax; push %rsi; call 4f\n"                           \
            "pop %rsi; push $60; jmp 2b\n"                                        \
            ".popsection; .pushsection .header.e_version, \"ax\"\n"               \
            "4: xchg %rax, %rsi; .byte 0xEB, entered - . - 1\n"                   \
            ".popsection")
