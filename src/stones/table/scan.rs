//! Tests eight pairs at a time, straight from the packed bytes of a table.
//!
//! A scan only sifts. It misses no pair that passes its test, and the plain lookup confirms each
//! one that it finds.

use core::array::from_fn;
use core::ops::Range;

use super::Table;
use crate::stones::LosingPair;
use crate::util::cpu::Cpu;

const LANES: usize = 8;
/// Eight of the widest fields lie within this many bytes, wherever in a byte they begin.
const SPAN: usize = 32;

/// What a scan looks for. It may pass some pairs that are not wanted.
pub trait Sift: Copy {
    /// No wanted pair has a smaller pile above this.
    fn most(self) -> u32;
    /// It has no branch, so that the compiler can run it in vector lanes.
    fn passes(self, smaller: i32, larger: i32) -> bool;
}

/// Slots that lie side by side, and are still to be scanned.
struct Run {
    slots: Range<u32>,
    /// How far their differences lie above them, or `None` for slots that name their own.
    offset: Option<u32>,
    /// A bit for each of the eight slots before these that has passed, and is not yet confirmed.
    hits: u32,
}

impl Run {
    fn new(slots: Range<u32>, offset: Option<u32>) -> Self {
        Self {
            slots,
            offset,
            hits: 0,
        }
    }
}

impl<'a> Table<&'a [u8]> {
    /// The pairs that pass `sift`: all with a difference up to `last`, and perhaps some more.
    pub(super) fn scan<S: Sift>(
        self,
        last: u32,
        sift: S,
        cpu: Cpu,
    ) -> impl Iterator<Item = LosingPair> + use<'a, S> {
        let direct = self.header.direct_slots;
        let named = direct..if last < direct {
            direct
        } else {
            self.header.slots
        };
        let mut named = Run::new(named, None);
        let mut direct = Run::new(0..direct.min(last.saturating_add(1)), Some(0));
        core::iter::from_fn(move || {
            let pair = self.next_pair(&mut direct, sift, cpu);
            pair.or_else(|| self.next_pair(&mut named, sift, cpu))
        })
    }

    /// Gives `visit` all pairs with these differences that pass `sift`, and perhaps some more.
    #[inline]
    pub(super) fn scan_among(
        &self,
        mut differences: Range<u32>,
        sift: impl Sift,
        cpu: Cpu,
        mut visit: impl FnMut(LosingPair),
    ) {
        while !differences.is_empty() {
            let Some(first) = self.slot(differences.start) else {
                return;
            };
            // The direct slots are in one piece, and after them each block is.
            let block_end = (differences.start | ((1 << self.header.block_shift) - 1)) + 1;
            let end = differences.end.min(block_end.max(self.header.direct_slots));
            let offset = differences.start.wrapping_sub(first);
            // Differences at the start of a block may lie below slot 0.
            let [first, last] = [differences.start, end].map(|it| it.saturating_sub(offset));
            let mut run = Run::new(first..last.min(self.header.slots), Some(offset));
            while let Some(pair) = self.next_pair(&mut run, sift, cpu) {
                visit(pair);
            }
            differences.start = end;
        }
    }

    #[inline]
    fn next_pair(&self, run: &mut Run, sift: impl Sift, cpu: Cpu) -> Option<LosingPair> {
        while run.hits != 0 || !run.slots.is_empty() {
            if run.hits == 0 {
                self.advance(run, sift, cpu);
                continue;
            }
            let slot = run.slots.start - LANES as u32 + run.hits.trailing_zeros();
            run.hits &= run.hits - 1;
            if slot < run.slots.end
                && let Some(pair) = self.pair_at(slot)
            {
                return Some(pair);
            }
        }
        None
    }

    /// Moves past the next eight slots of which any passes, or to the end.
    #[inline]
    fn advance(&self, run: &mut Run, sift: impl Sift, cpu: Cpu) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = cpu.avx2() {
            return avx2.run(
                #[inline(always)]
                || self.advance_by(avx2, run, sift),
            );
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        let (_, cpu) = (cpu, Simd128);
        self.advance_by(cpu, run, sift)
    }

    #[inline(always)]
    fn advance_by(&self, unpack: impl Unpack, run: &mut Run, sift: impl Sift) {
        let (header, sections) = (&self.header, &self.sections);
        let start = run.slots.start;
        let named = start.saturating_sub(header.direct_slots);
        let mut lows = Fields::new(sections.lows, 8, start);
        let mut highs = Fields::new(sections.highs, header.high_bits, start);
        let mut names = Fields::new(sections.differences, header.difference_bits, named);
        for first in run.slots.clone().step_by(LANES) {
            let [low, high] = [&mut lows, &mut highs].map(|it| it.next(self.bytes, unpack));
            let smaller: [u32; LANES] = from_fn(|lane| high[lane] << 8 | low[lane]);
            let differences = match run.offset {
                Some(offset) => {
                    from_fn(|lane| first.wrapping_add(offset).wrapping_add(lane as u32))
                }
                None => names.next(self.bytes, unpack),
            };
            if unpack.mask(from_fn(|lane| smaller[lane] as i32 <= sift.most() as i32)) == 0 {
                continue;
            }
            let larger: [u32; LANES] =
                from_fn(|lane| smaller[lane].wrapping_add(differences[lane]));
            let hits = unpack.mask(from_fn(
                #[inline(always)]
                |lane| sift.passes(smaller[lane] as i32, larger[lane] as i32),
            ));
            if hits != 0 {
                run.slots.start = first + LANES as u32;
                run.hits = hits;
                return;
            }
        }
        run.slots.start = run.slots.end;
    }
}

