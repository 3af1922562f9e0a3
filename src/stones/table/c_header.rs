//! A table and its lookup as C source.

use core::fmt;

use super::Table;
use super::format::HEADER_LEN;

/// The lookup of `table.rs` in C99 that is also C++. It assumes only that `int` has 16 bits.
const LOOKUP: &str = "
static inline uint32_t lastmove_field(uint32_t section, uint32_t bits, uint32_t index) {
    uint32_t bit = index * bits;
    uint64_t word = 0;
    for (int i = 4; i >= 0; i--) word = word << 8 | lastmove_bytes[section + bit / 8 + (uint32_t)i];
    return (uint32_t)(word >> bit % 8 & (((uint64_t)1 << bits) - 1));
}

/* 1 if the player to move loses, 0 if that player wins, -1 if a pile is above LASTMOVE_BOUND. */
static inline int lastmove_is_losing(uint32_t a, uint32_t b) {
    uint32_t smaller = a < b ? a : b, difference = (a < b ? b : a) - smaller, slot;
    if (a > LASTMOVE_BOUND || b > LASTMOVE_BOUND) return -1;
    if (smaller == 0) return difference == 0;
    slot = difference - lastmove_field(0, 32, difference >> LASTMOVE_BLOCK_SHIFT);
    if (slot >= LASTMOVE_SLOTS || lastmove_bytes[LASTMOVE_LOWS + slot] != (smaller & 255)) return 0;
    if (lastmove_field(LASTMOVE_HIGHS, LASTMOVE_HIGH_BITS, slot) != smaller >> 8) return 0;
    if (slot + 1 <= LASTMOVE_DIRECT_SLOTS) return slot == difference;
    return lastmove_field(LASTMOVE_DIFFERENCES, LASTMOVE_DIFFERENCE_BITS, slot - LASTMOVE_DIRECT_SLOTS) == difference;
}

/* Whether one move takes the piles a and b to x and y. */
static inline int lastmove_is_move(uint32_t a, uint32_t b, uint32_t x, uint32_t y) {
    uint32_t p = a - x, q = b - y;
    if (x > a || y > b) return 0;
    return p && q ? p % q == 0 || q % p == 0 : p != q;
}

/* 1 with the piles after a winning move, 0 if every move loses, -1 if a pile is above LASTMOVE_BOUND. */
static inline int lastmove_winning_move(uint32_t a, uint32_t b, uint32_t *a_after, uint32_t *b_after) {
    int lost = lastmove_is_losing(a, b);
    if (lost) return lost < 0 ? -1 : 0;
    for (uint32_t difference = 0; difference <= a || difference <= b; difference++) {
        uint32_t slot = difference - lastmove_field(0, 32, difference >> LASTMOVE_BLOCK_SHIFT), x, y;
        if (slot >= LASTMOVE_SLOTS) continue;
        x = lastmove_field(LASTMOVE_HIGHS, LASTMOVE_HIGH_BITS, slot) << 8 | lastmove_bytes[LASTMOVE_LOWS + slot];
        y = x + difference;
        if (!lastmove_is_move(a, b, x, y)) y = x, x += difference;
        if (!lastmove_is_move(a, b, x, y) || lastmove_is_losing(x, y) != 1) continue;
        *a_after = x;
        *b_after = y;
        return 1;
    }
    return -1; /* Only a damaged table has no move. */
}

#endif
";

impl<D: AsRef<[u8]>> Table<D> {
    /// One self-contained C99 and C++ header with this table, `lastmove_is_losing` and
    /// `lastmove_winning_move`.
    pub fn c_header(&self) -> impl fmt::Display {
        CHeader(self.borrowed())
    }
}

struct CHeader<'a>(Table<&'a [u8]>);

impl fmt::Display for CHeader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = self.0.header();
        let body = &self.0.as_bytes()[HEADER_LEN..];
        let sections = header.sections();
        writeln!(
            f,
            "/* The {} losing pairs of the stones game, from `lastmove table export`. */",
            header.pairs
        )?;
        writeln!(
            f,
            "#ifndef LASTMOVE_TABLE_H\n#define LASTMOVE_TABLE_H\n\n#include <stdint.h>\n"
        )?;
        for (name, value) in [
            ("BOUND", header.bound as usize),
            ("SLOTS", header.slots as usize),
            ("DIRECT_SLOTS", header.direct_slots as usize),
            ("BLOCK_SHIFT", header.block_shift.into()),
            ("HIGH_BITS", header.high_bits.into()),
            ("DIFFERENCE_BITS", header.difference_bits.into()),
            ("LOWS", sections.lows - HEADER_LEN),
            ("HIGHS", sections.highs - HEADER_LEN),
            ("DIFFERENCES", sections.differences - HEADER_LEN),
        ] {
            writeln!(f, "#define LASTMOVE_{name} {value}u")?;
        }
        writeln!(
            f,
            "\nstatic const uint8_t lastmove_bytes[{}] = {{",
            body.len()
        )?;
        for line in body.chunks(30) {
            line.iter().try_for_each(|byte| write!(f, "{byte},"))?;
            writeln!(f)?;
        }
        write!(f, "}};\n{LOOKUP}")
    }
}
