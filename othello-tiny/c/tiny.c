/* The tiny edition of Othello in C. The Rust source gives the reason for each trick. */
#include "tiny.h"

/* A cell holds what must be added to the mark to draw it. */
enum { WIDTH = 10, MARK = '-', EMPTY = 0, FIRST = 'o' - MARK, SECOND = 'x' - MARK };
enum { OTHER = FIRST ^ SECOND };

/* The memory starts with the board's text. The board follows, column by column. */
enum { TEXT_LENGTH = 1 + 8 * (8 * 2 + 1) };

/* A line's name is a number whose digits are its bytes. The low byte of a square's
   name is its cell. A move is a name or PASS, and its complement once it is played. */
enum { NOTHING = 0, PASS = NOTHING, BASE = 3 * 256 + WIDTH, BIAS = 20 };
#define CODE(byte) ((uint8_t)((byte) - '\t'))
#define APPEND(line, byte) ((line) * BASE + CODE(byte) + BIAS)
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
        uint8_t code = CODE(memory[0]);
        if (code == CODE('\t'))
            continue;
        if (code <= CODE('\r')) {
            if (line != NOTHING)
                break;
            continue;
        }
        if (code == CODE(' '))
            continue;
        if (code == CODE(','))
            continue;
        if (!__builtin_mul_overflow(line, BASE, &shifted))
            line = shifted + code + BIAS;
        if (line == BYTE_ORDER_MARK)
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
            cell = CELL(cell + steps);
        while (memory[cell] == enemy);
        if (memory[cell] != EMPTY)
            while ((cell = CELL(cell - steps)) != CELL(name)) {
                legal = name;
                if (name == wanted)
                    memory[cell] ^= OTHER;
            }
    } while ((steps = -steps) < 0 || (steps >>= 8));
    return legal;
}

INLINE void play(uint8_t *memory, size_t argument_count) {
    uint32_t column = FIRST | SECOND << 8;
    if (rarely((uint32_t)argument_count != 1))
        column = SECOND | FIRST << 8;
    uint8_t player = column;
    *(any_u32 *)(memory + CELL(NAME(4, 4))) = column;
    *(any_u32 *)(memory + CELL(NAME(5, 2))) = __builtin_bswap32(column);
    /* The game opens with a pass. */
    uint8_t waiting = FIRST;
    int32_t latest = PASS;
end_of_turn:
    memory[CELL(latest)] = waiting ^= OTHER;
    latest = ~latest;
    for (int32_t choice;; latest = choice) {
        /* The scan runs backwards, so the last legal square that it finds is the first. */
        choice = PASS;
        size_t text = TEXT_LENGTH;
        for (int32_t name = NAME(0, 9);; name -= BASE) {
            if (CELL(name) < CELL(NAME(1, 0))) {
                memory[--text] = '\n';
                name += 8 * BASE - 1;
                if (!text)
                    break;
            }
            text -= 2;
            *(any_u16 *)(memory + text) = ' ' | MARK << 8;
            barrier();
            uint8_t disc = memory[CELL(name)];
            memory[text + 1] += disc;
            if (disc == EMPTY)
                choice = try_move(memory, name, waiting, latest, choice);
            if (choice == latest)
                goto end_of_turn;
        }
        if (latest < 0)
            print_array(memory, TEXT_LENGTH);
        else
            complain("legal col row?\n");
        if (CELL(choice) == PASS) {
            if (latest == ~PASS)
                return;
            *(any_u32 *)memory = 'p' | 'a' << 8 | 's' << 16 | 's' << 24;
            print_array(memory, 4);
        } else if (waiting != player && (choice = read_line(memory)) == NOTHING) {
            return;
        }
    }
}

ENTRY_WITH_ARGUMENT_COUNT(play);
