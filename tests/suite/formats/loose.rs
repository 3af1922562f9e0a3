//! Loose grids that come close to another reading.

use lastmove::mines::{Board, Dealer, Format, ReadOptions};

use super::{read_all, read_with, shown};

#[track_caller]
fn assert_reads(options: &ReadOptions, cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for &(text, expected) in cases {
        let found = read_with(text, options).map(|boards| shown(&boards));
        // `-` asks for a refusal.
        if found.as_deref().unwrap_or("-") != expected {
            faults.push(format!("{text:?}: {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn boards_of_one_row_are_written_apart() {
    let boards = ["*....", "..*..", "....*"].map(|row| row.parse::<Board>().unwrap());
    let mut text = Vec::new();
    Format::Grid.write_all(&mut text, &boards).unwrap();
    assert_eq!(read_all(&text[..], None).unwrap().1, boards);
}

#[test]
fn a_rawvf_board_may_have_two_symbols_of_a_mine() {
    let cases = [
        ("Width: 3\nHeight: 1\nBoard:\n*2x\nEvents:\n", "*.*"),
        ("Width: 3\nHeight: 1\nBoard:\n010\nEvents:\n", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn lists_and_labels_are_told_from_cells() {
    let cases = [
        ("[['', ''], ['', 'x'], ['', '']]", "../.*/.."),
        ("int board[2][3] = {{0, 1, 0}, {0, 0, 0}};", ".*./..."),
        (
            r#"[["\u2b1c", "\ud83d\udca3"], ["\u2b1c", "\u2b1c"]]"#,
            ".*/..",
        ),
        ("0,1\n0.0,1.0\n1.0,0.0\n", ".*/*."),
        ("3 * . .\n2 . . .\n1 . . *\n", "*../.../..*"),
        ("{'0': [0, 1], '1': [0, 0]}", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn no_row_or_column_of_safe_cells_is_lost() {
    let cases = [
        (
            "[' ' ' ' ' ']\n[' ' '1' '1']\n[' ' '1' '*']\n",
            ".../.../..*",
        ),
        ("1|*  \n2|   \n3| * \n", "*../.../.*."),
        ("1|*\n2|  *\n3| *\n", "-"),
        ("  A B C D\n1 * 2 1  \n2 2 * 1  \n3 1 1 1  \n", "-"),
        (
            "[['0', '0', '0'], ['0', '1', '1'], ['0', '1', '10']]",
            ".../.../..*",
        ),
        ("0.\n0.\n", "../.."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
    assert_reads(
        &ReadOptions::new().mine("1"),
        &[("1\t1\t\n\t\t1\n", "**./..*")],
    );
    assert_reads(&ReadOptions::new().mine("b"), &[("ab\nbb\n", ".*/**")]);
}

#[test]
fn dashes_around_a_board_are_rules_if_it_reads_better() {
    let cases = [
        ("-  -  -\n*  2  1\n2  *  1\n-  -  -\n", "*../.*."),
        (
            "-----  -----\nFalse  True\nFalse  False\n-----  -----\n",
            ".*/..",
        ),
        ("- - -\n- * -\n- - -\n", ".../.*./..."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_named_grid_loses_its_labels_too() {
    let cases = [
        ("1 * . .\n2 . . .\n3 . . *\n", "*../.../..*"),
        ("0,1,2,3\n*,.,.,.\n.,.,.,*\n", "*.../...*"),
    ];
    assert_reads(&ReadOptions::new().format(Format::Grid), &cases);
}

#[test]
fn ones_prove_a_lone_mine_that_looks_like_a_blank() {
    let cases = [("...\n.11\n.1o\n", ".../.../..*"), ("111\n1.1\n111\n", "-")];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_bullet_or_a_margin_is_no_part_of_the_board() {
    let cases = [
        ("- . . *\n- . . .\n", "..*/..."),
        ("- 0 -1\n- 0 0\n", ".*/.."),
        ("- - *\n- - -\n", "..*/..."),
        (",,,,\n,1,*,2,1\n,1,1,2,*\n", "-"),
        (" ,1,*,\n ,1,1,\n", "-"),
        (",,,\n,,1,1\n,,1,*\n", "..../..../...*"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn labels_may_be_words_with_numbers() {
    let cases = [
        (",col_0,col_1,col_2\nrow_0,0,1,0\nrow_1,0,0,1\n", ".*./..*"),
        ("Row 1,,x\nRow 2,,\nRow 3,x,\n", ".*/../*."),
        ("Row 2 has a mine\n...\n*..\n", ".../*.."),
        ("Field 1,Field 2,Field 3,Field 4\n1,B,B,1\n", ".**."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn spaces_between_digits_are_no_mines() {
    let found = read_with("1 2 1\n[['1' '*']]", &ReadOptions::new());
    assert_eq!(shown(&found.unwrap()), ".*");
}

#[test]
fn in_a_named_grid_a_one_is_a_mine_only_if_it_is_named() {
    let text = "0 1 0\n0 0 0\n";
    let grid = ReadOptions::new().format(Format::Grid);
    assert_reads(&grid, &[(text, ".../..."), ("9 1 0\n1 1 0\n", "*../...")]);
    assert_reads(&grid.mine("1"), &[(text, ".*./...")]);
}

#[test]
fn a_row_with_a_remark_is_not_dropped_as_prose() {
    let cases = [
        (",x,\n,,x,checked\n", "-"),
        (",x,\n,,,checked\n", "-"),
        (",x,,\nx,,,checked\n", "-"),
        ("My board,,\n,x,\nx,,\n", ".*./*.."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_mine_beside_an_indent_shows_that_it_is_a_margin() {
    let cases = [
        ("\n  #21\n  2#1\n\n", "*../.*."),
        ("\n  12#\n  1#2\n\n", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_file_of_another_kind_is_named() {
    for (bytes, cause) in [
        (&b"PK\x03\x04\x14\0\0\0\x08\0"[..], "workbook"),
        (b"\x93NUMPY\x01\0v\0{'descr': '|b1'", "savetxt"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "PNG"),
        (b"<table>\n<tr><td>*</td></tr>\n</table>\n", "HTML"),
        (b"\x1b[31m*\x1b[0m1\n11\n", "colour codes"),
        (b"{0: [0, 1], 1: [0, 0]}", "rows or columns"),
    ] {
        let error = read_all(bytes, None).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn labels_and_rules_below_a_board_are_no_rows() {
    let cases = [
        ("..*..\n.....\n01234\n", "..*../....."),
        ("3 . . *\n2 . . .\n1 * . .\n  a b c\n", "..*/.../*.."),
        ("..*\n...\n\n---\n\n*..\n...\n", "..*/... *../..."),
        ("---\n\n-*-\n\n---\n\n---\n", ".../.*./.../..."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn flags_beside_covered_cells_are_a_position() {
    let cases = [("F1??\n11??\n", "-"), ("F1..\n11..\n", "*.../....")];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_row_of_dashes_in_a_table_is_no_rule() {
    let text = "| 0 | 1 | 2 |\n|---|---|---|\n| - | - | - |\n| 1 | 1 | 1 |\n| 1 | X | 1 |\n";
    assert_reads(&ReadOptions::new(), &[(text, ".../.../.*.")]);
}

#[test]
fn a_short_header_of_a_table_is_labels_only_if_the_board_reads_better() {
    let cases = [
        ("| * | 1 |\n|---|---|\n| 1 | 1 |\n", "*./.."),
        ("| * | 1 |\n|---|---|\n| 1 | 0 |\n", "-"),
        ("| 1 | 2 |\n|---|---|\n| * | 1 |\n", "*."),
        ("| 0 | 1 |\n|---|---|\n| . | * |\n", ".*"),
        ("| # | 1 | 2 |\n|---|---|---|\n| 1 | * | . |\n", "*."),
        ("|   | 0 | 1 |\n|---|---|---|\n| 0 | 0 | 1 |\n", ".*"),
        ("| 0 | 1 |\n|---|---|\n| 0 | 0 |\n", "-"),
        ("| 1 |\n|---|\n| * |\n| 1 |\n", "-"),
        ("| 1 |\n|---|\n| * |\n", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn the_rule_of_a_table_is_told_from_its_rows_at_any_width() {
    let cases = [
        ("| A |\n|---|\n| - |\n| # |\n", "./*"),
        ("| * | 1 |\n|-|-|\n| 1 | 1 |\n", "*./.."),
        ("| - | * |\n|-|-|\n| - | - |\n", ".*/.."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn digits_can_show_that_an_empty_header_is_no_row() {
    let cases = [
        ("| | | |\n|---|---|---|\n| * | 1 | |\n", "*.."),
        ("| | |\n|---|---|\n| 1 | 1 |\n| * | 1 |\n", "-"),
        ("| | |\n|---|---|\n| x | |\n", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn digits_show_that_a_first_column_is_bullets() {
    let cases = [
        ("* 1 1 0\n* * 1 0\n", ".../*.."),
        ("- * 1\n- 1 1\n", "*./.."),
        ("# * 1\n# 1 1\n", "*./.."),
        ("* 0 0 1\n* 0 0 0\n* 1 0 0\n", "..*/.../*.."),
        ("* 2 0\n* 2 0\n", "*../*.."),
        ("* . .\n* . *\n", "*../*.*"),
        ("* 0 1 *\n", "*..*"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_last_separator_ends_a_row_of_a_plain_grid() {
    let cases = [
        ("*,*,\n*,*,\n", "**/**"),
        ("*\t\n", "*"),
        ("1,1,1,\n1,*,1,\n1,1,1,\n", ".../.*./..."),
        ("x,,\n,x,\n", "*../.*."),
        ("-1,1,\n1,1,\n", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn an_indent_or_a_last_space_is_no_cell_of_a_plain_grid() {
    let cases = [
        ("* \n", "*"),
        ("** \n", "**"),
        ("  **\n", "**"),
        ("  *\n  *\n", "*/*"),
        ("\n  **\n  **\n", "**/**"),
        ("*1 \n11 \n", "*./.."),
        ("\n  1 *\n  1 1\n", ".*/.."),
        // The spaces of these are cells, or may be.
        ("   *\n", "...*"),
        (" ** \n", ".**."),
        ("*1  \n11  \n", "*.../...."),
        ("\n  **\n\n", "-"),
        ("* * \n", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn labels_at_the_right_are_no_column() {
    let cases = [
        (". . * 1\n. . . 2\n* . . 3\n", "..*/.../*.."),
        ("0,1,3\n0,0,2\n1,0,1\n", ".*/../*."),
        ("*1.0\n11.1\n...2\n", "*../.../..."),
        ("1 . * 1\n2 . . 2\n3 * . 3\n", ".*/../*."),
        ("0,1,2\n0,0,1\n1,0,0\n", "..*/*.."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_rule_of_single_dashes_is_no_row() {
    let cases = [
        ("|A|B|C|\n|-|-|-|\n|*|2|*|\n", "*.*"),
        ("|*|1|\n|-|-|\n|1|1|\n", "*./.."),
        ("|x||x|\n|-|-|-|\n|x||x|\n", "*.*/*.*"),
        ("| * | 1 |\n| - | - |\n| 1 | 1 |\n", "*./.."),
        ("|*|-|\n|-|-|\n|-|*|\n", "*./../.*"),
        ("|A|B|C|\n|-|-|-|\n|-|*|-|\n", "-"),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn a_line_of_spaces_parts_boards_with_separators() {
    let cases = [
        ("*,*\n*,*\n \n*,1\n1,1\n", "**/** *./.."),
        ("x,,\n,x,\n \n", "*../.*."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn an_empty_spoiler_is_one_safe_cell() {
    let cases = [
        ("||||||:bomb:||||||\n||||||||||||\n", ".*./..."),
        ("||||||💣||\n||💣||||||\n", ".*/*."),
        ("|||| ||x||\n||x|| ||||\n", ".*/*."),
        ("||1||||💣||||1||||||\n||1||||1||||1||||||\n", ".*../...."),
        ("|||💣|\n|💣|||\n", "..*/*.."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
}

#[test]
fn totals_beside_a_grid_are_no_cells() {
    let cases = [
        ("*,.,.,1\n.,*,*,2\n.,.,.,0\n", "-"),
        ("*,.,.,1\n.,*,*,2\n.,.,.,0\n1,1,1,3\n", "-"),
        ("*,0,0,1\n0,0,0,0\n0,0,0,0\n", "-"),
        ("2 . * *\n0 . . .\n1 . . *\n", "-"),
        ("*..\n.**\n...\n111\n", "-"),
        ("201\n...\n*..\n*.*\n", "-"),
        ("*,.,.,2\n.,*,*,2\n", "*.../.**."),
    ];
    assert_reads(&ReadOptions::new(), &cases);
    let grid = ReadOptions::new().format(Format::Grid);
    assert_reads(&grid, &[(cases[0].0, "*.../.**./....")]);
}

#[test]
fn digits_show_the_bullets_of_a_board_that_is_large_enough_to_stream() {
    let board = Dealer::new(400, 60, 4000, 1).unwrap().deal();
    let mut text = String::new();
    for row in 0..board.rows() {
        let cell = |col| {
            board
                .number(row, col)
                .map_or(" *".into(), |n| format!(" {n}"))
        };
        text += &format!("*{}\n", (0..board.cols()).map(cell).collect::<String>());
    }
    assert!(read_with(&text, &ReadOptions::new()).unwrap() == [board]);
}
