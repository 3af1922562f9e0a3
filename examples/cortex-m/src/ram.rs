//! How much RAM has been used. The runtime paints the stack before `main`.

const START: usize = 0x2000_0000;
const PAINT: u32 = 0xcccc_cccc;

unsafe extern "C" {
    /// The linker puts this at the top of RAM.
    static _stack_start: u32;
}

/// The bytes of static data.
pub fn statics() -> u32 {
    (cortex_m_rt::heap_start() as usize - START) as u32
}

/// The lowest address that the stack has reached.
pub fn stack_bottom() -> u32 {
    let mut word = cortex_m_rt::heap_start();
    // SAFETY: all from the statics up is RAM, and the frames in use end the paint.
    while unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    word as u32
}

/// The bytes of the deepest stack so far.
pub fn deepest_stack() -> u32 {
    &raw const _stack_start as u32 - stack_bottom()
}
