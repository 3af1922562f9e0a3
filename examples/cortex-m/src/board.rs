//! A 1000×1000 board with 20% mines, made and analysed one row at a time.

use lastmove::mines::{Analyzer, Question, RowSink, Solver};

const SIDE: usize = 1000;

/// The mines, openings, isolated numbers, shared cells, islands and Grundy value.
pub fn answers(solver: Solver) -> Option<[u64; 6]> {
    let mut analyzer = Analyzer::new(SIDE, Question::value(), solver).ok()?;
    let mut state = 1u64;
    for _ in 0..SIDE {
        let mut row = [0u64; SIDE.div_ceil(64)];
        for col in 0..SIDE {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            row[col / 64] |= u64::from(state < u64::MAX / 5) << (col % 64);
        }
        analyzer.push_row(&row).ok()?;
    }
    let report = analyzer.finish().ok()?;
    let stats = report.stats;
    Some([
        stats.mines,
        stats.openings,
        stats.isolated,
        stats.shared,
        stats.islands,
        report.grundy?.ok()?.0.into(),
    ])
}
