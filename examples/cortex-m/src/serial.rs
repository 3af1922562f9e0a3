//! Text over the board's first serial port, without `core::fmt`, which takes kilobytes.

/// The registers of a CMSDK UART.
const DATA: *mut u32 = 0x4000_4000 as *mut u32;
const STATE: *mut u32 = 0x4000_4004 as *mut u32;
const CONTROL: *mut u32 = 0x4000_4008 as *mut u32;
const BAUD_DIVIDER: *mut u32 = 0x4000_4010 as *mut u32;
/// The bits of `STATE` for a byte that waits, and of `CONTROL` for a direction that is on.
const SENDING: u32 = 1;
const RECEIVING: u32 = 2;

/// Turns the port on, at 115,200 baud.
pub fn open() {
    // SAFETY: these are the registers of the port, which only this module uses.
    unsafe {
        BAUD_DIVIDER.write_volatile(25_000_000 / 115_200);
        CONTROL.write_volatile(SENDING | RECEIVING);
    }
}

fn is_set(bit: u32) -> bool {
    // SAFETY: as in `open`.
    unsafe { STATE.read_volatile() & bit != 0 }
}

#[inline(never)]
pub fn put(byte: u8) {
    while is_set(SENDING) {}
    // SAFETY: as in `open`.
    unsafe { DATA.write_volatile(byte.into()) }
}

fn get() -> u8 {
    while !is_set(RECEIVING) {}
    // SAFETY: as in `open`.
    unsafe { DATA.read_volatile() as u8 }
}

/// Prints `text` with each `%` replaced by the next of `numbers`.
#[inline(never)]
pub fn print(text: &str, numbers: &[u32]) {
    let mut numbers = numbers.iter();
    for byte in text.bytes() {
        match byte {
            b'%' => print_number(numbers.next().copied().unwrap_or(0)),
            b'\n' => b"\r\n".iter().copied().for_each(put),
            _ => put(byte),
        }
    }
}

fn print_number(number: u32) {
    let mut unit = 1_000_000_000;
    while unit > 0 {
        if number >= unit || unit == 1 {
            put(b'0' + (number / unit % 10) as u8);
        }
        unit /= 10;
    }
}

/// A line that was typed: perhaps a letter, and up to two numbers.
pub struct Line {
    pub letter: Option<u8>,
    pub numbers: [Option<u32>; 2],
}

/// Reads and echoes a line. It is `None` if it has any other form, such as `-1` or `1.5`.
#[inline(never)]
pub fn read_line() -> Option<Line> {
    let mut text = [0; 24];
    let mut len = 0usize;
    loop {
        match get() {
            // Of CR LF, the second ends an empty line, which is passed over.
            b'\r' | b'\n' if len == 0 => {}
            b'\r' | b'\n' => break,
            0x08 | 0x7f if len > 0 => {
                len -= 1;
                print("\x08 \x08", &[]);
            }
            0x08 | 0x7f => {}
            byte => {
                if let Some(slot) = text.get_mut(len) {
                    *slot = byte;
                }
                len = len.saturating_add(1);
                put(if byte == b' ' || byte.is_ascii_graphic() {
                    byte
                } else {
                    b'?'
                });
            }
        }
    }
    print("\n", &[]);
    parse(text.get(..len)?)
}

fn parse(text: &[u8]) -> Option<Line> {
    let mut line = Line {
        letter: None,
        numbers: [None; 2],
    };
    let mut numbers = 0;
    let mut is_in_number = false;
    for &byte in text {
        if byte.is_ascii_digit() {
            numbers += usize::from(!is_in_number);
            let number = line.numbers.get_mut(numbers - 1)?.get_or_insert(0);
            *number = number.checked_mul(10)?.checked_add((byte - b'0').into())?;
        } else if byte.is_ascii_alphabetic() && line.letter.is_none() && numbers == 0 {
            line.letter = Some(byte.to_ascii_lowercase());
        } else if byte != b' ' && byte != b',' {
            return None;
        }
        is_in_number = byte.is_ascii_digit();
    }
    Some(line)
}
