/* The tiny edition of Othello in C. src/main.rs gives the reason for each trick. */
#include "tiny.h"

enum { WIDTH = 10, EMPTY = 0, FIRST = 'o', SECOND = 'x', OTHER = FIRST ^ SECOND };

/* The memory starts with the board's text, and the board follows. */
enum { TEXT_LENGTH = 1 + 8 * (8 * 2 + 1) };

/* A line's name is a number whose digits are its bytes. The low byte of a square's
   name is its cell. */
enum { NOTHING = 0, BASE = 3 * 256 + WIDTH, BIAS = 11 };
#define APPEND(line, byte) ((line) * BASE + (byte) + BIAS)
#define NAME(column, row) APPEND(APPEND(NOTHING, '0' + column), '0' + row)
#define CELL(name) ((uint8_t)(name))
#define BYTE_ORDER_MARK APPEND(APPEND(APPEND(NOTHING, 0xEF), 0xBB), 0xBF)

/* Four of the steps to the neighbours, a byte each. The others are their negatives. */
#define STEPS (1 | (WIDTH - 1) << 8 | WIDTH << 16 | (WIDTH + 1) << 24)

/* The next line that is not blank, without its blanks and commas; NOTHING at the end
   of input. A line that is too long to name keeps the name of its start. */
INLINE int32_t read_line(uint8_t *memory) {
    int32_t line = NOTHING, shifted;
    while (read(memory)) {
        uint8_t byte = memory[0];
        if (byte == ' ' || byte == ',')
            continue;
        if (byte <= '\r') {
            if (byte == '\t')
                continue;
            if ((int8_t)byte > '\t') {
                if (line)
                    break;
                continue;
            }
        }
        if (!__builtin_mul_overflow(line, BASE, &shifted))
            line = shifted + byte + BIAS;
        if (rarely(line == BYTE_ORDER_MARK))
            line = NOTHING;
    }
    return line;
}

/* Tries a move on an empty square, and flips its discs if it is the wanted one.
   Gives its name if it is legal, and otherwise `legal`. */
INLINE int32_t try_move(uint8_t *memory, int32_t name, uint8_t enemy, int32_t wanted,
                        int32_t legal) {
    int32_t steps = STEPS;
    do {
        uint8_t cell = CELL(name);
        do
            cell += steps;
        while (memory[cell] == enemy);
        if (memory[cell] != EMPTY)
            while ((cell -= steps) != CELL(name)) {
                legal = name;
                if (name == wanted)
                    memory[cell] ^= OTHER;
            }
    } while ((steps = -steps) < 0 || (steps >>= 8));
    return legal;
}

INLINE void play(uint8_t *memory, size_t argument_count) {
    uint32_t middle = FIRST | SECOND << 8;
    if (rarely((uint32_t)argument_count != 1))
        middle = SECOND | FIRST << 8;
    uint8_t player = middle;
    *(any_u32 *)(memory + CELL(NAME(4, 4))) = middle;
    *(any_u32 *)(memory + CELL(NAME(5, 2))) = __builtin_bswap32(middle);
    /* A pass wants NOTHING, which a scan finds at once. The game opens with one. */
    uint8_t waiting = FIRST;
    for (int32_t wanted = NOTHING, found;; wanted = found) {
        /* The scan runs backwards, so the last legal square that it finds is the first. */
        found = NOTHING;
        int32_t name = NAME(0, 9);
        size_t text = TEXT_LENGTH;
        for (;; name -= BASE) {
            if (CELL(name) < CELL(NAME(1, 0))) {
                memory[--text] = '\n';
                name += 8 * BASE - 1;
            }
            if (__builtin_sub_overflow(text, 2, &text))
                break;
            *(any_u16 *)(memory + text) = ' ' | '-' << 8;
            uint8_t disc = memory[CELL(name)];
            if (disc != EMPTY)
                memory[text + 1] = disc;
            else
                found = try_move(memory, name, waiting, wanted, found);
            if (found == wanted)
                goto end_of_turn;
        }
        if (wanted < 0)
            print_array(memory, TEXT_LENGTH);
        else
            complain("legal col row?\n");
        if (found == NOTHING) {
            if (wanted == ~NOTHING)
                return;
            *(any_u32 *)memory = 'p' | 'a' << 8 | 's' << 16 | 's' << 24;
            print_array(memory, 4);
        } else if (waiting != player && (found = read_line(memory)) == NOTHING) {
            return;
        }
        continue;
    end_of_turn:
        memory[CELL(found)] = waiting ^= OTHER;
        /* No square's name is negative, so the next scan only looks. */
        found = ~found;
    }
}

ENTRY_WITH_ARGUMENT_COUNT(play);
