//! What the three firmware images share.

#![no_std]

use cortex_m_semihosting::debug;

/// Ends QEMU with status 0 or 1.
pub fn exit(success: bool) -> ! {
    loop {
        debug::exit(if success {
            debug::EXIT_SUCCESS
        } else {
            debug::EXIT_FAILURE
        });
    }
}

/// A failed allocation ends here too.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(false)
}