/// Reads a section of packed fields. Eight of them fill whole bytes, so each eight begin at the
/// same bit of a byte.
struct Fields {
    byte: usize,
    bit: u32,
    width: u32,
}

impl Fields {
    #[inline(always)]
    fn new(section: usize, width: u8, index: u32) -> Self {
        let bit = index * u32::from(width);
        Self {
            byte: section + bit as usize / 8,
            bit: bit % 8,
            width: width.into(),
        }
    }

    #[inline(always)]
    fn next(&mut self, bytes: &[u8], unpack: impl Unpack) -> [u32; LANES] {
        let padded;
        let span = match bytes.get(self.byte..).and_then(<[u8]>::first_chunk) {
            Some(span) => span,
            None => {
                padded = last_span(bytes, self.byte);
                &padded
            }
        };
        self.byte += self.width as usize;
        unpack.eight(span, self.bit, self.width)
    }
}

#[cold]
fn last_span(bytes: &[u8], start: usize) -> [u8; SPAN] {
    from_fn(|index| bytes.get(start + index).copied().unwrap_or(0))
}

/// The steps for which the compiler finds no good vector code.
trait Unpack: Copy {
    /// Eight fields of up to 26 bits, of which the first begins at `bit`, below 8.
    fn eight(self, span: &[u8; SPAN], bit: u32, width: u32) -> [u32; LANES];
    /// A bit for each lane that is true.
    fn mask(self, lanes: [bool; LANES]) -> u32;
}

/// The portable twin.
impl Unpack for Cpu {
    #[inline(always)]
    fn eight(self, span: &[u8; SPAN], bit: u32, width: u32) -> [u32; LANES] {
        from_fn(|lane| {
            let bit = bit + lane as u32 * width;
            let at = (bit as usize / 8).min(SPAN - 4);
            let word = u32::from_le_bytes(from_fn(|byte| span[at + byte]));
            word >> (bit % 8) & ((1 << width) - 1)
        })
    }

    #[inline(always)]
    fn mask(self, lanes: [bool; LANES]) -> u32 {
        (0..LANES).fold(0, |mask, lane| mask | u32::from(lanes[lane]) << lane)
    }
}

