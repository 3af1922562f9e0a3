//! Recognises the plain forms of the commands that can take less time than building clap's
//! parser.
//!
//! Anything else, every error included, goes to clap.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::Command;
use crate::commands::table::{Hold, Solving, TableFlag};
use crate::commands::{judge, stones};

pub fn parse(args: &[OsString]) -> Option<Command> {
    let mut words = Vec::new();
    let mut table = None;
    let mut json = false;
    let mut args = args.iter().map(|arg| arg.to_str());
    let is_value = |word: &&str| !word.is_empty() && !word.starts_with('-');
    while let Some(arg) = args.next() {
        match arg? {
            "--json" if !json && words.first() == Some(&"stones") => json = true,
            "--table" if table.is_none() && words.contains(&"stones") => {
                table = Some(PathBuf::from(args.next()?.filter(is_value)?));
            }
            word => words.push(Some(word).filter(is_value)?),
        }
    }
    let has_table = table.is_some();
    let solving = Solving {
        table: TableFlag { table },
        ..Solving::default()
    };
    let judge = |file: &str, solving| {
        Command::Judge(judge::Command::Stones(judge::stones::Args {
            file: file.into(),
            solving,
            hold: Hold::default(),
        }))
    };
    let judge_mines = |file: &str| {
        let args = judge::mines::Args::plain(file.into());
        Command::Judge(judge::Command::Mines(args))
    };
    match words[..] {
        ["stones", n, m] => Some(Command::Stones(stones::Args {
            n: stones::First::Pile(n.parse().ok()?),
            m: Some(m.parse().ok()?),
            solving,
            json,
            ..stones::Args::default()
        })),
        ["judge", "stones"] => Some(judge("-", solving)),
        ["judge", "stones", file] => Some(judge(file, solving)),
        ["judge", "mines"] => Some(judge_mines("-")),
        ["judge", "mines", file] if !has_table => Some(judge_mines(file)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn describe(command: Command) -> String {
        match command {
            Command::Stones(args) => format!("{args:?}"),
            Command::Judge(judge::Command::Stones(args)) => format!("{args:?}"),
            Command::Judge(judge::Command::Mines(args)) => format!("{args:?}"),
            _ => "another command".into(),
        }
    }

    #[test]
    fn whatever_it_accepts_clap_reads_alike() {
        let words = [
            "stones", "mines", "judge", "3", "+5", "-1", "--json", "--table", "help", "-", "",
        ];
        let mut accepted = 0;
        for length in 0..=6 {
            for code in 0..words.len().pow(length) {
                let word = |place| words[code / words.len().pow(place) % words.len()].into();
                let args: Vec<OsString> = (0..length).map(word).collect();
                if let Some(quick) = parse(&args) {
                    let full = Command::try_parse_from(["lastmove".into()].iter().chain(&args));
                    assert_eq!(full.map(describe).ok(), Some(describe(quick)), "{args:?}");
                    accepted += 1;
                }
            }
        }
        assert!(accepted > 100);
    }
}
