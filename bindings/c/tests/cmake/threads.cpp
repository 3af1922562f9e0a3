// Threads share one table, and each has its own last error.

#include <thread>

#include "../check.h"

static void count_lost(const lm_table *table, const char *missing, int *lost) {
    lm_table *none;
    GIVES(LM_IO_ERROR, lm_table_open(missing, &none));
    for (uint64_t a = 0; a <= 5000; a++) {
        for (uint64_t b = a; b <= 5000; b++) {
            bool first_wins;
            OK(lm_stones_winner(table, a, b, &first_wins));
            *lost += !first_wins;
        }
    }
    SAYS(missing);
}

int main(int argc, char **argv) {
    lm_table *table;
    int lost[2] = {0, 0};
    CHECK(argc == 2);
    OK(lm_table_open(argv[1], &table));
    std::thread other(count_lost, table, "missing/one", &lost[0]);
    count_lost(table, "missing/two", &lost[1]);
    other.join();
    lm_table_close(table);
    CHECK(lost[0] == 1360 && lost[1] == 1360);
}
