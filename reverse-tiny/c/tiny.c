/* The tiny edition of Reverse in C. src/main.rs gives the reason for each trick. */
#include "tiny.h"

enum { SHUFFLES = 128, MULTIPLIER = 109, FIELD = 3, ROW_LENGTH = 16 * FIELD };

/* The numbers 1 to 16, each less one, as sixteen nibbles. */
#define SORTED 0x0123456789ABCDEFu

/* A typed word holds its last four bytes, each less a tab so that none is 0. */
#define CODE(byte) ((uint8_t)((byte) - '\t'))
#define BYTE_ORDER_MARK (CODE(0xEF) << 16 | CODE(0xBB) << 8 | CODE(0xBF))

/* Reverses the rightmost numbers. A count of 0 acts as 16. */
INLINE uint64_t reversed(uint64_t old, uint8_t count) {
    uint8_t bits = count * 4;
    uint64_t row = old >> (bits & 63);
    do {
        old = old >> 4 | old << 60;
        row = row << 4 | old >> 60;
    } while (bits -= 4);
    return row;
}

/* Writes the row and the prompt. Sixteen turns leave the row as it was. */
INLINE void draw(uint64_t *row, uint8_t *memory) {
    size_t start = 0;
    do {
        *row = *row << 4 | *row >> 60;
        uint32_t ones_and_prompt = (*row & 15) + ('1' | ' ' << 8 | '?' << 16 | ' ' << 24);
        memory[start] = ' ';
        *(any_u32 *)(memory + start + 1) = ones_and_prompt;
        if ((uint8_t)ones_and_prompt > '9')
            *(any_u16 *)(memory + start) += ('1' - ' ') - (10 << 8);
    } while ((start += FIELD) != ROW_LENGTH);
}

/* The next word; 0 at the end of input. */
INLINE uint32_t read_word(uint8_t *memory) {
    uint32_t typed = 0;
    while (read(memory)) {
        uint8_t byte = memory[0];
        if (byte == ' ' || CODE(byte) <= CODE('\r')) {
            if (typed)
                break;
        } else {
            typed = typed << 8 | CODE(byte);
            if (rarely(typed == BYTE_ORDER_MARK))
                typed = 0;
        }
    }
    return typed;
}

/* The move, from 2 to 16, that a word asks for; otherwise 0. */
INLINE uint8_t parse_move(uint32_t typed) {
    uint8_t count = typed - CODE('0');
    uint32_t tens = typed >> 8;
    if (count > 9)
        return 0;
    if (tens == CODE('1'))
        count += 10;
    else if (tens && tens != CODE('0'))
        return 0;
    return count >= 2 && count <= 16 ? count : 0;
}

/* Up to eight digits. They come last first, so each pushes the others to the right. */
INLINE void print_number(uint32_t number, uint8_t *memory) {
    size_t length = 0;
    do {
        *(any_u64 *)memory <<= 8;
        memory[0] = '0' + number % 10;
        length++;
    } while (number /= 10);
    print(memory, length);
}

INLINE void play(uint8_t *memory) {
    uint32_t random = seed();
    /* The shuffle is the game itself, played at random until the count reaches 0. */
    int32_t moves = -SHUFFLES;
    uint64_t row = SORTED, goal = SORTED;
    uint8_t count;
shuffle:
    random = random * MULTIPLIER + 1;
    count = random >> 28;
move:
    row = reversed(row, count);
    if (++moves < 0)
        goto shuffle;
    while (draw(&row, memory), row != goal) {
        print_array(memory, ROW_LENGTH + 2);
        uint32_t word = random = read_word(memory);
        if (!word)
            return;
        if ((count = parse_move(word)))
            goto move;
        if (word == CODE('0')) {
            goal = row;
            moves = 0;
        } else {
            say_error("2-16, 0 quits\n");
        }
    }
    print_array(memory, ROW_LENGTH);
    if (moves) {
        say("\nThank you for playing! Won in ");
        print_number(moves, memory);
        say(" moves!");
    }
}

ENTRY(play);
