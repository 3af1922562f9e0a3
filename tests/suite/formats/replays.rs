//! Binary replays, built here from the layouts in `docs/board-formats.md`.

use fastrand::Rng;
use lastmove::mines::{Board, Dealer, Format, Solver};

use super::{Dribble, read_all, written};

pub struct Built {
    pub format: Format,
    pub bytes: Vec<u8>,
    /// The bytes that a reader needs before it can answer.
    pub needed: usize,
}

fn bbbv(board: &Board) -> u16 {
    board.analyze(Solver::new().budget(0)).stats.bbbv() as u16
}

fn count(board: &Board) -> [u8; 2] {
    (board.mines().count() as u16).to_be_bytes()
}

fn events(format: Format, mut bytes: Vec<u8>) -> Built {
    let needed = bytes.len();
    bytes.extend([0, 1, 0, 0, 3, 200, 0, 90].repeat(40));
    Built {
        format,
        bytes,
        needed,
    }
}

fn sized_list(board: &Board, origin: u8) -> Vec<u8> {
    let mut bytes = vec![board.cols() as u8, board.rows() as u8];
    bytes.extend(count(board));
    for (row, col) in board.mines() {
        bytes.extend([col as u8 + origin, row as u8 + origin]);
    }
    bytes
}

fn avf(board: &Board) -> Built {
    let mut bytes = vec![52, 17, 15, 18, 11];
    let level = match (board.rows(), board.cols(), board.mines().count()) {
        (8, 8, 10) => 3,
        (16, 16, 40) => 4,
        (16, 30, 99) => 5,
        _ => 6,
    };
    bytes.push(level);
    if level == 6 {
        bytes.extend([board.cols() as u8 - 1, board.rows() as u8 - 1]);
        bytes.extend(count(board));
    }
    for (row, col) in board.mines() {
        bytes.extend([row as u8 + 1, col as u8 + 1]);
    }
    bytes.extend(b"\x07\x06\xd3\xd3[\x08?BC\x0b\x0c\x06\x05\x03\x07\x09\x01\x02\x03\x04");
    let summary = format!(
        "[{}|1.2.2020.10:00:00:0000|HS|B{}T9.50]",
        level - 3,
        bbbv(board)
    );
    bytes.extend([127, summary.len() as u8]);
    bytes.extend(summary.bytes());
    events(Format::Avf, bytes)
}

fn rmv(board: &Board, version: u8) -> Built {
    let short = |len: usize| (len as u16).to_be_bytes();
    let result = format!("\nNAME:a#3BV:{}#NF:0#\n", bbbv(board));
    let names = b"Viennasweeper\0\x01\x02\xff\xfe";
    let mines = [&[1, 2, 3, 4][..], &sized_list(board, 0)].concat();
    let mut bytes = vec![b'*', b'r', b'm', b'v', 0, version, 0, 0, 0, 0];
    bytes.extend(if version == 1 {
        short(result.len())
    } else {
        [0, 0]
    });
    for len in [13, 5, mines.len(), 2, 4] {
        bytes.extend(short(len));
    }
    if version == 2 {
        bytes.extend(short(0));
    }
    bytes.extend([0, 0, 0, 50, 0, 18]);
    if version == 1 {
        bytes.extend(result.bytes());
    }
    bytes.extend([&names[..], &mines, &[7; 2 + 4 + 50 + 18]].concat());
    Built {
        format: Format::Rmv,
        needed: bytes.len(),
        bytes,
    }
}

fn evf(board: &Board, version: u8, flags: u8) -> Built {
    let mut bytes = vec![version, flags];
    bytes.extend((version >= 3).then_some(0));
    bytes.extend([board.rows() as u8, board.cols() as u8]);
    bytes.extend(count(board));
    bytes.extend([20, 0, 5]);
    bytes.extend(bbbv(board).to_be_bytes());
    bytes.resize(if version < 4 { bytes.len() + 3 } else { 34 }, 0);
    let strings = [7, 7, 8, 8, if flags & 8 == 0 { 4 } else { 6 }][usize::from(version)];
    for index in 0..strings {
        bytes.extend([&b"name\0"[..], b"\0", b"\xe5\x85\x83\0"][index % 3]);
    }
    if version == 4 {
        bytes.extend([0, 3, 9, 0, 9]);
    }
    let mut bitmap = vec![0; (board.rows() * board.cols()).div_ceil(8)];
    for (row, col) in board.mines() {
        let cell = row * board.cols() + col;
        bitmap[cell / 8] |= 0x80 >> (cell % 8);
    }
    bytes.extend(bitmap);
    // In version 0 the board is known by the event after it.
    let needed = bytes.len() + usize::from(version == 0);
    bytes.extend([2, 0, 0, 7, 0, 8, 0, 8].repeat(40));
    bytes.push(255);
    Built {
        format: Format::Evf,
        bytes,
        needed,
    }
}

fn evfs(boards: &[Board]) -> Built {
    let mut bytes = vec![0, 0, 4];
    for (board, version) in boards.iter().zip([4, 3, 2]) {
        let replay = evf(board, version, 0xf0).bytes;
        bytes.extend(b"game.evf\0");
        bytes.extend((replay.len() as u32).to_be_bytes());
        bytes.extend(replay);
        bytes.extend([1, 2, 3, 4]);
    }
    Built {
        format: Format::Evfs,
        needed: bytes.len(),
        bytes,
    }
}

