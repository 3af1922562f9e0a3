/*
 * lastmove: perfect play for two games in which the player who cannot move loses.
 *
 * Stones: take k > 0 from one of two piles, and a multiple of k from the other.
 * Mines: both players see the mines, and take turns clicking hidden safe cells.
 *
 * - A function that can fail returns an lm_status. A pointer may be NULL only where its function
 *   says so, or where its count is 0. Any other pointer must be valid for what it points to.
 * - After a failure the outputs are as they were, except that a new handle is NULL, and that
 *   an answer with a `limit` still gets what is known when its search gives up.
 * - Memory that an input sizes is LM_OUT_OF_MEMORY if the system refuses it. A process that is refused
 *   even a small block is ended.
 * - Threads may share whatever a function takes by a const pointer. Anything else, such as a
 *   workspace, serves one call at a time. Each function ends by saying which it is.
 * - The structs keep their sizes. Later versions give meanings to `reserved`, which is now zeros.
 * - A function marked "Hosted" needs an operating system, and is not in the library for firmware.
 *   The others need no allocator and no libc.
 * - Rows and columns count from 0. "First" is the player who moves next.
 */

#ifndef LM_LASTMOVE_H
#define LM_LASTMOVE_H

/* Generated from the Rust source by `make header`. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * As a budget or a memory limit, the default one.
 */
#define LM_DEFAULT 18446744073709551615ull

/**
 * The most rows, and the most columns, of a small board.
 */
#define LM_SMALL_SIDE 32

/**
 * What became of a call. The list is frozen: no value changes, and none is added.
 */
enum lm_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Done.
   */
  LM_OK = 0,
  /**
   * The answer is beyond the table, the budget or the workspace. It is never guessed.
   */
  LM_UNDECIDED = 1,
  /**
   * There is nothing more: the game is over, or the input has no further board.
   */
  LM_END = 2,
  /**
   * A pointer is NULL, a struct was never set up, or a name or a number is not valid.
   */
  LM_BAD_ARGUMENT = 3,
  /**
   * A board, a row, a bound or an array has a size that is not allowed.
   */
  LM_BAD_SIZE = 4,
  /**
   * The bytes are not a sound table.
   */
  LM_BAD_TABLE = 5,
  /**
   * The bytes are not a board, or can be read in two ways.
   */
  LM_BAD_INPUT = 7,
  /**
   * The move is against the rules.
   */
  LM_ILLEGAL_MOVE = 8,
  /**
   * A file could not be read or written.
   */
  LM_IO_ERROR = 9,
  /**
   * The system refused memory.
   */
  LM_OUT_OF_MEMORY = 10,
  /**
   * The progress callback asked to stop.
   */
  LM_CANCELLED = 11,
  /**
   * A fault of this library. The handles of the call can only be closed.
   */
  LM_INTERNAL_ERROR = 12,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum lm_status lm_status;
#else
typedef int32_t lm_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What is known about a move that an opponent chose.
 */
enum lm_outlook
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * It is proved to win.
   */
  LM_OUTLOOK_WINS = 0,
  /**
   * Every move loses against perfect play.
   */
  LM_OUTLOOK_LOSES = 1,
  /**
   * The position is beyond the limits, so the move is legal and no more.
   */
  LM_OUTLOOK_UNPROVED = 2,
  /**
   * A beatable opponent made it at random.
   */
  LM_OUTLOOK_RANDOM = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum lm_outlook lm_outlook;
#else
typedef int32_t lm_outlook;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What stopped a search. Later versions may add to this list.
 */
enum lm_limit
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Nothing did.
   */
  LM_LIMIT_NONE = 0,
  /**
   * The budget. A larger one goes further.
   */
  LM_LIMIT_BUDGET = 1,
  /**
   * The workspace, or the memory limit.
   */
  LM_LIMIT_MEMORY = 2,
  /**
   * The size of one group of linked openings or vertices, which no budget or memory reaches.
   */
  LM_LIMIT_SIZE = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum lm_limit lm_limit;
#else
typedef int32_t lm_limit;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * Finds the value and the counts of a board while its rows stream by. Its memory follows the width,
 * not the height. It serves one call at a time.
 */
typedef struct lm_analyzer lm_analyzer;

/**
 * The mines of a board that was read. Threads may share a board.
 */
