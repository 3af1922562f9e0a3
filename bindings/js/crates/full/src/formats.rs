//! Reading and writing boards.

use lastmove::mines::{Format, ReadOptions, Reader};
use wasm_bindgen::prelude::*;

use crate::host::{Thrown, read_board, refused, unreadable};
use crate::packed::{self, pack, unpack};

/// The names, with a space between them.
#[wasm_bindgen]
pub fn format_names(writable: bool) -> String {
    let formats = if writable {
        Format::WRITABLE
    } else {
        Format::READABLE
    };
    let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
    names.join(" ")
}

#[wasm_bindgen]
pub fn read(bytes: &[u8], format: Option<String>, mine: Option<String>) -> Thrown<Vec<JsValue>> {
    let mut options = ReadOptions::new();
    options.mine = mine;
    if let Some(name) = format {
        options.format = Some(name.parse().map_err(unreadable)?);
    }
    let mut reader = Reader::with_options(bytes, &options).map_err(unreadable)?;
    let mut records = Vec::new();
    let mut values = 0;
    while let Some(board) = reader.read_board().map_err(unreadable)? {
        // A header of a few bytes can stand for a huge board.
        values += packed::len_of(board.rows(), board.cols()) as u64;
        packed::check_total(values)?;
        let format = reader.format().name();
        records.push(read_board(pack(&board), format, reader.inferred_mine()));
    }
    Ok(records)
}

/// The boards stand end to end.
#[wasm_bindgen]
pub fn write(mut packed: &[u32], format: &str) -> Thrown<Vec<u8>> {
    let format: Format = format.parse().map_err(unreadable)?;
    let mut boards = Vec::new();
    while !packed.is_empty() {
        let (first, rest) = packed.split_at(packed::len(packed));
        boards.push(unpack(first)?);
        packed = rest;
    }
    let mut file = Vec::new();
    format.write_all(&mut file, &boards).map_err(refused)?;
    Ok(file)
}
