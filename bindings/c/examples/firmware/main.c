/* Cortex-M4 firmware in which the perfect opponent plays a beatable one, at both games.
 *
 * It needs no libc and no allocator. It prints each move to the serial port of QEMU's MPS2 AN386.
 */

#include <lastmove/lastmove.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_DATA REGISTER(0x40004000)
#define UART_STATE REGISTER(0x40004004)
#define UART_CONTROL REGISTER(0x40004008)
#define UART_BAUD_DIVIDER REGISTER(0x40004010)
#define COPROCESSOR_ACCESS REGISTER(0xe000ed88)
#define PAINT 0xccccccccu

extern uint32_t ram_start[], statics_end[], stack_top[];

static unsigned char workspace[1024];
static lm_mines_game game;
static lm_opponent beatable;

static void put(char byte) {
    while (UART_STATE & 1) {}
    UART_DATA = (uint8_t)byte;
}

static void print(const char *text) {
    while (*text) put(*text++);
}

static void print_number(uint32_t number) {
    if (number >= 10) print_number(number / 10);
    put((char)('0' + number % 10));
}

/* Ends QEMU, by semihosting. */
static void finish(bool success) {
    register uint32_t operation __asm__("r0") = 0x18;
    register uint32_t reason __asm__("r1") = success ? 0x20026 : 0x20023;
    for (;;) __asm__ volatile("bkpt 0xab" : : "r"(operation), "r"(reason));
}

static void fault(void) { finish(false); }

static void must(lm_status status) {
    if (status == LM_OK) return;
    print(lm_status_message(status));
    finish(false);
}

/* Prints the move, or returns false if the game is over. */
static bool tell(const char *name, lm_status status, const lm_choice *choice) {
    static const char *const outlooks[] = {" wins\n", " loses\n", " unproved\n", " random\n"};
    if (status == LM_END) return false;
    must(status);
    print(name);
    print_number((uint32_t)choice->play[0]);
    put(' ');
    print_number((uint32_t)choice->play[1]);
    print(outlooks[choice->outlook]);
    return true;
}

static lm_opponent *player(int turn) { return turn % 2 ? &beatable : NULL; }

static void play_stones(void) {
    uint64_t piles[2] = {4000, 4999};
    lm_choice choice;
    for (int turn = 0; tell("stones ", lm_stones_choose(NULL, piles[0], piles[1], player(turn), &choice), &choice); turn++) {
        must(lm_stones_take(piles, choice.play[0], choice.play[1]));
    }
}

static __attribute__((noinline)) void deal(void) {
    uint32_t rows[16];
    must(lm_mines_deal(rows, 16, 30, 99, 1));
    must(lm_mines_game_start(&game, rows, 16, 30));
}

static void play_mines(void) {
    lm_choice choice;
    deal();
    for (int turn = 0;; turn++) {
        /* Every tenth turn has no budget, so that the deepest stack is that of an undecided position too. */
        must(lm_mines_game_set_budget(&game, turn % 10 == 2 ? 0 : 100000));
        if (!tell("mines ", lm_mines_game_choose(&game, player(turn), workspace, sizeof workspace, &choice), &choice)) return;
        must(lm_mines_game_click(&game, choice.play[0], choice.play[1]));
    }
}

static __attribute__((noinline)) void run(void) {
    must(lm_opponent_beatable(&beatable, 1));
    play_stones();
    play_mines();
}

void reset(void) {
    volatile uint32_t *word = ram_start;
    uint32_t *in_use;
    __asm__ volatile("mov %0, sp" : "=r"(in_use));
    while (word < statics_end) *word++ = 0;
    while (word < in_use) *word++ = PAINT;
    /* The library is built for the hard-float ABI, and may copy through the floating-point registers. */
    COPROCESSOR_ACCESS |= 0xfu << 20;
    __asm__ volatile("dsb; isb");
    UART_BAUD_DIVIDER = 25000000 / 115200;
    UART_CONTROL = 1;

    run();

    for (word = statics_end; *word == PAINT; word++) {}
    print("RAM ");
    print_number((uint32_t)(4 * ((statics_end - ram_start) + (stack_top - word))));
    put('\n');
    finish(word > statics_end);
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault, fault};