#[cfg(target_arch = "x86_64")]
impl Unpack for crate::util::cpu::Avx2 {
    #[inline(always)]
    fn eight(self, span: &[u8; SPAN], bit: u32, width: u32) -> [u32; LANES] {
        use core::arch::x86_64::*;

        // A shuffle stays within its half of the vector, so each half gets its own 16 bytes.
        let upper = ((bit + 4 * width) / 8).min(16);
        // SAFETY: `self` proves AVX2, and both loads end within the span.
        unsafe {
            let all = |value: u32| _mm256_set1_epi32(value as i32);
            let start = span.as_ptr();
            let bytes = _mm256_loadu2_m128i(start.add(upper as usize).cast(), start.cast());
            let lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            let bits = _mm256_add_epi32(all(bit), _mm256_mullo_epi32(lanes, all(width)));
            let skipped = _mm256_blend_epi32::<0xf0>(all(0), all(upper));
            let firsts = _mm256_sub_epi32(_mm256_srli_epi32::<3>(bits), skipped);
            let places = _mm256_add_epi32(
                _mm256_mullo_epi32(firsts, all(0x0101_0101)),
                all(0x0302_0100),
            );
            let words = _mm256_shuffle_epi8(bytes, places);
            let fields = _mm256_srlv_epi32(words, _mm256_and_si256(bits, all(7)));
            core::mem::transmute(_mm256_and_si256(fields, all((1 << width) - 1)))
        }
    }

    #[inline(always)]
    fn mask(self, lanes: [bool; LANES]) -> u32 {
        use core::arch::x86_64::*;

        let signs: [i32; LANES] = from_fn(|lane| -i32::from(lanes[lane]));
        // SAFETY: `self` proves AVX2, and any 32 bytes are a vector.
        unsafe { _mm256_movemask_ps(core::mem::transmute::<[i32; LANES], __m256>(signs)) as u32 }
    }
}

/// WebAssembly has no choice at run time: a module that is built with vectors needs them.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[derive(Clone, Copy)]
struct Simd128;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
impl Unpack for Simd128 {
    #[inline(always)]
    fn eight(self, span: &[u8; SPAN], bit: u32, width: u32) -> [u32; LANES] {
        use core::arch::wasm32::*;

        let four = |first: u32| {
            let skipped = (first / 8).min(16);
            let each = |of: fn(u32, u32) -> u32| {
                let lane = |lane| of(first + lane * width - 8 * skipped, width);
                u32x4(lane(0), lane(1), lane(2), lane(3))
            };
            let places = each(|bit, _| bit / 8 * 0x0101_0101 + 0x0302_0100);
            // Lanes cannot shift by different amounts, so a product takes each field to the top.
            let lifts = each(|bit, width| 1u32.unbounded_shl(32 - width - bit % 8));
            // SAFETY: the 16 bytes end within the span, and the load needs no alignment.
            let bytes = unsafe { v128_load(span.as_ptr().add(skipped as usize).cast()) };
            let fields = u32x4_shr(u32x4_mul(u8x16_swizzle(bytes, places), lifts), 32 - width);
            v128_and(fields, u32x4_splat((1 << width) - 1))
        };
        // SAFETY: any 32 bytes are eight words.
        unsafe { core::mem::transmute([four(bit), four(bit + 4 * width)]) }
    }

    #[inline(always)]
    fn mask(self, lanes: [bool; LANES]) -> u32 {
        use core::arch::wasm32::*;

        let signs: [i32; LANES] = from_fn(|lane| -i32::from(lanes[lane]));
        // SAFETY: any 32 bytes are two vectors.
        let [low, high] = unsafe { core::mem::transmute::<[i32; LANES], [v128; 2]>(signs) };
        i16x8_bitmask(i16x8_narrow_i32x4(low, high)).into()
    }
}
