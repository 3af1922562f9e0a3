/* A busy reader: it counts the lost positions of an open table until its input ends. */

#define _POSIX_C_SOURCE 200809L

#include <poll.h>

#include "check.h"

static int count_lost(const lm_table *table) {
    int lost = 0;
    for (uint64_t a = 0; a <= 300; a++) {
        for (uint64_t b = a; b <= 300; b++) {
            bool first_wins;
            OK(lm_stones_winner(table, a, b, &first_wins));
            lost += !first_wins;
        }
    }
    return lost;
}

int main(int argc, char **argv) {
    struct pollfd input = {0, POLLIN, 0};
    lm_stones_answer far;
    lm_table *table;
    CHECK(argc == 2);
    OK(lm_table_open(argv[1], &table));
    puts("open");
    fflush(stdout);
    for (bool is_last = false; !is_last;) {
        is_last = poll(&input, 1, 0) != 0;
        CHECK(count_lost(table) == count_lost(NULL));
        OK(lm_stones(table, 37110, 49899, &far));
        CHECK(!far.first_wins);
    }
    lm_table_close(table);
    puts("right");
    return 0;
}
