/* The runtime for the C twins, on x86-64 Linux. Each piece of assembly is that of
   its namesake in src/tiny/x86_64, where its registers and reasons are given. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#define STRING(text) #text
#define EXPANDED(text) STRING(text)

/* A game is handed so many bytes, all zero. */
#define MEMORY_SIZE 512

/* Memory that is read and written at several widths, and at any address. */
typedef uint16_t __attribute__((may_alias, aligned(1))) any_u16;
typedef uint32_t __attribute__((may_alias, aligned(1))) any_u32;
typedef uint64_t __attribute__((may_alias, aligned(1))) any_u64;

/* The hints of src/tiny/hints.rs. */
#define rarely(condition) __builtin_expect(condition, 0)
#define barrier() __asm__ volatile("" : : : "memory")

INLINE _Noreturn void exit_with(uint32_t status) {
    __asm__ volatile("push $60; pop %%rax; syscall" : : "D"(status));
    __builtin_unreachable();
}

INLINE void stop(void) {
    __asm__ volatile("xor %edi, %edi; push $60; pop %rax; syscall");
}

#define START(call, first, popped)                                                 \
    __attribute__((section(".play"))) _Noreturn void entered(size_t argument_count, \
                                                             uint8_t *memory) {    \
        (void)argument_count;                                                      \
        call;                                                                      \
        exit_with(0);                                                              \
    }                                                                              \
    __asm__(".pushsection .entry.short, \"ax\"; .globl tiny_start\n"               \
            "tiny_start: " first "\n"                                              \
            "enter $" EXPANDED(MEMORY_SIZE) " + " #popped ", $0; jmp 2f\n"         \
            ".popsection; .pushsection .header.e_version, \"ax\"\n"                \
            "2: push %rsp; pop %rsi; .byte 0xEB, entered - . - 1\n"                \
            ".popsection")

/* Each names the game's main function, and comes after it. */
#define ENTRY(play) START(play(memory), "", 0)
#define ENTRY_WITH_ARGUMENT_COUNT(play) START(play(memory, argument_count), "pop %rdi", 8)

INLINE uint32_t seed(void) {
    uint32_t cycles;
    __asm__ volatile("rdtsc; xchg %%eax, %0" : "=Q"(cycles) : : "rax", "rdx");
    return cycles;
}

INLINE void print(const void *text, size_t length) {
    __asm__ volatile("push $1; pop %%rax; mov %%eax, %%edi; syscall"
                     :
                     : "S"(text), "d"(length)
                     : "rax", "rcx", "rdi", "r11", "memory");
}

/* The length is a constant below 256. */
#define print_array(text, length)                                                 \
    __asm__ volatile("push $1; pop %%rax; mov %%eax, %%edi; cdq; mov %1, %%dl; syscall" \
                     :                                                            \
                     : "S"(text), "n"(length)                                     \
                     : "rax", "rcx", "rdx", "rdi", "r11", "memory")

INLINE void print_tail(const uint8_t *memory, size_t start) {
    __asm__ volatile("push %%rsi; add %%rcx, %%rsi; push $1; pop %%rax; mov %%eax, %%edi\n"
                     "cdq; sub %%cl, %%dl; syscall; pop %%rsi"
                     : "+c"(start)
                     : "S"(memory)
                     : "rax", "rdx", "rdi", "r11", "memory");
}

INLINE bool read(uint8_t *byte) {
    bool got;
    __asm__ volatile("xor %%edi, %%edi; mul %%edi; inc %%edx; syscall; dec %%eax"
                     : "=@ccz"(got)
                     : "S"(byte)
                     : "rax", "rcx", "rdx", "rdi", "r11", "memory");
    return got;
}

INLINE void read_or(uint8_t *byte, uint8_t at_end) {
    *byte = at_end;
    __asm__ volatile("xor %%edi, %%edi; mul %%edi; inc %%edx; syscall"
                     :
                     : "S"(byte)
                     : "rax", "rcx", "rdx", "rdi", "r11", "memory");
}

/* In these macros, the text is a literal of fewer than 128 bytes. */
#define complain(text)                                                                   \
    __asm__ volatile("push %%rsi; call 3f; .ascii " #text "; 3: pop %%rsi; push %0\n"    \
                     "pop %%rdx; push $2; pop %%rdi; push $1; pop %%rax; syscall; pop %%rsi" \
                     :                                                                   \
                     : "n"(sizeof text - 1)                                              \
                     : "rax", "rcx", "rdx", "rdi", "r11")

#define farewell(text)                                                         \
    __asm__ volatile("call 3f; .ascii " #text "; 3: pop %%rsi; push %0\n"      \
                     "pop %%rdx; push $1; pop %%rax; mov %%eax, %%edi; syscall" \
                     :                                                         \
                     : "n"(sizeof text - 1)                                    \
                     : "rax", "rcx", "rdx", "rsi", "rdi", "r11")

/* The stub is written out at the first use, so a game that has none does not carry it. */
#define WRITE_INLINE(call, text)                                                      \
    __asm__ volatile(".ifndef tiny_say; .pushsection .text.tiny_say, \"ax\"\n"        \
                     "tiny_say: push $1; pop %%rdi\n"                                 \
                     "tiny_say_to: pop %%rax; push %%rsi; xchg %%rax, %%rsi; lodsb\n" \
                     "movzbl %%al, %%edx; push $1; pop %%rax; syscall\n"              \
                     "add %%rsi, %%rdx; pop %%rsi; jmp *%%rdx\n"                       \
                     ".popsection; .endif\n" call "; .byte %c0; .ascii " #text        \
                     :                                                                \
                     : "n"(sizeof text - 1)                                           \
                     : "rax", "rcx", "rdx", "rdi", "r11")
#define say(text) WRITE_INLINE("call tiny_say", text)
#define say_error(text) WRITE_INLINE("push $2; pop %%rdi; call tiny_say_to", text)