/// `year` is the last digit of the year in the header, or `None` for 0.97 without its header.
fn mvf(board: &Board, year: Option<char>) -> Built {
    let mut bytes = match year {
        Some(year) => format!("\x11Minesweeper Clone\x092004-200{year}").into_bytes(),
        None => Vec::new(),
    };
    match year {
        Some('6' | '7') => bytes.resize(84, 1),
        _ => {
            bytes.resize(if year.is_some() { 86 } else { 19 }, 0);
            bytes.extend(bbbv(board).to_be_bytes());
            bytes.extend([0; 9]);
        }
    }
    bytes.extend(sized_list(board, 1));
    events(Format::Mvf, bytes)
}

/// The board in every version of every format that can hold it.
pub fn replays(board: &Board) -> Vec<Built> {
    let mut all = vec![
        avf(board),
        rmv(board, 1),
        rmv(board, 2),
        evf(board, 4, 0xf8),
    ];
    all.push(evfs(std::slice::from_ref(board)));
    all.extend((0..=4).map(|version| evf(board, version, 0xf0)));
    all.extend([Some('5'), Some('6'), Some('7'), Some('8'), None].map(|year| mvf(board, year)));
    if matches!((board.cols(), board.rows()), (8, 8) | (16, 16) | (30, 16)) {
        let mut old = events(Format::Mvf, sized_list(board, 0));
        old.needed += 13;
        all.push(old);
    }
    all
}

fn dealt(rows: usize, cols: usize, mines: usize, seed: u64) -> Board {
    Dealer::new(rows, cols, mines, seed).unwrap().deal()
}

#[test]
fn every_version_is_found_and_read() {
    let sizes = [
        (8, 8, 10),
        (16, 16, 40),
        (16, 30, 99),
        (7, 31, 30),
        (1, 3, 1),
        (200, 255, 9000),
    ];
    for (seed, (rows, cols, mines)) in (0..).zip(sizes) {
        let board = dealt(rows, cols, mines, seed);
        for Built { format, bytes, .. } in replays(&board) {
            let expected = (format, vec![board.clone()]);
            let piped = Dribble(&bytes, Rng::with_seed(seed));
            assert_eq!(read_all(piped, None).unwrap(), expected);
            assert_eq!(read_all(&bytes[..], Some(format)).unwrap(), expected);
        }
    }
}

#[test]
fn an_eighth_string_under_version_0_does_not_shift_the_board() {
    // Only a board whose last byte is empty has as many mines when it is shifted.
    for seed in 0..300 {
        let board = Board::with_mines(4, 6, dealt(2, 6, 4, seed).mines()).unwrap();
        for device in [&b"\0"[..], b"a\0", b"0f3c\0"] {
            let Built {
                mut bytes, needed, ..
            } = evf(&board, 0, 0);
            let bitmap = needed - 4;
            bytes.splice(bitmap..bitmap, device.iter().copied());
            assert_eq!(
                read_all(&bytes[..], None).unwrap().1,
                std::slice::from_ref(&board)
            );
        }
    }
}

#[test]
fn sets_and_joined_rmv_files_give_every_board() {
    let boards = [dealt(8, 8, 10, 1), dealt(5, 9, 4, 2), dealt(16, 30, 99, 3)];
    assert_eq!(read_all(&evfs(&boards).bytes[..], None).unwrap().1, boards);
    let joined = [rmv(&boards[0], 1).bytes, rmv(&boards[1], 2).bytes].concat();
    assert_eq!(read_all(&joined[..], None).unwrap().1, boards[..2]);
}

#[test]
fn a_cut_replay_is_an_error_and_never_another_board() {
    let board = dealt(16, 16, 40, 4);
    let as_mbf = written(Format::Mbf, std::slice::from_ref(&board));
    for Built {
        format,
        bytes,
        needed,
    } in replays(&board)
    {
        // One byte can be a grid of one cell.
        for len in 2..bytes.len() {
            match read_all(&bytes[..len], None) {
                Ok((_, boards)) => {
                    assert!(
                        len >= needed || bytes[..len] == as_mbf,
                        "{format}, {len} bytes"
                    );
                    assert_eq!(boards, std::slice::from_ref(&board));
                }
                Err(error) => assert!(len < needed, "{format}, {len} bytes: {error}"),
            }
        }
    }
}

#[test]
fn damage_is_named() {
    let board = Board::with_mines(5, 9, [(0, 0), (2, 4)]).unwrap();
    for (built, at, byte, cause) in [
        (avf(&board), 10, 6, "mine 1 is off the board"),
        (avf(&board), 10, 2, "records a 3BV of"),
        (avf(&board), 34, 0, "no summary"),
        (evf(&board, 3, 0), 6, 3, "says 3 mines, but its board has 2"),
        (rmv(&board, 2), 55, 1, "do not fill their section"),
        (rmv(&board, 2), 5, 3, "RMV 3 is not read"),
        (mvf(&board, Some('7')), 88, 0, "off the board"),
    ] {
        let mut bytes = built.bytes;
        bytes[at] = byte;
        let error = read_all(&bytes[..], None).unwrap_err();
        assert!(error.to_string().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_damaged_mbf_file_is_no_old_mvf_replay() {
    let boards = [dealt(16, 30, 99, 5), dealt(16, 30, 99, 6)];
    let two = written(Format::Mbf, &boards);
    assert!(read_all(&two[..two.len() - 9], None).is_err());
    let mut fewer_mines = written(Format::Mbf, &boards[..1]);
    fewer_mines[3] = 35;
    assert!(read_all(&fewer_mines[..], None).is_err());
}
