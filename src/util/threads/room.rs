//! How many threads the process has memory for.
//!
//! Under a limit such as `ulimit -v`, a thread may be granted its stack and nothing more. It would
//! then abort the process on a small allocation, or take the room that one thread's work needs.

use std::alloc::{GlobalAlloc, Layout, System};
use std::{hint, iter, vec::Vec};

/// A stack, the 128 MiB that glibc asks for to make a thread's heap, and a search at its default
/// limit.
const ROOM: Layout = Layout::new::<[u8; 400 << 20]>();

/// At most `wanted`, and at least the caller's.
pub fn threads_with_room(wanted: usize) -> usize {
    // The memory is never touched. It is the system's own, so that a program's allocator neither
    // counts it nor keeps it. The compiler would drop an allocation that nothing uses.
    // SAFETY: the layout has a size.
    let ask = || hint::black_box(unsafe { System.alloc(ROOM) });
    let granted = iter::repeat_with(ask).take(wanted);
    let rooms: Vec<_> = granted.take_while(|room| !room.is_null()).collect();
    for &room in &rooms {
        // SAFETY: it came from this allocator with this layout, and is freed once.
        unsafe { System.dealloc(room, ROOM) };
    }
    rooms.len().max(1)
}
