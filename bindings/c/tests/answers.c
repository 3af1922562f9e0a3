/* Prints what the command prints, so that the two can be compared.
 *
 *   answers stones TABLE   as `stones A B --json`, for each pair of piles on standard input
 *   answers partners       as `stones N --json`, for each pile on standard input
 *   answers boards FILE    as `mines --json FILE`, by each way to a value
 *   answers clicks FILE    the winning clicks of `mines --json --moves FILE`, for small boards
 */

#include <inttypes.h>

#include "check.h"

static unsigned char workspace[65536 + 1];

static void stones(const char *path) {
    lm_table *table;
    uint64_t a, b;
    OK(lm_table_open(path, &table));
    while (scanf("%" SCNu64 " %" SCNu64, &a, &b) == 2) {
        lm_stones_answer answer;
        bool first_wins, in_a_batch;
        OK(lm_stones(table, a, b, &answer));
        OK(lm_stones_winner(table, a, b, &first_wins));
        OK(lm_stones_batch(table, &a, &b, 1, &in_a_batch));
        CHECK(first_wins == answer.first_wins && in_a_batch == first_wins);
        printf("{\"piles\":[%" PRIu64 ",%" PRIu64 "],\"winner\":", a, b);
        if (first_wins) {
            uint64_t piles[2] = {a, b};
            OK(lm_stones_take(piles, answer.taken[0], answer.taken[1]));
            CHECK(piles[0] == answer.piles_after[0] && piles[1] == answer.piles_after[1]);
            printf("\"first\",\"move\":[%" PRIu64 ",%" PRIu64 "]}\n", piles[0], piles[1]);
        } else {
            printf("\"second\",\"move\":null}\n");
        }
    }
    lm_table_close(table);
}

static void partners(void) {
    uint64_t pile, partner;
    bool exists;
    while (scanf("%" SCNu64, &pile) == 1) {
        OK(lm_stones_partner(NULL, pile, &exists, &partner));
        printf("{\"pile\":%" PRIu64 ",\"partner\":", pile);
        if (exists) printf("%" PRIu64 "}\n", partner);
        else printf("null}\n");
    }
}

static void check_same(const lm_mines_answer *a, const lm_mines_answer *b) {
    CHECK(a->rows == b->rows && a->cols == b->cols && a->mines == b->mines && a->bbbv == b->bbbv);
    CHECK(a->openings == b->openings && a->shared == b->shared && a->islands == b->islands);
    CHECK(a->has_grundy && b->has_grundy && a->grundy == b->grundy);
}

static void check_streamed(const lm_board *board, const lm_mines_answer *expected) {
    lm_analyzer *analyzer;
    lm_mines_answer answer;
    uint8_t *cells = (uint8_t *)malloc(expected->cols);
    OK(lm_analyzer_new(expected->cols, LM_DEFAULT, LM_DEFAULT, &analyzer));
    for (size_t row = 0; row < expected->rows; row++) {
        for (size_t col = 0; col < expected->cols; col++) cells[col] = lm_board_is_mine(board, row, col) ? '*' : 0;
        OK(lm_analyzer_push_cells(analyzer, cells, expected->cols));
    }
    OK(lm_analyzer_finish(analyzer, &answer));
    check_same(&answer, expected);
    lm_analyzer_close(analyzer);
    free(cells);
}

/* Returns false for a board that is not small. */
static bool start_game(const lm_board *board, lm_mines_game *game, uint32_t *rows) {
    size_t height, width;
    OK(lm_board_size(board, &height, &width));
    if (height > LM_SMALL_SIDE || width > LM_SMALL_SIDE) return false;
    for (size_t row = 0; row < height; row++) {
        rows[row] = 0;
        for (size_t col = 0; col < width; col++) rows[row] |= (uint32_t)lm_board_is_mine(board, row, col) << col;
    }
    OK(lm_mines_game_start(game, rows, height, width));
    return true;
}

static void check_click(lm_mines_game game, const lm_mines_answer *answer) {
    lm_mines_answer after;
    CHECK(answer->has_click == (answer->grundy != 0));
    if (!answer->has_click) return;
    OK(lm_mines_game_click(&game, answer->click[0], answer->click[1]));
    OK(lm_mines_game_answer(&game, workspace, sizeof workspace, &after));
    CHECK(after.grundy == 0);
}

static void print_answer(const lm_board *board) {
    lm_mines_answer m, small;
    lm_mines_game game;
    uint32_t rows[LM_SMALL_SIDE];
    OK(lm_board_answer(board, LM_DEFAULT, LM_DEFAULT, &m));
    check_streamed(board, &m);
    if (start_game(board, &game, rows) && lm_mines_small(rows, m.rows, m.cols, workspace + 1, 65536, &small) == LM_OK) {
        check_same(&small, &m);
        check_click(game, &small);
        check_click(game, &m);
    }
    printf("{\"rows\":%" PRIu64 ",\"cols\":%" PRIu64 ",\"mines\":%" PRIu64 ",\"openings\":%" PRIu64, m.rows, m.cols,
           m.mines, m.openings);
    printf(",\"isolated\":%" PRIu64 ",\"shared\":%" PRIu64 ",\"islands\":%" PRIu64 ",\"bbbv\":%" PRIu64, m.isolated,
           m.shared, m.islands, m.bbbv);
    printf(",\"grundy\":%" PRIu32 ",\"winner\":\"%s\"}\n", m.grundy, m.first_wins ? "first" : "second");
}

static void print_clicks(const lm_board *board) {
    lm_mines_game game;
    uint32_t rows[LM_SMALL_SIDE];
    const char *comma = "";
    CHECK(start_game(board, &game, rows));
    OK(lm_mines_game_winning_clicks(&game, workspace, sizeof workspace, rows, LM_SMALL_SIDE));
    printf("[");
    for (int cell = 0; cell < LM_SMALL_SIDE * LM_SMALL_SIDE; cell++) {
        int row = cell / LM_SMALL_SIDE, col = cell % LM_SMALL_SIDE;
        if (rows[row] >> col & 1) {
            printf("%s[%d,%d]", comma, row, col);
            comma = ",";
        }
    }
    printf("]\n");
}

static void for_each_board(const char *path, void (*visit)(const lm_board *)) {
    size_t size;
    char *bytes = read_file(path, &size);
    lm_reader *reader;
    lm_board *board;
    lm_status status;
    OK(lm_reader_new(bytes, size, NULL, NULL, &reader));
    while ((status = lm_reader_next(reader, &board)) == LM_OK) {
        visit(board);
        lm_board_close(board);
    }
    CHECK(status == LM_END && board == NULL);
    lm_reader_close(reader);
    free(bytes);
}

int main(int argc, char **argv) {
    CHECK(argc > 1);
    if (strcmp(argv[1], "stones") == 0) stones(argv[2]);
    else if (strcmp(argv[1], "partners") == 0) partners();
    else for_each_board(argv[2], strcmp(argv[1], "boards") == 0 ? print_answer : print_clicks);
    return 0;
}
