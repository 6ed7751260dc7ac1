/* The tiny edition of 2048 in C. The Rust source gives the reason for each trick, and
   src/layout.rs the memory map. */
#include "raw_keys.h"

enum { LATEST = 0, EARLIER = 1, GRID = 16, MOVED = 1 };
enum { WIDTH = 5, RING = 32, MULTIPLIER = 69069 };
enum { UP = WIDTH, DOWN = -WIDTH, RIGHT = -1, LEFT = 1 };
enum { CTRL_C = 3, CTRL_D = 4, ESCAPE = 27, LOWER_CASE = 0x20 };
enum { FIRST_PARAMETER = 0x20, PARAMETERS = 0x20 };

#define FOUR_BYTES(a, b, c, d) \
    ((uint8_t)(a) | (uint8_t)(b) << 8 | (uint8_t)(c) << 16 | (uint32_t)(d) << 24)
#define CODES(a, b, c, d) (FOUR_BYTES(a, b, c, d) - FIRST_PARAMETER * 0x01010101)

/* 0 for a wall, EMPTY, or half of a tile's number. */
typedef int32_t Cell;
typedef Cell __attribute__((vector_size(16), aligned(4))) Row;
enum { EMPTY = -1, TWO = 1 };

/* An access that the compiler may not merge with another. */
#define AFRESH(cell) (*(volatile Cell *)&(cell))

INLINE void set_up(Cell *grid) {
    size_t end = 4 * WIDTH * sizeof(Cell);
#pragma GCC unroll 1
    do
        *(Row *)((char *)grid + end - sizeof(Row)) = (Row){EMPTY, EMPTY, EMPTY, EMPTY};
    while (end -= WIDTH * sizeof(Cell));
}

/* Plays a move. If a tile moves, that is the latest event. */
INLINE void slide(Cell *grid, uint32_t direction, volatile uint8_t *latest) {
    for (size_t front = 0; (front = (front + direction) % RING);) {
        for (uint32_t back = front;;) {
            back = (back + direction) % RING;
            Cell tile = grid[back];
            if (tile < 0)
                continue;
            if (!(tile & grid[front]))
                break;
            grid[back] = EMPTY;
            *latest = MOVED;
            /* Only a sum with EMPTY carries. */
            uint32_t *sum = (uint32_t *)&grid[front];
            if (!__builtin_add_overflow(*sum, (uint32_t)tile, sum))
                break;
            AFRESH(grid[front]) = tile;
        }
    }
}

INLINE bool try_to_add_tile(Cell *grid, uint32_t *random) {
    *random = *random * MULTIPLIER + 1;
    Cell *cell = grid + (*random >> 27);
    if (((int8_t *)cell)[3] >= 0)
        return false;
    *cell += TWO - EMPTY + (*random >> 26 & 1);
    return true;
}

/* Prints the board, written backwards, and says whether a move is left. */
INLINE bool draw(const Cell *grid, uint8_t *memory) {
    size_t start = 0;
    Cell shared = 0;
    size_t place = 4 * WIDTH + 1;
    do {
        const Cell *cell = grid + place;
        Cell number = (uint32_t)*cell * 2;
        uint8_t byte = '\t';
        if (!number) {
            barrier();
            byte = '\n';
        }
        barrier();
        for (;;) {
            start = (start - 1) % 256;
            memory[start] = byte;
            if (!number)
                break;
            byte = '0' + number % 10;
            number /= 10;
        }
        shared |= cell[0] & (cell[1] | cell[WIDTH]);
    } while (--place);
    print_tail(memory, start);
    return shared;
}

/* Whether ESC and this byte came before the latest. */
INLINE bool follows(const uint8_t *memory, uint8_t opener) {
    barrier();
    return *(any_u16 *)(memory + EARLIER) == (ESCAPE << 8 | opener);
}

/* Waits for a move; false to quit. */
INLINE bool read_move(uint8_t *memory, uint32_t *direction) {
    for (;;) {
    next_key:
        *(any_u32 *)memory <<= 8;
        uint8_t key;
        uint32_t codes;
        do {
            read_or(memory + LATEST, CTRL_D);
            if (memory[LATEST] == CTRL_C || memory[LATEST] == CTRL_D)
                return false;
            /* A function key of the Linux console. */
            if (*(any_u32 *)(memory + EARLIER) == FOUR_BYTES('[', '[', ESCAPE, 0))
                goto next_key;
            barrier();
            key = memory[LATEST];
            codes = CODES('A', 'B', 'C', 'D');
            if (!follows(memory, '[') && !follows(memory, 'O')) {
                key &= ~LOWER_CASE;
                codes = CODES('W', 'S', 'D', 'A');
                if (key == 'Q')
                    return false;
            }
            key -= FIRST_PARAMETER;
        } while (key < PARAMETERS);
        *direction = FOUR_BYTES(UP, DOWN, RIGHT, LEFT);
        do {
            if ((uint8_t)codes == key)
                return true;
            codes >>= 8;
        } while (*direction >>= 8);
    }
}

INLINE void play(uint8_t *memory) {
    Cell *grid = (Cell *)(memory + GRID);
    volatile uint8_t *latest = memory + LATEST;
    set_up(grid);
    uint32_t random = seed();
    uint32_t direction = 0;
    do {
        slide(grid, direction, latest);
        /* A letter is the key, still there. The 0 of a new game gets two tiles. */
        uint8_t event = *latest;
        if (event <= MOVED) {
            while (!try_to_add_tile(grid, &random) || (event ^= MOVED)) {
            }
            if (!draw(grid, memory)) {
                farewell("Game over\n");
                return;
            }
        }
    } while (read_move(memory, &direction));
}

ENTRY_ON_RAW_KEYS(play);
