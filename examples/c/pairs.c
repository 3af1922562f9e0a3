/* Asks an exported header about every position, and prints the lost ones as `table export --format pairs` does. */

#include <stdio.h>

#include "lastmove.h"

/* A won position has a move to a lost one, which takes k from one pile and a multiple of k from the other. */
static int has_its_move(uint32_t a, uint32_t b, int lost) {
    uint32_t x = 0, y = 0, less, more;
    int found = lastmove_winning_move(a, b, &x, &y);
    if (found != 1) return lost == (found == 0 ? 1 : -1);
    less = a - x < b - y ? a - x : b - y;
    more = a - x < b - y ? b - y : a - x;
    return !lost && x <= a && y <= b && more > 0 && (less == 0 || more % less == 0) && lastmove_is_losing(x, y) == 1;
}

int main(void) {
    for (uint32_t a = 0; a <= LASTMOVE_BOUND + 1; a++) {
        for (uint32_t b = a; b <= LASTMOVE_BOUND + 1; b++) {
            int lost = lastmove_is_losing(a, b);
            if (lost != lastmove_is_losing(b, a) || (lost == -1) != (b > LASTMOVE_BOUND)) return 1;
            if (b <= 300 || lost == 1 || (a * 31 + b) % 4999 == 0) {
                if (!has_its_move(a, b, lost) || !has_its_move(b, a, lost)) return 1;
            }
            if (lost == 1) printf("%lu %lu\n", (unsigned long)a, (unsigned long)b);
        }
    }
    return lastmove_is_losing(UINT32_MAX, 0) != -1;
}
