/* Several processes map one table, and go on answering while it is replaced.
 *
 *   lastmove table build --max 100000 -o pairs.table
 *   ./workers pairs.table &
 *   lastmove table build --max 200000 -o pairs.table
 *
 * Each worker answers from its map, and now and then opens the path again. It ends when that has
 * brought it a table with another bound.
 */

#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <lastmove/lastmove.h>

enum { WORKERS = 3 };

static void must(lm_status status) {
    if (status == LM_OK) return;
    fprintf(stderr, "workers: %s\n", lm_last_error());
    exit(1);
}

/* Stands in for a service's requests. */
static int count_lost(const lm_table *table) {
    int lost = 0;
    for (uint64_t a = 0; a <= 1000; a++) {
        for (uint64_t b = a; b <= 1000; b++) {
            bool first_wins;
            must(lm_stones_winner(table, a, b, &first_wins));
            lost += !first_wins;
        }
    }
    return lost;
}

static int work(const char *path) {
    lm_table *old, *newest = NULL;
    must(lm_table_open(path, &old));
    printf("bound %lu: %d lost\n", (unsigned long)lm_table_bound(old), count_lost(old));
    do {
        lm_table_close(newest);
        count_lost(old);
        must(lm_table_open(path, &newest));
    } while (lm_table_bound(newest) == lm_table_bound(old));
    /* The old map has lost its name, and none of its bytes. */
    printf("bound %lu: %d lost, and still %d in the old table\n", (unsigned long)lm_table_bound(newest),
           count_lost(newest), count_lost(old));
    lm_table_close(old);
    lm_table_close(newest);
    return 0;
}

int main(int argc, char **argv) {
    int status, failed = 0;
    if (argc != 2) {
        fprintf(stderr, "usage: workers TABLE\n");
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int worker = 0; worker < WORKERS; worker++) {
        pid_t child = fork();
        if (child == 0) return work(argv[1]);
        failed |= child < 0;
    }
    while (wait(&status) > 0) failed |= status != 0;
    return failed;
}