typedef struct lm_board lm_board;

/**
 * Reads the boards of one input, one after another. It serves one call at a time.
 */
typedef struct lm_reader lm_reader;

/**
 * Every losing pair of the stones game up to a bound. Threads may share a table.
 *
 * Wherever a function takes a const table, NULL stands for the built-in one. Its bound is 10,000,
 * or LASTMOVE_MAX_PILE when the library was built. Only saving refuses NULL, which is also
 * what a failed open leaves.
 */
typedef struct lm_table lm_table;

/**
 * Room for a table's handle, for a caller with no allocator.
 */
typedef struct lm_table_storage {
  uint64_t opaque[24];
} lm_table_storage;

/**
 * Who wins two piles, and how.
 */
typedef struct lm_stones_answer {
  /**
   * Whether the player who moves next wins.
   */
  bool first_wins;
  /**
   * If so, the piles after a winning move, in the order given. Otherwise zeros.
   */
  uint64_t piles_after[2];
  /**
   * The stones that this move takes from each pile.
   */
  uint64_t taken[2];
  uint64_t reserved[4];
} lm_stones_answer;

/**
 * An opponent that can be beaten. The caller holds it, and lm_opponent_beatable() sets it up.
 *
 * In its place NULL is the perfect one, which wins all that it can prove won, and makes a lost
 * game last.
 */
typedef struct lm_opponent {
  uint64_t opaque[6];
} lm_opponent;

/**
 * A legal move that an opponent chose.
 */
typedef struct lm_choice {
  /**
   * The stones to take from each pile, or the row and the column to click.
   */
  uint64_t play[2];
  /**
   * What is known about it.
   */
  lm_outlook outlook;
  uint64_t reserved[2];
} lm_choice;

/**
 * What is known about a board. The counts are always there, and are of the whole board.
 */
typedef struct lm_mines_answer {
  /**
   * The height.
   */
  uint64_t rows;
  /**
   * The width.
   */
  uint64_t cols;
  /**
   * The mines.
   */
  uint64_t mines;
  /**
   * The 8-connected groups of blanks.
   */
  uint64_t openings;
  /**
   * The numbers that are next to no blank.
   */
  uint64_t isolated;
  /**
   * The numbers that border two openings.
   */
  uint64_t shared;
  /**
   * The 8-connected groups of isolated numbers.
   */
  uint64_t islands;
  /**
   * 3BV: the openings plus the isolated numbers.
   */
  uint64_t bbbv;
  /**
   * Whether `first_wins` is known. It can be where the value is not.
   */
  bool has_winner;
  /**
   * Whether the player who moves next wins.
   */
  bool first_wins;
  /**
   * Whether `grundy` is known.
   */
  bool has_grundy;
  /**
   * Whether `click` is a winning click.
   */
  bool has_click;
  /**
   * The value of the position. The player who moves next loses just when it is 0.
   */
  uint32_t grundy;
  /**
   * The row and the column of a winning click.
   */
  uint32_t click[2];
  /**
   * With LM_UNDECIDED, the cause.
   */
  lm_limit limit;
  uint64_t reserved[4];
} lm_mines_answer;

/**
 * A game in progress on a small board. The caller holds it, and lm_mines_game_start() sets it up.
 * To take a click back, keep a copy.
 */
typedef struct lm_mines_game {
  uint64_t opaque[40];
} lm_mines_game;

/**
 * Takes the share of a table's work that is done, from 0 to 1, every few milliseconds, on the thread that builds
 * it. It returns true to go on. It must not throw or jump out.
 */
typedef bool (*lm_progress)(double done, void *context);

/**
 * What is known about a graph.
 */
typedef struct lm_graph_answer {
  /**
   * Whether `first_wins` is known. It can be where the value is not.
   */
  bool has_winner;
  /**
   * Whether the player who moves next wins.
   */
  bool first_wins;
  /**
   * Whether `grundy` is known.
   */
  bool has_grundy;
  /**
   * The value. The player who moves next loses just when it is 0.
   */
  uint32_t grundy;
  /**
   * A winning move: 1 deletes the vertex ends[0], and 2 an edge or a loop. With 0 there is none, or
   * none is known.
   */
  uint32_t end_count;
  /**
   * The vertex, or the two ends of the edge.
   */
  uint32_t ends[2];
  /**
   * With LM_UNDECIDED, the cause.
   */
  lm_limit limit;
  uint64_t reserved[4];
} lm_graph_answer;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The version of the library, such as "0.2.0". Any thread may call it.
 */
