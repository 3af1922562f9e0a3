//! Reads and writes boards for the tests.

use std::io::{self, Read};

use fastrand::Rng;
use lastmove::InputError;
use lastmove::mines::{Board, Format, ReadOptions, Reader};

pub fn read_all(
    source: impl Read,
    format: Option<Format>,
) -> Result<(Format, Vec<Board>), InputError> {
    let mut reader = Reader::new(source, format)?;
    let boards = reader.boards().collect::<Result<_, _>>()?;
    Ok((reader.format(), boards))
}

pub fn read_with(text: &str, options: &ReadOptions) -> Result<Vec<Board>, InputError> {
    let mut reader = Reader::with_options(text.as_bytes(), options)?;
    reader.boards().collect()
}

/// The boards as a file, cell by cell from the formats' descriptions. It shares no code with the
/// library's writers, so that a reader and a writer cannot be wrong together.
pub fn written(format: Format, boards: &[Board]) -> Vec<u8> {
    let cases = boards.iter().map(|board| written_case(format, board));
    let cases: Vec<Vec<u8>> = cases.collect();
    match format {
        Format::Grid if boards.iter().all(|board| board.rows() == 1) => cases.join(&b"\n\n"[..]),
        Format::Grid => cases.join(&b'\n'),
        Format::Uva => [cases.concat(), b"0 0\n".into()].concat(),
        Format::KickStart | Format::Hdu => {
            [format!("{}\n", boards.len()).into(), cases.concat()].concat()
        }
        _ => cases.concat(),
    }
}

fn written_case(format: Format, board: &Board) -> Vec<u8> {
    let (rows, cols) = (board.rows(), board.cols());
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let mines: Vec<_> = cells
        .filter(|&(row, col)| board.is_mine(row, col))
        .collect();
    let count = mines.len();
    let grid = |safe| {
        let mut lines = vec![[vec![safe; cols], vec![b'\n']].concat(); rows];
        mines.iter().for_each(|&(row, col)| lines[row][col] = b'*');
        lines.concat()
    };
    let (header, body) = match format {
        Format::Grid => (String::new(), grid(b'.')),
        Format::Uva => (format!("{rows} {cols}\n"), grid(b'.')),
        Format::KickStart => (format!("{rows}\n"), grid(b'.')),
        Format::Hdu => {
            let lines = mines.iter().map(|(row, col)| format!("{row} {col}\n"));
            (
                format!("{rows} {cols} {count}\n"),
                String::from_iter(lines).into(),
            )
        }
        Format::Mbf => {
            let pairs = mines.iter().flat_map(|&(row, col)| [col, row]);
            let numbers = [cols, rows, count / 256, count % 256]
                .into_iter()
                .chain(pairs);
            (String::new(), numbers.map(|number| number as u8).collect())
        }
        Format::RawVf => (
            format!("RawVF_Version: Rev5\nWidth: {cols}\nHeight: {rows}\nMines: {count}\nBoard:\n"),
            [grid(b'0'), b"Events:\n".into()].concat(),
        ),
        Format::Pbm => {
            let mut lines = vec![vec![0; cols.div_ceil(8)]; rows];
            mines
                .iter()
                .for_each(|&(row, col)| lines[row][col / 8] |= 0x80 >> (col % 8));
            (format!("P4\n{cols} {rows}\n"), lines.concat())
        }
        _ => panic!("format {format} has no writer here"),
    };
    [header.into(), body].concat()
}

/// A pipe that delivers a few bytes at a time.
pub struct Dribble<'a>(pub &'a [u8], pub Rng);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.u8(..20) == 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let len = self.1.usize(1..90).min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

/// Boards as text, with `/` between rows and a space between boards.
pub fn shown(boards: &[Board]) -> String {
    let texts: Vec<String> = boards
        .iter()
        .map(|board| board.to_string().replace('\n', "/"))
        .collect();
    texts.join(" ")
}
