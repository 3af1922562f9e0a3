//! Answers that grow with the board: `--moves` and `--explain`.

use std::process::Command;

use serde_json::{Value, json};

use crate::oracle::summed_value;
use crate::run::{BINARY, can_limit_memory, finish, run};

#[test]
fn a_long_list_of_clicks_streams_in_every_style() {
    if !can_limit_memory() {
        return;
    }
    // Each list is longer than the memory that the command may have.
    for (style, end) in [
        ("--json", "[2299,2299]]}\n"),
        ("--csv", "[2299,2299]]\",,\n"),
        ("", " 2299,2299\n"),
    ] {
        let script = format!("ulimit -v 40000; exec \"$0\" mines --moves --threads 1 {style}");
        let mut command = Command::new("sh");
        let out = finish(command.args(["-c", &script, BINARY]), "1\n2300 2300 0\n").ok();
        assert!(out.len() > 45 << 20 && out.ends_with(end), "{style}");
    }
}

#[test]
fn a_streamed_list_keeps_its_place_among_the_others() {
    let input = "3\n1 1 0\n1 300 0\n1 2 0\n";
    let table = run("mines --csv --moves", input).ok();
    let mut rows = csv::Reader::from_reader(table.as_bytes());
    let lines = run("mines --json --moves", input).ok();
    let mut lengths = Vec::new();
    for (row, line) in rows.records().zip(lines.lines()) {
        let clicks = &serde_json::from_str::<Value>(line).unwrap()["winning_clicks"];
        assert_eq!(row.unwrap()[13], clicks.to_string());
        lengths.push(clicks.as_array().unwrap().len());
    }
    assert_eq!(lengths, [1, 300, 2]);
}

#[test]
fn each_group_has_the_value_of_its_own_graph() {
    let boards = run("generate mines --rows 7 --cols 8 --mines 9 --count 60", "").ok();
    let mut linked = 0;
    for line in run("mines --json --explain", boards).ok().lines() {
        let answer: Value = serde_json::from_str(line).unwrap();
        let mut sum = answer["isolated"].as_u64().unwrap() % 2;
        for group in answer["groups"].as_array().unwrap() {
            let graph: Vec<Vec<u32>> = serde_json::from_value(group["graph"].clone()).unwrap();
            let (vertices, edges): (Vec<_>, Vec<_>) = graph.iter().partition(|it| it.len() == 1);
            let place = |end: u32| vertices.iter().position(|it| it[0] == end).unwrap() as u32;
            let edges: Vec<_> = edges
                .iter()
                .map(|it| (place(it[0]), place(it[1])))
                .collect();
            assert_eq!(
                group["shared"],
                edges.iter().filter(|(a, b)| a != b).count()
            );
            assert_eq!(
                group["grundy"],
                summed_value(vertices.len() as u32, &edges, 22).unwrap()
            );
            sum ^= group["grundy"].as_u64().unwrap();
            linked += usize::from(vertices.len() > 1);
        }
        assert_eq!(answer["grundy"], sum);
    }
    assert!(linked > 10, "{linked}");
}

#[test]
fn an_undecided_group_is_listed_beside_the_others() {
    let board = run("generate mines --rows 200 --cols 200 --mines 4400", "").ok();
    let line = run("mines --json --explain --budget 10", &board).exits(3, &["--budget"]);
    let answer: Value = serde_json::from_str(&line).unwrap();
    let groups = answer["groups"].as_array().unwrap();
    let is_decided = |group: &Value| group["grundy"] != json!(null);
    assert!(is_decided(&groups[0]) && !groups.iter().all(is_decided));
    let words = run("mines --explain --budget 10", &board).exits(3, &["--budget"]);
    assert!(words.contains(": undecided, since") && words.ends_with("XOR: undecided\n"));
}

#[test]
fn an_explanation_is_of_the_position_after_the_clicks() {
    let words = run("mines 4x4.txt --explain --click 0,3", "").ok();
    let parts = "Opening 1: value 2\n3 isolated numbers: value 1\nXOR: 3\n";
    assert!(words.ends_with(parts), "{words}");
}

#[test]
fn an_explanation_adds_up_after_a_click() {
    let answer = run("mines 4x4.txt --explain --click 2,3 --json", "").ok();
    let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
    let counts = ["isolated", "isolated_left", "grundy"].map(|name| &answer[name]);
    assert_eq!(counts, [3, 2, 1]);
    assert_eq!(answer["groups"][0]["grundy"], 1);
}