const char *lm_version(void);

/**
 * A fixed sentence for a status, never NULL. lm_last_error() says more. Any thread may call it.
 */
const char *lm_status_message(int32_t status);

/**
 * A table over the bytes of a table file, such as one in flash, after a check of all of them.
 *
 * It copies nothing. The bytes and the storage must stay as they are while the table is in use, and
 * it need not be closed. Threads may share the bytes.
 */
lm_status lm_table_from_bytes(const void *bytes,
                              size_t size,
                              struct lm_table_storage *storage,
                              struct lm_table **table);

/**
 * The largest pile that a table answers for. Threads may share the table.
 */
uint32_t lm_table_bound(const struct lm_table *table);

/**
 * The winner and a winning move.
 *
 * Piles beyond the table have an answer if one move reaches a losing pair in it, and are
 * LM_UNDECIDED otherwise. Threads may share the table.
 */
lm_status lm_stones(const struct lm_table *table, uint64_t a, uint64_t b, struct lm_stones_answer *answer);

/**
 * The winner alone. Within the table that is one lookup; beyond it, this is as lm_stones().
 * Threads may share the table.
 */
lm_status lm_stones_winner(const struct lm_table *table, uint64_t a, uint64_t b, bool *first_wins);

/**
 * The one pile that makes a losing pair with this one. `exists` is false if it is proved that no
 * pile does, and then `partner` is 0.
 *
 * It is LM_UNDECIDED if the table shows neither. It reads the whole table, which threads may share.
 */
lm_status lm_stones_partner(const struct lm_table *table, uint64_t pile, bool *exists, uint64_t *partner);

/**
 * Makes a move: takes these amounts from piles[0] and piles[1], or gives LM_ILLEGAL_MOVE. The piles serve
 * one call at a time.
 */
lm_status lm_stones_take(uint64_t *piles, uint64_t first, uint64_t second);

/**
 * The stones that an opponent takes from each pile, or LM_END if both are empty. The move is not
 * yet made.
 *
 * Threads may share the table. The opponent, which is NULL for the perfect one, serves one call at
 * a time.
 */
lm_status lm_stones_choose(const struct lm_table *table,
                           uint64_t a,
                           uint64_t b,
                           struct lm_opponent *opponent,
                           struct lm_choice *choice);

/**
 * Sets up an opponent that makes half of its moves at random. The same seed gives the same game.
 * It serves one call at a time.
 */
lm_status lm_opponent_beatable(struct lm_opponent *opponent, uint64_t seed);

/**
 * The counts, the value and a winning click of a small board, before any click.
 *
 * Bit c of rows[r] is a mine in row r and column c. The sides are 1 to LM_SMALL_SIDE. The workspace
 * may have any size and alignment; zero it before its first use. 1 KiB decides nearly every real
 * board, and 0 bytes most. Threads may share the rows, and each needs its own workspace.
 */
lm_status lm_mines_small(const uint32_t *rows,
                         size_t height,
                         size_t width,
                         void *workspace,
                         size_t workspace_size,
                         struct lm_mines_answer *answer);

/**
 * Only the counts of a small board, which need no workspace. Threads may share the rows.
 */
lm_status lm_mines_small_stats(const uint32_t *rows,
                               size_t height,
                               size_t width,
                               struct lm_mines_answer *answer);

/**
 * Writes the `height` rows of a random small board: the first that `lastmove generate mines` deals
 * from this seed. The rows serve one call at a time.
 */
lm_status lm_mines_deal(uint32_t *rows, size_t height, size_t width, size_t mines, uint64_t seed);

/**
 * Starts a game with every cell hidden, on a copy of rows that are as for lm_mines_small().
 * Threads may share the rows, and not the game.
 */
lm_status lm_mines_game_start(struct lm_mines_game *game, const uint32_t *rows, size_t height, size_t width);

/**
 * Bounds the time of each question about a game, to this many steps of its search. LM_DEFAULT is
 * 1,000,000, and any other number above 2^32 - 1 counts as that. An answer asks two questions: the value, and the click. Threads may not share the game during this call.
 */
