use serde_json::{Value, json};

use crate::run::{finish, lastmove, run};

const FOUR: &str = r#"{"rows":4,"cols":4,"mines":2,"openings":2,"isolated":3,"shared":1,"islands":1,"bbbv":5,"grundy":0,"winner":"second"}"#;
const FOUR_GRID: &str = "*...\n....\n..*.\n....\n";

fn objects(lines: &str) -> Vec<Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn json_has_the_contracted_fields() {
    assert_eq!(run("mines --json", FOUR_GRID).ok().trim_end(), FOUR);
    assert_eq!(
        run("mines --json 4x4.txt", "").ok().trim_end(),
        FOUR.replace('}', r#","file":"4x4.txt","board":1}"#)
    );
    assert_eq!(
        run("mines --json --moves", FOUR_GRID).ok().trim_end(),
        FOUR.replace('}', r#","winning_clicks":[]}"#)
    );
    let after = &objects(&run("mines 4x4.txt --json --moves --click 3,3", "").ok())[0];
    assert_eq!(
        json!([after["bbbv"], after["grundy"], after["winner"]]),
        json!([5, 1, "first"])
    );
    assert!(
        after["winning_clicks"]
            .as_array()
            .unwrap()
            .contains(&json!([2, 3]))
    );
}

#[test]
fn the_sample_is_one_board_in_all_seven_formats() {
    let files = ["txt", "uva", "kickstart", "hdu", "mbf", "rawvf", "pbm"]
        .map(|ending| format!("formats/beginner.{ending}"));
    let answers = objects(&run(&format!("mines --json --moves {}", files.join(" ")), "").ok());
    assert_eq!(answers.len(), 7);
    for (mut answer, file) in answers.clone().into_iter().zip(files) {
        assert_eq!(
            std::mem::replace(&mut answer["file"], answers[0]["file"].clone()),
            file
        );
        assert_eq!(answer, answers[0]);
    }
    // The samples came from this seed, which must keep giving them.
    let dealt = run(
        "generate mines --rows 9 --cols 9 --mines 10 --seed 6 --format mbf",
        "",
    )
    .bytes;
    assert_eq!(
        dealt,
        std::fs::read(crate::run::data("formats/beginner.mbf")).unwrap()
    );
}

#[test]
fn bad_clicks_and_bad_files_are_explained_and_the_rest_is_answered() {
    run("mines 4x4.txt --click 0,0", "").exits(2, &["--click 0,0", "mine"]);
    run("mines 4x4.txt --click 0,3 --click 1,1", "").exits(2, &["--click 1,1", "revealed"]);
    run("mines 4x4.txt --click 4,0", "").exits(2, &["4×4", "off the board"]);
    run("mines 4x4.txt --click -1,0", "").exits(2, &["negative"]);
    run("mines", "020\n001\n").exits(2, &["no symbol of a mine", "--mine"]);
    run("mines", "4 4 2\n0 0\n2 4\n").exits(2, &["line 3", "read as format coords"]);
    run("mines --format uva", "0 0\n").exits(2, &["no board"]);
    run("mines stones-5000.v1.table", "").exits(2, &["stones table"]);
    run("mines --moves", "1\n200000 200000 0\n").exits(2, &["too large to hold", "67108864"]);
    let answered =
        run("mines --json - 4x4.txt", "*.\n\n\n..\n...\n").exits(2, &["standard input: line 5"]);
    assert_eq!(objects(&answered).len(), 2);
}

#[test]
fn judge_mines_is_exact_and_notes_broken_promises_once() {
    let input = "2\n4 4 2\n0 0\n2 2\n3 3 0\n";
    let exact = run("judge mines", input);
    assert_eq!(exact.err.lines().count(), 1);
    assert_eq!(
        exact.exits(0, &["1 of 2 cases"]),
        "Case #1: Fanglaoshi\nCase #2: Xiemao\n"
    );
    assert_eq!(
        run("judge mines --classic", input).exits(0, &["1 of 2 cases"]),
        "Case #1: Xiemao\nCase #2: Xiemao\n"
    );
    assert_eq!(
        run("judge mines", "2\n3 3 0\n3 3 1\n3 0\n").exits(2, &["line 4", "off the 3×3"]),
        "Case #1: Xiemao\n"
    );
    assert_eq!(
        run("judge mines", "1\n68719476736 1 1\n1 0\n").ok(),
        "Case #1: Xiemao\n"
    );
}

#[test]
fn an_undecided_board_keeps_its_statistics_and_later_boards_are_answered() {
    let input = format!(
        "2\n{}3 3 0\n",
        &run("generate mines --rows 200 --cols 200 --mines 4400", "").ok()[2..]
    );
    let words = ["component of", "--budget", "--classic"];
    assert_eq!(
        run("judge mines --budget 10", &input).exits(3, &words),
        "Case #1: Undecided\nCase #2: Xiemao\n"
    );
    let answers = objects(&run("mines --json --moves --budget 10", &input).exits(3, &words));
    let hard = &answers[0];
    assert_eq!(
        json!([
            hard["grundy"],
            hard["winner"],
            hard["winning_clicks"],
            hard["mines"]
        ]),
        json!([null, null, null, 4400])
    );
    assert!(hard["component"]["openings"].as_u64().unwrap() > 2 && answers[1]["winner"] == "first");
    assert!(
        run("mines --budget 10", &input)
            .exits(3, &words)
            .contains("3BV")
    );
}

#[test]
fn a_large_board_streams_to_the_same_verdict() {
    let grid = run(
        "generate mines --rows 1500 --cols 1000 --mines 300000 --format grid --seed 2",
        "",
    )
    .ok();
    let streamed = run("mines", &grid).ok();
    let held = run("mines --moves", &grid).ok();
    assert!(streamed.lines().take(3).eq(held.lines().take(3)));
    assert!(streamed.contains("streamed") && held.contains("winning clicks (row,column)"));
}

#[test]
fn generated_boards_keep_the_promise_or_are_refused() {
    let boards = run(
        "generate mines --rows 1000 --cols 1000 --mines 100000 --disjoint --format pbm",
        "",
    )
    .bytes;
    let stats = &objects(&run("mines --json", boards).ok())[0];
    assert_eq!(
        json!([stats["mines"], stats["shared"]]),
        json!([100_000, 0])
    );
    assert!(stats["openings"].as_u64().unwrap() > 2000);
    run("generate mines --rows 2 --cols 2 --mines 5", "").exits(2, &["do not fit"]);
    run(
        "generate mines --rows 2 --cols 3 --mines 1 --format kickstart",
        "",
    )
    .exits(2, &["square"]);
    run(
        "generate mines --rows 256 --cols 3 --mines 1 --format mbf",
        "",
    )
    .exits(2, &["255"]);
    run("generate mines --rows 4000000000 --cols 4000 --mines 1", "").exits(2, &["too large"]);
}

#[test]
fn pictures_mark_every_role_without_colour() {
    let shown = run("mines 4x4.txt --show --click 3,3", "").ok();
    assert!(
        shown.contains("2  B [.] * [o]\n3  B [.][o] _\n")
            && shown.contains('=')
            && !shown.contains('\x1b'),
        "{shown}"
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    finish(lastmove("mines 4x4.txt --click 3,3 --svg").arg(&path), "").ok();
    let svg = std::fs::read_to_string(&path).unwrap();
    // Each tile is also in the legend once.
    let tiles = ["mine", "blank", "shared", "isolated", "revealed"]
        .map(|name| svg.matches(&format!("\"#{name}\"")).count() - 1);
    assert_eq!(tiles, [2, 4, 1, 2, 1]);
    assert!(
        run("mines --show", "1\n5000 5000 0\n")
            .exits(2, &["too large to draw"])
            .contains("first player wins")
    );
    finish(lastmove("mines --svg").arg(&path), "1\n300 300 0\n").exits(2, &["too large to draw"]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), svg);
}

#[test]
fn a_picture_never_replaces_a_board_or_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    std::fs::write(&path, "*.\n").unwrap();
    for args in ["mines 4x4.txt --svg", "table plot -o"] {
        finish(lastmove(args).arg(&path), "").exits(2, &["not overwritten"]);
    }
    assert_eq!(std::fs::read(&path).unwrap(), b"*.\n");
}

#[test]
fn one_budget_decides_the_same_boards_in_every_output() {
    let boards = run(
        "generate mines --rows 100 --cols 100 --mines 1000 --count 300 --seed 206",
        "",
    )
    .ok();
    let undecided = |args: &str, mark| {
        let out = run(&format!("{args} --budget 3000"), &boards).out;
        let verdicts = out.lines().filter(|line| {
            ["Case", "{", "Undecided", "The first", "The second"]
                .iter()
                .any(|start| line.starts_with(start))
        });
        verdicts.map(|line| line.contains(mark)).collect::<Vec<_>>()
    };
    let judged = undecided("judge mines", "Undecided");
    assert!(judged.len() == 300 && judged.contains(&true) && judged.contains(&false));
    assert_eq!(undecided("mines", "Undecided"), judged);
    assert_eq!(
        undecided("mines --json --winner-only", "\"winner\":null"),
        judged
    );
    let valued = undecided("mines --json", "\"grundy\":null");
    assert_eq!(undecided("mines --json --moves", "\"grundy\":null"), valued);
    assert!(valued.contains(&true) && valued.contains(&false));
}

#[test]
fn stats_and_winner_only_leave_out_what_they_do_not_search() {
    let (stats, _) = FOUR.split_once(r#","grundy""#).unwrap();
    assert_eq!(
        run("mines --json --stats", FOUR_GRID).ok(),
        format!("{stats}}}\n")
    );
    assert_eq!(
        run("mines --json --winner-only", FOUR_GRID).ok(),
        format!("{stats},\"winner\":\"second\"}}\n")
    );
    let hard = run("generate mines --rows 1000 --cols 1000 --mines 100000", "").ok();
    assert_eq!(run("mines --stats", &hard).ok().lines().count(), 2);
    run("mines --json --budget 0", &hard).exits(3, &["--winner-only"]);
    run("mines 4x4.txt --stats --moves", "").exits(2, &["cannot be used with"]);
}

#[cfg(unix)]
#[test]
fn file_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("<script>&\"\x1b\n.txt");
    std::fs::write(&path, "*.\n").unwrap();
    let answers = objects(&finish(lastmove("mines --json 4x4.txt").arg(&path), "").ok());
    assert_eq!(answers[1]["file"], path.to_str().unwrap());
    let picture = folder.path().join("board.svg");
    assert!(
        !finish(lastmove("mines --svg").arg(&picture).arg(&path), "")
            .ok()
            .contains('\x1b')
    );
    let svg = std::fs::read_to_string(picture).unwrap();
    assert!(
        svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script") && !svg.contains('\x1b')
    );
}

#[test]
fn a_winner_is_named_where_the_value_is_out_of_reach() {
    let args = "mines hard/split-wins.pbm --budget 1000000";
    let text = run(args, "").ok();
    assert!(text.contains("first player wins (the Grundy value is out of reach)"));
    assert!(text.contains("A winning click"));
    let json = run(&format!("{args} --json"), "").exits(3, &["--winner-only"]);
    assert!(json.contains(r#""grundy":null,"winner":null,"component""#));
    let json = run(&format!("{args} --json --winner-only"), "").ok();
    assert!(json.contains(r#""winner":"first","file""#) && !json.contains("grundy"));
}
