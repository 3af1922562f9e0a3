//! What the firmware images share.

#![no_std]

pub mod ram;
pub mod serial;

use cortex_m_semihosting::debug;

unsafe extern "C" {
    fn DefaultHandler();
}

/// The board's 32 interrupts. Without this table, the runtime makes one for 240.
#[unsafe(link_section = ".vector_table.interrupts")]
#[unsafe(no_mangle)]
static __INTERRUPTS: [unsafe extern "C" fn(); 32] = [DefaultHandler; 32];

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