lm_status lm_mines_game_set_budget(struct lm_mines_game *game,
                                   uint64_t steps);

/**
 * Makes a move, or gives LM_ILLEGAL_MOVE for a mine, a revealed cell or one off the board. Threads
 * may not share the game during this call.
 */
lm_status lm_mines_game_click(struct lm_mines_game *game, uint64_t row, uint64_t col);

/**
 * What a cell shows: its `number` of neighbouring mines, or -1 for a mine, and whether it is revealed.
 * A cell off the board is LM_BAD_SIZE. Threads may share the game.
 */
lm_status lm_mines_game_cell(const struct lm_mines_game *game,
                             uint64_t row,
                             uint64_t col,
                             int32_t *number,
                             bool *is_revealed);

/**
 * The hidden safe cells, as a word for each row. The game is over when there are none.
 *
 * `capacity` is the length of `clicks`, at least the height. Threads may share the game.
 */
lm_status lm_mines_game_legal_clicks(const struct lm_mines_game *game, uint32_t *clicks, size_t capacity);

/**
 * As lm_mines_small(), for the position after the clicks so far. Threads may share the game, and each
 * needs its own workspace.
 */
lm_status lm_mines_game_answer(const struct lm_mines_game *game,
                               void *workspace,
                               size_t workspace_size,
                               struct lm_mines_answer *answer);

/**
 * Every winning click, as a word for each row. This can be LM_UNDECIDED where the value is not.
 *
 * `capacity` is the length of `clicks`, at least the height. Threads may share the game, and each needs
 * its own workspace.
 */
lm_status lm_mines_game_winning_clicks(const struct lm_mines_game *game,
                                       void *workspace,
                                       size_t workspace_size,
                                       uint32_t *clicks,
                                       size_t capacity);

/**
 * The row and the column that an opponent clicks, or LM_END if the game is over. The click is not yet
 * made. It takes at most twice the budget, and always finds a legal click.
 *
 * Threads may share the game. The workspace and the opponent, which is NULL for the perfect one, serve
 * one call at a time.
 */
lm_status lm_mines_game_choose(const struct lm_mines_game *game,
                               struct lm_opponent *opponent,
                               void *workspace,
                               size_t workspace_size,
                               struct lm_choice *choice);

/**
 * Hosted. Why this thread's latest call that was not LM_OK was so, in UTF-8, with the line or the
 * file at fault. It is never NULL, and lasts until the next such call. Each thread has its own.
 */
const char *lm_last_error(void);

/**
 * Hosted. Opens a table file, in memory that is shared with every process that opens it too.
 *
 * The file may then be overwritten, cut short or removed, with no effect on the table. What is mapped
 * is a checked, read-only copy in the user's cache folder, or in the one that LASTMOVE_CACHE names. If
 * none can be kept, this is as lm_table_read(). Any thread may call it.
 */
lm_status lm_table_open(const char *path, struct lm_table **table);

/**
 * Hosted. Reads a table file into this process's own memory, and touches no other file. Any thread may
 * call it.
 */
lm_status lm_table_read(const char *path, struct lm_table **table);

/**
 * Hosted. Sieves the table for piles up to `bound`, at most 50,000,000. `progress` may be NULL, and gets
 * `context`, which may be too. Any thread may call it.
 */
lm_status lm_table_build(uint64_t bound, lm_progress progress, void *context, struct lm_table **table);

/**
 * Hosted. Writes a table to a new file, and renames that over `path`. After a failure, an older file is
 * whole. It replaces only a table or an empty file, and is LM_IO_ERROR for any other. Threads may share
 * the table.
 */
lm_status lm_table_save(const struct lm_table *table, const char *path);

/**
 * Hosted. Closes a table, which no thread may still be using. It does nothing for NULL, or for a table
 * from lm_table_from_bytes().
 */
void lm_table_close(struct lm_table *table);

/**
 * Hosted. Sets first_wins[i] for the piles a[i] and b[i], for each i below `count`.
 *
 * A pile beyond the table makes the whole batch LM_UNDECIDED, and after any failure `first_wins` means
 * nothing. Threads may share the table and the piles.
 */
lm_status lm_stones_batch(const struct lm_table *table,
                          const uint64_t *a,
                          const uint64_t *b,
                          size_t count,
                          bool *first_wins);

