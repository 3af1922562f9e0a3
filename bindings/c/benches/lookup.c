/* The loop that `lookup.rs` times: a lookup from C for each pair of piles. */

#include <lastmove/lastmove.h>

size_t count_wins_from_c(const lm_table *table, const uint32_t (*piles)[2], size_t count) {
    size_t wins = 0;
    for (size_t i = 0; i < count; i++) {
        bool first_wins;
        if (lm_stones_winner(table, piles[i][0], piles[i][1], &first_wins) != LM_OK) return 0;
        wins += first_wins;
    }
    return wins;
}
