//! `lastmove mines` on folders, and its `--csv`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{Ran, finish, lastmove, run};

const BOARD: &str = "*...\n....\n..*.\n....\n";
const HEADER: &str = "file,board,format,rows,cols,mines,openings,isolated,shared,islands,bbbv,\
                      grundy,winner,winning_clicks,component,error";

type Row = BTreeMap<String, String>;

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn run_in(folder: &TempDir, args: &str) -> Ran {
    finish(lastmove(args).current_dir(folder.path()), "")
}

fn rows(out: &str) -> Vec<Row> {
    assert_eq!(out.lines().next(), Some(HEADER));
    let mut reader = csv::Reader::from_reader(out.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

fn names(rows: &[Row]) -> Vec<&str> {
    let name = |file| Path::new(file).file_name().unwrap().to_str().unwrap();
    column(rows, "file").into_iter().map(name).collect()
}

#[test]
fn a_folder_is_walked_in_order_with_a_row_for_each_board_and_each_bad_file() {
    let folder = folder_of(&[
        ("d/z.txt", BOARD),
        ("d/m/b.txt", "*.\n..\n\n..*\n...\n\n*.\n.\n"),
        ("d/m/a.avf", "\u{1}\u{2}"),
        ("d/empty.txt", ""),
        ("d/a.TXT", BOARD),
    ]);
    let ran = run_in(&folder, "mines d missing --csv");
    let rows = rows(&ran.exits(1, &["a.avf", "empty.txt", "b.txt: line 8", "missing"]));
    let files = [
        "a.TXT",
        "empty.txt",
        "a.avf",
        "b.txt",
        "b.txt",
        "b.txt",
        "z.txt",
        "missing",
    ];
    assert_eq!(names(&rows), files);
    assert_eq!(
        column(&rows, "board"),
        ["1", "", "", "1", "2", "3", "1", ""]
    );
    assert_eq!(column(&rows, "bbbv"), ["5", "", "", "3", "2", "", "5", ""]);
    for row in &rows {
        assert_eq!(row["error"].is_empty(), !row["bbbv"].is_empty());
    }
    assert!(rows[5]["error"].starts_with("line 8: the row has a width of 1"));
}

#[test]
fn the_cells_are_the_fields_of_the_json() {
    let link = "https://llamasweeper.com/?b=1&m=gg000000000000000";
    let mut seen = Vec::new();
    for flags in ["", "--stats", "--winner-only", "--moves", "--budget 0"] {
        let args = format!("mines boards.hdu expert.txt {link} {flags}");
        let json = run(&format!("{args} --json"), "");
        let table = run(&format!("{args} --csv"), "");
        assert_eq!((table.code, &table.err), (json.code, &json.err));
        let rows = rows(&table.out);
        assert_eq!(rows.len(), json.out.lines().count());
        for (mut row, line) in rows.into_iter().zip(json.out.lines()) {
            let is_undecided = !row["component"].is_empty();
            assert_eq!(
                row.remove("error").unwrap().contains("not decided"),
                is_undecided
            );
            assert_ne!(row.remove("format").unwrap(), "");
            for (name, field) in serde_json::from_str::<BTreeMap<String, Value>>(line).unwrap() {
                let cell = row.remove(&name).unwrap();
                match field {
                    Value::Null => assert_eq!(cell, ""),
                    Value::String(text) => assert_eq!(cell, text),
                    _ => assert_eq!(cell, field.to_string()),
                }
                seen.push(name);
            }
            assert!(row.values().all(String::is_empty), "{row:?}");
        }
    }
    for rare in ["component", "winning_clicks"] {
        assert!(seen.contains(&rare.into()), "{rare}");
    }
}

#[test]
fn one_file_keeps_its_name() {
    let folder = folder_of(&[("d/only.txt", BOARD)]);
    for path in ["d", "d/only.txt"] {
        let table = run_in(&folder, &format!("mines {path} --csv")).ok();
        assert_eq!(names(&rows(&table)), ["only.txt"]);
        let line = run_in(&folder, &format!("mines {path} --json")).ok();
        assert!(line.ends_with("only.txt\",\"board\":1}\n"), "{line}");
    }
    assert_eq!(
        rows(&run("mines --csv", BOARD).ok())[0]["file"],
        "standard input"
    );
}

#[test]
fn the_files_of_a_folder_are_chosen_by_their_ending_or_signature() {
    let others = [
        ("README.md", "# Replays\n\nFrom the club.\n\n***\n"),
        ("LICENSE", "Do as you like."),
        ("plot.png", "\u{89}PNG\u{1}"),
        ("board.dat", BOARD),
        (".hidden.txt", BOARD),
        (".git/board.txt", BOARD),
    ];
    let boards = [
        ("a.txt", "*..\n"),
        ("b.IN", "1\n2 2 0\n"),
        ("c", "P1\n2 1\n0 1\n"),
    ];
    let folder = folder_of(&[&others[..], &boards].concat());
    let ran = run_in(&folder, "mines . --csv");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    assert_eq!(names(&rows(&ran.out)), ["a.txt", "b.IN", "c"]);
    assert_eq!(ran.err.lines().count(), others.len());
    for (name, _) in others {
        let name = name.split('/').next().unwrap();
        assert!(ran.err.contains(&format!("{name}: it ")), "{name}: {ran:?}");
    }
    let named = run_in(&folder, "mines board.dat --csv").ok();
    assert_eq!(rows(&named)[0]["bbbv"], "5");
}

#[test]
#[cfg(unix)]
fn a_folder_is_entered_once_however_many_links_lead_to_it() {
    let folder = folder_of(&[("14/a.txt", BOARD)]);
    for level in 0..14 {
        let inside = folder.path().join(level.to_string());
        fs::create_dir(&inside).unwrap();
        for link in ["left", "right"] {
            std::os::unix::fs::symlink(format!("../{}", level + 1), inside.join(link)).unwrap();
        }
    }
    for top in ["0", "."] {
        let out = run_in(&folder, &format!("mines {top} --csv")).exits(0, &["entered already"]);
        assert_eq!(names(&rows(&out)), ["a.txt"]);
    }
}

#[test]
fn a_folder_without_a_board_is_bad_input() {
    run_in(&folder_of(&[("a.md", "x")]), "mines .").exits(2, &["every file was passed over"]);
    let out = run_in(&folder_of(&[]), "mines . --csv").exits(2, &["holds no board"]);
    assert_eq!(rows(&out).len(), 1);
}

#[test]
fn the_table_is_not_read_into_itself() {
    let folder = folder_of(&[("a.txt", BOARD)]);
    let table = folder.path().join("table.csv");
    let mut command = lastmove("mines . --csv");
    command
        .current_dir(folder.path())
        .stdout(File::create(&table).unwrap());
    assert!(command.output().unwrap().status.success());
    assert_eq!(names(&rows(&fs::read_to_string(table).unwrap())), ["a.txt"]);
}

#[test]
#[cfg(unix)]
fn a_name_stays_text_in_a_spreadsheet_and_a_terminal() {
    let files = ["=1+1", "+1", "-1", "@SUM(A1)", "a,\"b\"", "c\u{1b}[2J\n"];
    let folder = folder_of(&files.map(|name| (name, BOARD)));
    let mut command = lastmove("mines --csv --");
    let out = finish(
        command
            .args(files)
            .arg("=missing")
            .current_dir(folder.path()),
        "",
    )
    .out;
    let rows = rows(&out);
    let shown = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "a,\"b\""];
    assert_eq!(column(&rows, "file")[..5], shown);
    assert_eq!(rows[6]["file"], "'=missing");
    assert!(rows[6]["error"].starts_with("No such file"));
    assert!(!out.contains('\u{1b}') && out.lines().count() == 8);
}

#[test]
#[cfg(unix)]
fn links_are_followed_but_not_in_circles_and_a_pipe_is_not_waited_for() {
    use std::os::unix::fs::symlink;

    let folder = folder_of(&[("d/a.txt", BOARD), ("elsewhere/b.txt", BOARD)]);
    let inside = folder.path().join("d");
    symlink("../elsewhere", inside.join("link")).unwrap();
    symlink(".", inside.join("loop")).unwrap();
    symlink("nothing", inside.join("lost.txt")).unwrap();
    symlink("nothing", inside.join(".#a.txt")).unwrap();
    let made = std::process::Command::new("mkfifo")
        .arg(inside.join("pipe.txt"))
        .status();
    assert!(made.unwrap().success());
    let words = [
        "passed over d/loop",
        "passed over d/pipe.txt",
        "d/lost.txt: No such file",
    ];
    let out = run_in(&folder, "mines d --csv").exits(1, &words);
    assert_eq!(names(&rows(&out)), ["a.txt", "b.txt", "lost.txt"]);
}