/**
 * Hosted. Starts a board of 1 to 16,777,216 columns. Any thread may call it.
 *
 * The search for the value may take `budget` states. LM_DEFAULT is 15,000,000, a few seconds, and from
 * that budget up a board gets at least 15 states for each cell. It may take `memory` bytes, where
 * LM_DEFAULT is 256 MiB for each 15,000,000 states of `budget`, from one to 16 times that.
 */
lm_status lm_analyzer_new(size_t width, uint64_t budget, uint64_t memory, struct lm_analyzer **analyzer);

/**
 * Hosted. Takes the next row as (width + 63) / 64 words, with bit c % 64 of word c / 64 set for a mine in
 * column c. A refused row changes nothing. Threads may not share the analyzer.
 */
lm_status lm_analyzer_push_row(struct lm_analyzer *analyzer, const uint64_t *words, size_t count);

/**
 * Hosted. Takes the next row as a byte for each cell, which is not 0 for a mine. A refused row changes
 * nothing. Threads may not share the analyzer.
 */
lm_status lm_analyzer_push_cells(struct lm_analyzer *analyzer, const uint8_t *cells, size_t width);

/**
 * Hosted. Takes `count` rows without mines, in constant time. Threads may not share the analyzer.
 */
lm_status lm_analyzer_push_empty_rows(struct lm_analyzer *analyzer, uint64_t count);

/**
 * Hosted. Ends the board after its last row. The answer has no click, since the board was never held.
 * The analyzer can then only be closed. Threads may not share it.
 */
lm_status lm_analyzer_finish(struct lm_analyzer *analyzer, struct lm_mines_answer *answer);

/**
 * Hosted. Closes an analyzer, which no thread may still be using. It does nothing for NULL.
 */
void lm_analyzer_close(struct lm_analyzer *analyzer);

/**
 * Hosted. Starts to read boards from the content of a file: a grid, contest input, a replay or a link.
 *
 * It copies nothing, so the bytes must stay until the reader is closed. `format` is a name that
 * `lastmove mines --format` takes, and `mine` the symbol of a mine in a grid. For NULL, the content
 * decides each. Threads may share the bytes.
 */
lm_status lm_reader_new(const void *bytes,
                        size_t size,
                        const char *format,
                        const char *mine,
                        struct lm_reader **reader);

/**
 * Hosted. The next board, which outlives the reader. It is LM_END after the last, and after an error.
 * Threads may not share the reader.
 */
lm_status lm_reader_next(struct lm_reader *reader, struct lm_board **board);

/**
 * Hosted. Closes a reader, which no thread may still be using. It does nothing for NULL.
 */
void lm_reader_close(struct lm_reader *reader);

/**
 * Hosted. The rows and the columns of a board, which threads may share.
 */
lm_status lm_board_size(const struct lm_board *board, size_t *height, size_t *width);

/**
 * Hosted. Whether a cell is a mine. None is off the board, or for NULL. Threads may share the board.
 */
bool lm_board_is_mine(const struct lm_board *board, size_t row, size_t col);

/**
 * Hosted. The counts and the value of a board, and a winning click if it has up to 2^20 cells, with
 * each row rounded up to 64.
 *
 * The limits are as for lm_analyzer_new(). The value gets the budget, and the winner and the click each
 * get three times that. Threads may share the board.
 */
lm_status lm_board_answer(const struct lm_board *board,
                          uint64_t budget,
                          uint64_t memory,
                          struct lm_mines_answer *answer);

/**
 * Hosted. Closes a board, which no thread may still be using. It does nothing for NULL.
 */
void lm_board_close(struct lm_board *board);

/**
 * Hosted. The value and a winning move of the game in which a move deletes an edge, or a vertex with all
 * that touches it.
 *
 * Edge i joins the vertices ends[2 * i] and ends[2 * i + 1], which count from 0. Loops and parallel edges
 * are allowed. The limits are as for lm_analyzer_new(). The value gets the budget, and the move three
 * times that. Threads may share the ends.
 */
lm_status lm_graph(uint32_t vertex_count,
                   const uint32_t *ends,
                   size_t edge_count,
                   uint64_t budget,
                   uint64_t memory,
                   struct lm_graph_answer *answer);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LM_LASTMOVE_H */
