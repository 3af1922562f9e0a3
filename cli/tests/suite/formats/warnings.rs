//! Boards that are read, with a doubt.

use std::fs;

use lastmove::mines::{Format, ReadOptions, Reader};

use super::{read_with, shown};
use crate::oracle::random_board;
use crate::run::data;

/// Each board, and its warnings on one line.
fn read(text: &str, options: &ReadOptions) -> Vec<(String, String)> {
    let mut reader = Reader::with_options(text.as_bytes(), options).expect(text);
    let mut found = Vec::new();
    while let Some(board) = reader.read_board().expect(text) {
        let warnings: Vec<_> = reader.warnings().iter().map(|it| it.to_string()).collect();
        found.push((shown(&[board]), warnings.join("; ")));
    }
    assert_eq!(reader.warnings(), []);
    found
}

/// Each text gives its first board, with a warning that has the words, or with none for `""`.
#[track_caller]
fn assert_warns(options: &ReadOptions, cases: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for &(text, board, words) in cases {
        let (found, warning) = read(text, options).remove(0);
        if found != board || !warning.contains(words) || warning.is_empty() != words.is_empty() {
            faults.push(format!("{text:?}: {found} {warning}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_flag_that_no_digit_proves_is_doubted() {
    let cases = [
        ("5x1x1\nHH1FH\n", "...*.", "flag at (0, 3)"),
        ("5x1x1\nH01FH\n", "...*.", ""),
        ("3x2x3\nFF1\nF31\n", "**./*..", ""),
        ("5x1x1\nHH1?H\n", "...*.", ""),
    ];
    assert_warns(&ReadOptions::new(), &cases);
}

#[test]
fn a_link_that_is_cut_tells_how_many_cells_it_gives() {
    let whole = "?b=43&m=ggg";
    let boards = ["..../..../....", "*.../..../....", "*.../.*../...."];
    for (kept, board) in boards.into_iter().enumerate() {
        let text = format!("{whole}\n?b=43&m={}\n{whole}\n", &"ggg"[..kept]);
        let found = read(&text, &ReadOptions::new());
        let cause = format!(
            "line 2: the link may be cut: m= gives {} of the 12",
            5 * kept
        );
        assert_eq!(found[1].0, board);
        assert!(found[1].1.starts_with(&cause), "{found:?}");
        assert_eq!(found[0], ("*.../.*../..*.".into(), String::new()));
        assert_eq!(found[2], found[0]);
    }
}

#[test]
fn no_sample_has_a_warning() {
    let mut boards = 0;
    let folders = ["formats", "spellings", "hard"].map(|name| fs::read_dir(data(name)).unwrap());
    let files = folders.into_iter().flatten().map(|it| it.unwrap().path());
    for path in files.chain(["4x4.txt", "expert.txt", "boards.hdu"].map(data)) {
        let Ok(mut reader) = Reader::new(fs::File::open(&path).unwrap(), None) else {
            continue;
        };
        while let Ok(Some(_)) = reader.read_board() {
            assert_eq!(reader.warnings(), [], "{path:?}");
            boards += 1;
        }
    }
    assert!(boards > 300, "{boards}");
}

#[test]
fn digits_that_are_a_board_in_two_formats_name_the_other() {
    let column = ["."; 145].join("/");
    let cases = [
        (
            "01910000\n",
            &column[..],
            "format mbf, but it is another board as format grid",
        ),
        ("01010000\n", ".*.*....", "as format mbf"),
        ("1\n1\n0\n", "*/*/.", "as format kickstart"),
        ("1 1 0\n", "**.", "as format coords"),
        ("1 1\n0\n", ".", ""),
        ("1\n1\n1\n", "*/*/*", ""),
        ("2 2\n0 0\n0 0\n", "../..", ""),
        ("02020000\n", "../..", ""),
        ("1010\n0001\n0101\n", "*.*./...*/.*.*", ""),
    ];
    assert_warns(&ReadOptions::new(), &cases);
    let named = |format| ReadOptions::new().format(format);
    assert_warns(&named(Format::Grid), &[("01910000\n", "..*.....", "")]);
    assert_warns(&named(Format::KickStart), &[("1\n1\n0\n", ".", "")]);
    assert_warns(&ReadOptions::new().mine("1"), &[("1\n1\n0\n", "*/*/.", "")]);
}

#[test]
fn an_edge_that_may_be_no_part_of_the_board_is_doubted() {
    let doubted = [
        ("* . .\n* . *\n", "*../*.*", "bullet"),
        ("- - *\n- - -\n", "..*/...", "bullet"),
        ("# . #\n# . .\n", "*.*/*..", "bullet"),
        ("* 0 0 1\n* 0 0 0\n", "*.../*...", "bullet"),
        (",,\n,x,\n,,x\n", ".../.*./..*", "margin"),
        ("  *  \n   * \n", "..*../...*.", "margin"),
        ("####\n#..#\n####\n", "****/*..*/****", "border"),
        (".*\n..\n12\n", ".*/../..", "only the last row has digits"),
        (
            "||||||x||\n||x||||||\n",
            ".....*./.*.....",
            "empty spoilers",
        ),
        ("*,.,.,1\n.,*,*,2\n", "*.../.**.", "totals"),
        (".,*,1\n.,.,.\n", ".*./...", ""),
        ("* . .\n. . *\n", "*../..*", ""),
        ("* 2 0\n* 2 0\n", "*../*..", ""),
        (",x,\n,,x\n", ".*./..*", ""),
        ("|  *  |\n|   * |\n", "..*../...*.", ""),
    ];
    assert_warns(&ReadOptions::new(), &doubted);
    let settled = doubted.map(|(text, board, _)| (text, board, ""));
    assert_warns(&ReadOptions::new().format(Format::Grid), &settled);
    let totals = ("*.1\n**2\n..0\n", "*../**./...", "totals");
    assert_warns(&ReadOptions::new().mine("*"), &[totals]);
}

#[test]
fn the_edges_of_a_streamed_grid_are_doubted_too() {
    let detect = ReadOptions::new();
    let grid = ReadOptions::new().format(Format::Grid);
    let tall = |rows: &str| rows.repeat(5000);
    let wide = format!("{}*\n", ".".repeat(99));
    for (rows, footer) in [
        ("..*.\n....\n", "0123".into()),
        ("1*1\n111\n000\n", "123".into()),
        (&wide, "0123456789".repeat(10)),
    ] {
        let text = tall(rows) + &footer;
        let error = read_with(&text, &detect).unwrap_err();
        assert!(error.to_string().contains("column labels"), "{error}");
        let lines = text.lines().count();
        assert_eq!(error.line(), Some(lines as u64));
        assert_eq!(read_with(&text, &grid).unwrap()[0].rows(), lines);
    }
    for (text, words) in [
        (tall("*..1\n.**2\n...0\n"), "may be totals"),
        (tall("2.**\n0...\n"), "may be totals"),
        (tall("*..\n...\n") + "900\n", "only the last row"),
        (tall("*..\n...\n") + "\n* . .\n* . *\n", "bullet"),
        (tall("* . .\n* . *\n"), "bullet"),
    ] {
        let (_, warning) = read(&text, &detect).pop().unwrap();
        assert!(warning.contains(words), "{words}: {warning}");
        assert_eq!(read(&text, &grid).pop().unwrap().1, "");
    }
}

#[test]
fn ordinary_grids_have_no_warning() {
    let mut rng = fastrand::Rng::with_seed(70);
    for (is_solved, separator) in [(false, ""), (true, ""), (true, " "), (false, ",")] {
        let mut all = String::new();
        for _ in 0..1000 {
            let (rows, cols) = (rng.usize(3..10), rng.usize(3..10));
            let mut board = random_board(&mut rng, rows, cols, 20);
            board.set_mine(1, 1, true).unwrap();
            let cell = |row, col| match board.number(row, col) {
                None => "*".into(),
                Some(number) if is_solved => number.to_string(),
                Some(_) => ".".into(),
            };
            let line = |row| Vec::from_iter((0..cols).map(|col| cell(row, col))).join(separator);
            let text = Vec::from_iter((0..rows).map(line)).join("\n");
            assert_warns(&ReadOptions::new(), &[(&text, &shown(&[board]), "")]);
            all += &format!("{text}\n\n");
        }
        let streamed = read(&all, &ReadOptions::new());
        assert_eq!(streamed.iter().filter(|it| it.1.is_empty()).count(), 1000);
    }
}

#[test]
fn a_board_that_stray_lines_may_have_split_is_doubted() {
    for (text, words) in [
        ("110\n*10\n\n110\n011\n01*\n", "line 4: the digits fit one"),
        (",x,\nA title,,\n,,\nx,,\n", "line 2: the words may stand"),
        (
            "*,.\n# Exported today\n# by hand\n.,*\n",
            "line 3: the words may stand",
        ),
        ("Field one\n*.\nField two\n.*\n", ""),
        ("*.\nMines: 1\n\nField two\n.*\n", ""),
        ("*1\n11\n\n11\n1*\n", ""),
    ] {
        let found = read(text, &ReadOptions::new());
        let [_, (_, warning)] = &found[..] else {
            panic!("{text:?}: {found:?}");
        };
        assert!(warning.contains(words), "{text:?}: {warning}");
        assert_eq!(warning.is_empty(), words.is_empty(), "{text:?}: {warning}");
    }
}

#[test]
fn mineseekers_form_is_named_with_the_way_to_read_it() {
    let long: String = (0..5000)
        .map(|mine| format!("{} {}\n", mine % 100, mine / 100))
        .collect();
    for (text, size) in [
        (
            "5 4\n3\n0 0\n4 1\n2 3\n".into(),
            r#""rows":5,"cols":4,"mines":3,"#,
        ),
        (
            "3 1\r\n1\r\n2 0\r\n".into(),
            r#""rows":3,"cols":1,"mines":1,"#,
        ),
        ("3 3\n0\n".into(), r#""rows":3,"cols":3,"mines":0,"#),
        (
            format!("100 90\n5000\n{long}"),
            r#""rows":100,"cols":90,"mines":5000,"#,
        ),
    ] {
        crate::run::run("mines -", &text).exits(2, &["MineSeeker", "--format coords"]);
        assert!(
            crate::run::run("mines - --format coords --json", &text)
                .ok()
                .contains(size)
        );
    }
    for uva in ["1 1\n0\n", "1 3\n000\n0 0\n"] {
        assert!(
            crate::run::run("mines - --json", uva)
                .exits(0, &[])
                .contains(r#""mines":0,"#)
        );
    }
}
