/* The tiny edition of 2048 in C. src/main.rs and its modules give each trick's reason. */
#include "raw_keys.h"

enum { WIDTH = 5, RING = 32, GRID_START = 104, MULTIPLIER = 69069, ONE_TILE_DUE = 1 };
enum { CTRL_C = 3, CTRL_D = 4, ESCAPE = 27, LOWER_CASE = 0x20 };
enum { FIRST_PARAMETER = 0x20, PARAMETERS = 0x20 };

/* The grid is stored last cell first, from place 21 down to 3, so that loops count to 0. */
enum { UP = -WIDTH, DOWN = WIDTH, RIGHT = 1, LEFT = -1 };

#define FOUR_BYTES(a, b, c, d) \
    ((uint8_t)(a) | (uint8_t)(b) << 8 | (uint8_t)(c) << 16 | (uint32_t)(d) << 24)

/* 0 for a wall, EMPTY, or half of a tile's number. */
typedef int32_t Cell;
typedef Cell __attribute__((vector_size(16), aligned(4))) Row;
enum { EMPTY = -1, TWO = 1 };

/* An access that the compiler may not merge with another. */
#define AFRESH(cell) (*(volatile Cell *)&(cell))

INLINE void set_up(Cell *grid) {
    size_t place = 4 * WIDTH;
#pragma GCC unroll 1
    do
        *(Row *)(grid + place - 2) = (Row){EMPTY, EMPTY, EMPTY, EMPTY};
    while (place -= WIDTH);
}

/* Plays a move, and writes ONE_TILE_DUE over its key if a tile moves. */
INLINE void slide(Cell *grid, uint32_t direction, volatile int8_t *key) {
    for (size_t front = 0; (front = (front + direction) % RING);) {
        for (uint32_t back = front;;) {
            back = (back + direction) % RING;
            Cell tile = grid[back];
            if (tile < 0)
                continue;
            if (!(tile & grid[front]))
                break;
            grid[back] = EMPTY;
            *key = ONE_TILE_DUE;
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

/* Prints the board, and says whether a move is left. */
INLINE bool draw(const Cell *grid, uint8_t *memory) {
    uint32_t length = 0;
    Cell shared = 0;
    size_t place = 4 * WIDTH + 1;
    do {
        const Cell *cell = grid + place;
        Cell number = *cell + AFRESH(*cell);
        uint8_t byte = number ? '\t' : '\n';
        uint8_t *text = memory + length;
        for (;;) {
            *(any_u64 *)text <<= 8;
            *text = byte;
            length++;
            if (!number)
                break;
            byte = '0' + number % 10;
            number /= 10;
        }
        shared |= cell[0] & (cell[-1] | cell[-WIDTH]);
    } while (--place);
    print(memory, length);
    return shared;
}

/* Waits for a move; false to quit. The memory starts with the last bytes read, latest first. */
INLINE bool read_move(uint8_t *memory, uint32_t *direction) {
    for (;;) {
        *(any_u32 *)memory <<= 8;
        uint8_t key;
        uint32_t keys;
        do {
            if (!read(memory))
                return false;
            key = memory[0];
            if (key == CTRL_C || key == CTRL_D)
                return false;
            /* ESC O and ESC [ lie 6 either side of ESC U. */
            uint32_t distance = *(any_u16 *)(memory + 1) - (ESCAPE << 8 | 'U');
            if (distance * distance != 6 * 6) {
                key |= LOWER_CASE;
                keys = FOUR_BYTES('w', 's', 'd', 'a');
                if (key == 'q')
                    return false;
                break;
            }
            key -= FIRST_PARAMETER;
            keys = FOUR_BYTES('A', 'B', 'C', 'D') - FIRST_PARAMETER * 0x01010101;
        } while (key < PARAMETERS);
        *direction = FOUR_BYTES(UP, DOWN, RIGHT, LEFT);
        do {
            if ((uint8_t)keys == key)
                return true;
            keys >>= 8;
        } while (*direction >>= 8);
    }
}

INLINE void play(uint8_t *memory) {
    static const char game_over[10] __attribute__((nonstring)) = "Game over\n";
    Cell *grid = (Cell *)(memory + GRID_START);
    volatile int8_t *key = (int8_t *)memory;
    set_up(grid);
    uint32_t random = seed();
    uint32_t direction = 0;
    do {
        slide(grid, direction, key);
        /* A letter is the key, still there. The 0 at the start gets two tiles. */
        int8_t due = *key;
        if (due < 'A') {
            while (!try_to_add_tile(grid, &random) || (due ^= ONE_TILE_DUE)) {
            }
            if (!draw(grid, memory)) {
                print(game_over, sizeof game_over);
                return;
            }
        }
    } while (read_move(memory, &direction));
}

ENTRY_ON_RAW_KEYS(play);
