/* The statuses, the handles and the games. It writes its files into the current folder. */

#include "check.h"

/* The exported header of one table, which must not clash with the library's. */
#include "lastmove.h"

static const uint32_t four[4] = {1, 0, 4, 0};
static unsigned char workspace[4096];

static bool go_on(double done, void *context) {
    double *last = (double *)context;
    CHECK(done >= *last && done <= 1);
    *last = done;
    return true;
}

static bool stop(double done, void *context) {
    (void)done;
    (void)context;
    return false;
}

static void overwrite(const char *path, long offset, const char *bytes, size_t size) {
    FILE *file = fopen(path, "r+b");
    CHECK(file != NULL && fseek(file, offset, SEEK_SET) == 0);
    CHECK(fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void the_statuses_are_frozen(void) {
    const lm_status all[] = {LM_OK, LM_UNDECIDED, LM_END, LM_BAD_ARGUMENT, LM_BAD_SIZE, LM_BAD_TABLE,
                             LM_BAD_INPUT, LM_ILLEGAL_MOVE, LM_IO_ERROR, LM_OUT_OF_MEMORY, LM_CANCELLED, LM_INTERNAL_ERROR};
    for (int index = 0; index < 12; index++) {
        const int status = index + (index >= 6); /* No status has the value 6. */
        CHECK(all[index] == status && strcmp(lm_status_message(status), lm_status_message(status + 1)) != 0);
    }
    CHECK(strcmp(lm_status_message(-1), lm_status_message(13)) == 0 && lm_version()[0] == '0');
    CHECK(sizeof(lm_stones_answer) == 72 && sizeof(lm_mines_answer) == 120 && sizeof(lm_graph_answer) == 56);
    CHECK(sizeof(lm_choice) == 40 && sizeof(lm_opponent) == 48);
    CHECK(sizeof(lm_mines_game) == 320 && sizeof(lm_table_storage) == 192);
}

static void stones(void) {
    lm_stones_answer s;
    lm_choice choice;
    lm_opponent beatable;
    uint64_t piles[2] = {300, 700}, partner;
    bool flag;
    for (uint32_t a = 0; a <= LASTMOVE_BOUND; a++) {
        for (uint32_t b = 0; b <= LASTMOVE_BOUND; b++) {
            OK(lm_stones_winner(NULL, a, b, &flag));
            CHECK(flag == !lastmove_is_losing(a, b));
        }
    }
    OK(lm_stones(NULL, UINT64_MAX, 0, &s));
    CHECK(s.first_wins && s.taken[0] == UINT64_MAX);
    GIVES(LM_UNDECIDED, lm_stones(NULL, 449239, 920719, &s));
    GIVES(LM_UNDECIDED, lm_stones_winner(NULL, 449239, 920719, &flag));
    SAYS("beyond the table");
    GIVES(LM_UNDECIDED, lm_stones_partner(NULL, 4401, &flag, &partner));
    GIVES(LM_UNDECIDED, lm_stones_partner(NULL, ((uint64_t)1 << 32) + 5, &flag, &partner));
    GIVES(LM_ILLEGAL_MOVE, lm_stones_take(piles, 2, 3));
    SAYS("not a multiple");

    /* The perfect player starts from a won position, and so makes the last move. */
    int moves = 0;
    OK(lm_opponent_beatable(&beatable, 1));
    while (lm_stones_choose(NULL, piles[0], piles[1], moves % 2 ? &beatable : NULL, &choice) == LM_OK) {
        CHECK((choice.outlook == LM_OUTLOOK_WINS) == (moves++ % 2 == 0));
        OK(lm_stones_take(piles, choice.play[0], choice.play[1]));
    }
    CHECK(moves % 2 == 1 && piles[0] == 0 && piles[1] == 0);
    GIVES(LM_END, lm_stones_choose(NULL, 0, 0, NULL, &choice));
}

static void tables(void) {
    lm_table *built, *small, *mapped, *copy, *borrowed;
    lm_table_storage storage;
    const uint64_t a[3] = {2, 3, 20001}, b[3] = {3, 5, 1};
    bool first_wins[3];
    double done = 0;
    size_t size;
    GIVES(LM_CANCELLED, lm_table_build(1000000, stop, NULL, &built));
    GIVES(LM_BAD_SIZE, lm_table_build(((uint64_t)1 << 32) + 5, NULL, NULL, &built));
    OK(lm_table_build(20000, go_on, &done, &built));
    CHECK(done > 0 && lm_table_bound(built) == 20000 && lm_table_bound(NULL) == 10000);
    OK(lm_stones_batch(built, a, b, 2, first_wins));
    CHECK(!first_wins[0] && first_wins[1]);
    GIVES(LM_UNDECIDED, lm_stones_batch(built, a, b, 3, first_wins));
    GIVES(LM_IO_ERROR, lm_table_save(built, "missing/t"));
    GIVES(LM_IO_ERROR, lm_table_open("missing/t", &mapped));
    SAYS("missing/t");
    CHECK(mapped == NULL);
    OK(lm_table_save(built, "large"));
    GIVES(LM_BAD_ARGUMENT, lm_table_save(NULL, "large"));
    OK(lm_table_build(5000, NULL, NULL, &small));
    OK(lm_table_save(small, "small"));

    char *bytes = read_file("large", &size);
    OK(lm_table_from_bytes(bytes, size, &storage, &borrowed));
    CHECK(lm_table_bound(borrowed) == 20000);
    lm_table_close(borrowed);
    for (size_t cut = 0; cut < size; cut += 97) GIVES(LM_BAD_TABLE, lm_table_from_bytes(bytes, cut, &storage, &borrowed));

    OK(lm_table_open("small", &mapped));
    OK(lm_table_read("small", &copy));
    CHECK(lm_table_bound(mapped) == 5000 && lm_table_bound(copy) == 5000);
    lm_table_close(mapped);
    overwrite("large", 2000, "damage", 6);
    GIVES(LM_BAD_TABLE, lm_table_open("large", &mapped));

    /* Saving replaces a damaged table, and no file of another kind. */
    OK(lm_table_save(built, "large"));
    overwrite("small", 0, "my notes, my notes", 18);
    GIVES(LM_IO_ERROR, lm_table_save(small, "small"));
    SAYS("not a table");
    CHECK(remove("small") == 0);
    lm_table_close(small);
    lm_table_close(copy);
    lm_table_close(built);
    free(bytes);
}

static void small_boards(void) {
    lm_mines_answer m;
    lm_mines_game game;
    lm_choice choice;
    uint32_t rows[LM_SMALL_SIDE];
    int32_t number;
    bool is_revealed;
    OK(lm_mines_small(four, 4, 4, NULL, 0, &m));
    CHECK(m.grundy == 0 && m.bbbv == 5 && !m.has_click && m.limit == LM_LIMIT_NONE);
    OK(lm_mines_small_stats(four, 4, 4, &m));
    CHECK(m.shared == 1 && !m.has_grundy);
    GIVES(LM_BAD_SIZE, lm_mines_small(four, 4, 2, NULL, 0, &m));
    GIVES(LM_BAD_SIZE, lm_mines_small(four, 33, 4, NULL, 0, &m));
    GIVES(LM_BAD_SIZE, lm_mines_small(four, 4, 4, workspace, SIZE_MAX, &m));
    GIVES(LM_BAD_SIZE, lm_mines_deal(rows, 2, 2, 5, 0));

    memset(&game, 0, sizeof game);
    GIVES(LM_BAD_ARGUMENT, lm_mines_game_click(&game, 0, 3));
    OK(lm_mines_game_start(&game, four, 4, 4));
    GIVES(LM_ILLEGAL_MOVE, lm_mines_game_click(&game, 0, 0));
    OK(lm_mines_game_click(&game, 0, 3));
    OK(lm_mines_game_cell(&game, 1, 1, &number, &is_revealed));
    CHECK(number == 2 && is_revealed);
    GIVES(LM_BAD_SIZE, lm_mines_game_cell(&game, 4, 0, &number, &is_revealed));
    GIVES(LM_BAD_SIZE, lm_mines_game_winning_clicks(&game, NULL, 0, rows, 3));
    OK(lm_mines_game_winning_clicks(&game, NULL, 0, rows, 4));
    CHECK(rows[0] == 0 && rows[1] == 1 && rows[2] == 2 && rows[3] == 2);

    OK(lm_mines_deal(rows, 16, 30, 99, 1));
    OK(lm_mines_game_start(&game, rows, 16, 30));
    OK(lm_mines_game_set_budget(&game, 0));
    GIVES(LM_UNDECIDED, lm_mines_game_answer(&game, workspace, sizeof workspace, &m));
    CHECK(m.limit == LM_LIMIT_BUDGET && m.mines == 99 && !m.has_grundy);
    OK(lm_mines_game_set_budget(&game, LM_DEFAULT));
    OK(lm_mines_game_answer(&game, workspace, sizeof workspace, &m));
    int moves = 0;
    while (lm_mines_game_choose(&game, NULL, workspace, sizeof workspace, &choice) == LM_OK) {
        OK(lm_mines_game_click(&game, choice.play[0], choice.play[1]));
        moves++;
    }
    CHECK(m.has_winner && moves % 2 == m.first_wins && m.first_wins == (m.grundy != 0));
    OK(lm_mines_game_legal_clicks(&game, rows, 16));
    for (int row = 0; row < 16; row++) CHECK(rows[row] == 0);
}

static void large_boards_and_graphs(void) {
    lm_analyzer *analyzer;
    lm_reader *reader;
    lm_board *board;
    lm_mines_answer m;
    lm_graph_answer g;
    const uint64_t chain[4] = {1, 0, 4, 0}, too_wide = 8;
    const uint32_t looped_path[8] = {0, 1, 1, 2, 2, 3, 3, 3};
    GIVES(LM_BAD_SIZE, lm_analyzer_new(0, LM_DEFAULT, LM_DEFAULT, &analyzer));
    OK(lm_analyzer_new(3, LM_DEFAULT, 0, &analyzer));
    GIVES(LM_BAD_SIZE, lm_analyzer_push_row(analyzer, &too_wide, 1));
    GIVES(LM_BAD_SIZE, lm_analyzer_push_row(analyzer, chain, 2));
    for (int row = 0; row < 4000; row++) OK(lm_analyzer_push_row(analyzer, &chain[row % 4], 1));
    OK(lm_analyzer_push_empty_rows(analyzer, 1000000000));
    GIVES(LM_UNDECIDED, lm_analyzer_finish(analyzer, &m));
    CHECK(m.limit == LM_LIMIT_MEMORY && m.rows == 1000004000 && m.mines == 2000);
    GIVES(LM_BAD_ARGUMENT, lm_analyzer_finish(analyzer, &m));
    lm_analyzer_close(analyzer);

    GIVES(LM_BAD_ARGUMENT, lm_reader_new("*.", 2, "nonsense", NULL, &reader));
    GIVES(LM_BAD_INPUT, lm_reader_new("", 0, NULL, NULL, &reader));
    OK(lm_reader_new("1\n2 2 1\n5 5\n", 12, "hdu", NULL, &reader));
    GIVES(LM_BAD_INPUT, lm_reader_next(reader, &board));
    SAYS("line 3");
    lm_reader_close(reader);
    OK(lm_reader_new("..@\n@..\n", 8, NULL, "@", &reader));
    OK(lm_reader_next(reader, &board));
    lm_reader_close(reader);
    CHECK(lm_board_is_mine(board, 0, 2) && !lm_board_is_mine(board, 0, 1));
    lm_board_close(board);

    OK(lm_graph(3, looped_path, 2, LM_DEFAULT, LM_DEFAULT, &g));
    CHECK(g.grundy == 1 && g.end_count == 1 && g.ends[0] == 1);
    OK(lm_graph(4, looped_path, 4, LM_DEFAULT, LM_DEFAULT, &g));
    CHECK(g.grundy == 6 && g.has_winner && g.first_wins);
    GIVES(LM_UNDECIDED, lm_graph(4, looped_path, 4, 0, LM_DEFAULT, &g));
    CHECK(g.limit == LM_LIMIT_BUDGET && !g.has_grundy);
    GIVES(LM_BAD_ARGUMENT, lm_graph(3, looped_path, 4, LM_DEFAULT, LM_DEFAULT, &g));
    GIVES(LM_BAD_SIZE, lm_graph(3, looped_path, SIZE_MAX, LM_DEFAULT, LM_DEFAULT, &g));
}

static void null_is_a_status(void) {
    lm_table *table;
    lm_table_storage storage;
    lm_mines_game game;
    lm_mines_answer m;
    lm_board *board;
    lm_reader *reader;
    lm_graph_answer g;
    lm_choice choice;
    uint64_t pile = 1;
    size_t size;
    int32_t number;
    bool flag;
    OK(lm_mines_game_start(&game, four, 4, 4));
    const lm_status statuses[] = {
        lm_table_from_bytes(NULL, 9, &storage, &table), lm_table_from_bytes(four, 9, &storage, NULL),
        lm_stones(NULL, 3, 5, NULL), lm_stones_winner(NULL, 3, 5, NULL), lm_stones_take(NULL, 1, 1),
        lm_stones_partner(NULL, 5, NULL, &pile), lm_stones_partner(NULL, 5, &flag, NULL),
        lm_stones_choose(NULL, 3, 5, NULL, NULL), lm_opponent_beatable(NULL, 0),
        lm_mines_small(NULL, 4, 4, NULL, 0, &m), lm_mines_small(four, 4, 4, NULL, 9, &m),
        lm_mines_small(four, 4, 4, NULL, 0, NULL), lm_mines_small_stats(four, 4, 4, NULL),
        lm_mines_deal(NULL, 4, 4, 1, 0), lm_mines_game_start(NULL, four, 4, 4), lm_mines_game_set_budget(NULL, 1),
        lm_mines_game_click(NULL, 0, 1), lm_mines_game_cell(&game, 0, 0, &number, NULL),
        lm_mines_game_legal_clicks(&game, NULL, 4), lm_mines_game_answer(NULL, NULL, 0, &m),
        lm_mines_game_winning_clicks(&game, NULL, 0, NULL, 4), lm_mines_game_choose(NULL, NULL, NULL, 0, &choice),
        lm_table_open(NULL, &table), lm_table_open("small", NULL), lm_table_read(NULL, &table),
        lm_table_build(10, NULL, NULL, NULL), lm_stones_batch(NULL, &pile, NULL, 1, &flag),
        lm_stones_batch(NULL, &pile, &pile, 1, NULL), lm_analyzer_new(3, 0, 0, NULL), lm_analyzer_push_row(NULL, &pile, 1),
        lm_analyzer_push_cells(NULL, NULL, 0), lm_analyzer_push_empty_rows(NULL, 1), lm_analyzer_finish(NULL, &m),
        lm_reader_new(NULL, 9, NULL, NULL, &reader), lm_reader_next(NULL, &board), lm_board_size(NULL, &size, &size),
        lm_board_answer(NULL, 0, 0, &m), lm_graph(2, NULL, 1, 0, 0, &g), lm_graph(2, NULL, 0, 0, 0, NULL),
    };
    for (size = 0; size < sizeof statuses / sizeof *statuses; size++) CHECK(statuses[size] == LM_BAD_ARGUMENT);
    lm_table_close(NULL);
    lm_analyzer_close(NULL);
    lm_reader_close(NULL);
    lm_board_close(NULL);
    CHECK(!lm_board_is_mine(NULL, 0, 0));
}

int main(void) {
    the_statuses_are_frozen();
    stones();
    tables();
    small_boards();
    large_boards_and_graphs();
    null_is_a_status();
    return 0;
}
