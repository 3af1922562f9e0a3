//! The deletion game, through the library and the command.

use std::collections::BTreeSet;
use std::process::Command;

use lastmove::graph::{Graph, Move, Reader, Solver};
use lastmove::{Grundy, InputErrorKind as Kind};
use serde_json::{Value, json};

use crate::heap::peak;
use crate::oracle::{Direct, direct_value, summed_value};
use crate::run::{can_limit_memory, finish, run};

fn listed(moves: &Value) -> BTreeSet<Move> {
    let ends = |step: &Value| serde_json::from_value::<Vec<u32>>(step.clone()).unwrap();
    let step = |step: &Value| match ends(step)[..] {
        [vertex] => Move::Vertex(vertex),
        [a, b] => Move::Edge(a, b),
        _ => panic!("{step}"),
    };
    moves.as_array().unwrap().iter().map(step).collect()
}

#[test]
fn every_graph_of_up_to_six_vertices_matches_direct_search() {
    for vertices in 0..=6u32 {
        let pairs: Vec<_> = (0..vertices)
            .flat_map(|b| (0..b).map(move |a| (a, b)))
            .collect();
        let graph6 = |edges: u64| {
            let group = |at: usize| ((edges >> at) as u8).reverse_bits() >> 2;
            let groups = (0..pairs.len()).step_by(6).map(group);
            let characters = [vertices as u8]
                .into_iter()
                .chain(groups)
                .map(|group| group + 63);
            characters.chain([b'\n']).collect::<Vec<u8>>()
        };
        let input: Vec<u8> = (0..1 << pairs.len()).flat_map(graph6).collect();
        let output = run("graph --json --moves", input).ok();
        assert_eq!(output.lines().count(), 1 << pairs.len());
        let mut direct = Direct::new(vertices, pairs);
        for (line, edges) in output.lines().zip(0u64..) {
            let answer: Value = serde_json::from_str(line).unwrap();
            let position = edges << vertices | ((1 << vertices) - 1);
            assert_eq!(answer["grundy"], direct.value(position), "{edges:b}");
            assert_eq!(answer["edges"], edges.count_ones());
            assert_eq!(
                listed(&answer["moves"]),
                direct.winning(position),
                "{edges:b}"
            );
        }
    }
}

#[test]
fn loops_and_parallel_edges_match_direct_search() {
    let mut solver = Solver::new();
    for mut rng in (0..500).map(fastrand::Rng::with_seed) {
        let vertices = rng.u32(1..8);
        let edges: Vec<_> = (0..rng.usize(..10))
            .map(|_| (rng.u32(..vertices), rng.u32(..vertices)))
            .collect();
        let graph = Graph::with_edges(vertices, edges).unwrap();
        let mut direct = Direct::new(vertices, graph.edges().to_vec());
        let summed = summed_value(vertices, graph.edges(), 64);
        assert_eq!(summed, Some(direct_value(vertices, graph.edges())));
        let whole = (1 << (vertices as usize + graph.edges().len())) - 1;
        let value = Grundy(direct.value(whole));
        let winning = direct.winning(whole);
        assert_eq!(solver.grundy(&graph), Ok(value));
        assert_eq!(solver.winner(&graph), Ok(value.winner()));
        assert_eq!(
            solver
                .winning_moves(&graph)
                .unwrap()
                .collect::<BTreeSet<_>>(),
            winning
        );
        let one = solver.winning_move(&graph).unwrap();
        assert!(
            one.map_or(winning.is_empty(), |step| winning.contains(&step)),
            "{graph}"
        );
        let json = serde_json::to_string(&graph).unwrap();
        assert_eq!(serde_json::from_str::<Graph>(&json).unwrap(), graph);
    }
    assert!(serde_json::from_str::<Graph>(r#"{"vertices":1,"edges":[[0,1]]}"#).is_err());
}

fn read(text: &str) -> Result<Vec<Graph>, lastmove::InputError> {
    Reader::new(text.as_bytes(), None)
        .map(|named| Ok(named?.graph))
        .collect()
}

#[test]
fn each_format_gives_its_graph() {
    let graph =
        |vertices, edges: &[(u32, u32)]| Graph::with_edges(vertices, edges.to_vec()).unwrap();
    for (text, expected) in [
        // The two examples of nauty's own description of its formats.
        ("DQc", graph(5, &[(0, 2), (1, 3), (0, 4), (3, 4)])),
        (":Fa@x^\n", graph(7, &[(0, 1), (0, 2), (1, 2), (5, 6)])),
        (">>graph6<<A_\r\n", graph(2, &[(0, 1)])),
        (">>sparse6<<:A_", graph(2, &[(0, 1), (0, 1), (0, 1)])),
        ("?\n", graph(0, &[])),
        ("# 0 vertices, 0 edges\n", graph(0, &[])),
        ("a\nb\n", graph(2, &[])),
        (
            "A\nA B # an edge\n\nB\tB\nC_1\n",
            graph(3, &[(0, 1), (1, 1)]),
        ),
        ("7 9 {'weight': 2}\n7 9 {}\n", graph(2, &[(0, 1), (0, 1)])),
    ] {
        assert_eq!(read(text).unwrap(), [expected], "{text:?}");
    }
}

#[test]
fn bad_input_has_its_line_and_cause() {
    for (text, kind, line, cause) in [
        ("", Kind::Truncated, 1, "empty"),
        ("Bw\nD?\n", Kind::Mismatch, 2, "need a length of 2"),
        ("F?AZ\n", Kind::Mismatch, 1, "need a length of 4"),
        ("Bw\n\nB!\n", Kind::Syntax, 3, "'!'"),
        ("Bw\na b\n", Kind::Syntax, 2, "no spaces"),
        ("Bw\nBx\n", Kind::Syntax, 2, "after the last pair"),
        ("~~?~~~~~\n", Kind::Mismatch, 1, "1073741823 vertices"),
        (":~~~~~~~~\n", Kind::Range, 1, "too many"),
        (":~\n", Kind::Truncated, 1, "number of vertices"),
        (":B~~~\n", Kind::Mismatch, 1, "leaves the 3"),
        ("&DI?AO?\n", Kind::Unsupported, 1, "digraph6"),
        ("a b\nb c 5\n", Kind::Mismatch, 2, "numbers of columns"),
        ("a b\nb c:\n", Kind::Ambiguous, 2, "\"c:\" is no plain name"),
        ("*...\n....\n", Kind::Unsupported, 1, "Minesweeper board"),
        ("a b\n\x1b[0m\n", Kind::Syntax, 2, "not text"),
    ] {
        let (error, heap) = peak(|| read(text).unwrap_err());
        assert_eq!(
            (error.kind(), error.line()),
            (kind, Some(line)),
            "{text:?}: {error}"
        );
        assert!(
            error.to_string().contains(cause) && heap < 200 << 10,
            "{error}"
        );
    }
    let answered = run("graph --json", "Bw\nD?\nBw\n").exits(2, &["standard input: line 2"]);
    assert_eq!(
        answered,
        "{\"vertices\":3,\"edges\":3,\"grundy\":0,\"winner\":\"second\"}\n"
    );
}

#[test]
fn a_billion_declared_vertices_take_no_memory() {
    let (report, heap) =
        peak(|| Solver::new().report(&read(":~~?~~~~~").unwrap()[0], Some(Grundy(0))));
    assert_eq!(
        (report.vertices, report.grundy),
        ((1 << 30) - 1, Ok(Grundy(1)))
    );
    assert_eq!(
        report.moves().unwrap().unwrap().nth(5),
        Some(Move::Vertex(5))
    );
    assert!(heap < 200 << 10);
}

#[test]
fn the_command_keeps_names_and_says_when_it_gives_up() {
    let path = "ann bob\nbob \"c\"\n";
    let answer: Value = serde_json::from_str(&run("graph --json --moves", path).ok()).unwrap();
    assert_eq!(answer["moves"], json!([["bob"]]));
    assert!(
        run("graph", path)
            .ok()
            .ends_with("A winning move: delete vertex bob\n")
    );
    assert!(
        run("graph --format edges", "A\nB\n")
            .ok()
            .contains("2 vertices, 0 edges")
    );
    let looped = "a b\nb c\nc d\nd e\ne f\nf g\ng h\na a\nc c\nd d\n";
    let undecided = run("graph --json --budget 0", looped).exits(3, &["8 vertices and 7 edges"]);
    assert!(undecided.contains(r#""grundy":null,"winner":null,"component":{"vertices":8,"#));
}

#[test]
fn a_long_path_with_two_loops_follows_its_recurrence() {
    const LENGTH: usize = 200;
    let bare = |vertices: usize| if vertices == 0 { 0 } else { 2 - vertices % 2 };
    let mex = |seen: Vec<usize>| (0..).find(|value| !seen.contains(value)).unwrap();
    // The values of paths with a loop on one end, by their vertices.
    let mut one = vec![0];
    for n in 1..=LENGTH {
        let cuts = (1..n).map(|kept| one[kept] ^ bare(n - kept));
        let deletions = (0..n).map(|kept| one[kept] ^ bare(n - kept - 1));
        one.push(mex(cuts.chain(deletions).chain([bare(n)]).collect()));
    }
    let cuts = (1..LENGTH).map(|kept| one[kept] ^ one[LENGTH - kept]);
    let deletions = (0..LENGTH).map(|kept| one[kept] ^ one[LENGTH - kept - 1]);
    let both = mex(cuts.chain(deletions).chain([one[LENGTH]]).collect());

    let edges = (0..199).map(|a| (a, a + 1)).chain([(0, 0), (199, 199)]);
    let report = Solver::new().report(&Graph::with_edges(200, edges).unwrap(), Some(Grundy(0)));
    assert_eq!(report.grundy, Ok(Grundy(both as u32)));
    assert!(
        report
            .moves()
            .unwrap()
            .unwrap()
            .any(|step| step == Move::Edge(99, 100))
    );
}

#[test]
fn no_budget_is_offered_for_a_graph_that_none_reaches() {
    // The Johnson graph J(7,2): pairs of seven points, joined where they share one.
    let pairs = || (0..128u32).filter(|set| set.count_ones() == 2);
    let edges = pairs().flat_map(|a| pairs().map(move |b| (a, b)));
    let edges = edges.filter(|(a, b)| a < b && a & b != 0);
    let text: String = edges.map(|(a, b)| format!("v{a} v{b}\n")).collect();
    run("graph --format edges", text).exits(3, &["no --budget reaches"]);
}

#[test]
fn each_explained_component_has_the_value_of_its_own_graph() {
    for mut rng in (0..40).map(fastrand::Rng::with_seed) {
        let edges = (0..rng.usize(..9)).map(|_| (rng.u32(..12), rng.u32(..12)));
        let edges: Vec<_> = edges.collect();
        let lines = edges.iter().map(|(a, b)| format!("{} {}\n", a + 1, b + 1));
        let text = format!("p tw 12 {}\n{}", edges.len(), String::from_iter(lines));
        let answer: Value =
            serde_json::from_str(&run("graph --explain --json", &text).ok()).unwrap();
        let mut vertices = answer["isolated"].as_u64().unwrap() as usize;
        let (mut total, mut listed) = (vertices as u32 % 2, 0);
        for group in answer["groups"].as_array().unwrap() {
            let parts: Vec<Vec<u32>> = serde_json::from_value(group["graph"].clone()).unwrap();
            let (own, links): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.len() == 1);
            let place = |end| own.iter().position(|it| it[0] == end).unwrap() as u32;
            let links = Vec::from_iter(links.iter().map(|ends| (place(ends[0]), place(ends[1]))));
            let value = direct_value(own.len() as u32, &links);
            assert_eq!(group["grundy"], value, "{text}");
            (vertices, listed, total) = (vertices + own.len(), listed + links.len(), total ^ value);
        }
        assert_eq!((vertices, listed), (12, edges.len()));
        assert_eq!(answer["grundy"], total);
    }
}

#[test]
fn an_undecided_component_is_listed_beside_the_others() {
    let text = "a b\nb c\nc d\nd e\ne f\nf g\ng h\na a\nc c\nd d\nx y\nz\n";
    let out = run("graph --explain --budget 0", text).exits(3, &["not decided"]);
    let lines: Vec<_> = out.lines().skip(2).collect();
    assert_eq!(lines[0], "Vertices x y, with 1 edge: value 2");
    assert!(lines[1].starts_with("Vertices a b c d e f g h, with 10 edges: undecided"));
    assert_eq!(lines[2..], ["1 isolated vertex: value 1", "XOR: undecided"]);
}

#[test]
fn words_and_json_name_the_same_winner() {
    let mut without_value = 0;
    for mut rng in (0..12).map(fastrand::Rng::with_seed) {
        let mut text = String::new();
        for b in 1..16 {
            text += &format!("v{} v{b}\n", rng.u32(..b));
            text += &format!("v{b} v{b}\n").repeat(rng.usize(..2));
        }
        let json = |flags| {
            let out = run(&format!("graph --json {flags}"), &text).out;
            serde_json::from_str::<Value>(&out).unwrap()
        };
        let (answer, truth) = (json("--budget 1000"), json(""));
        let words = run("graph --budget 1000", &text).out;
        match answer["winner"].as_str() {
            Some(winner) => assert!(
                words.contains(&format!("The {winner} player")) && truth["winner"] == winner
            ),
            None => assert!(words.contains("Undecided")),
        }
        without_value += usize::from(answer["grundy"].is_null() && !answer["winner"].is_null());
        let only = json("--winner-only");
        assert_eq!(
            (only.get("grundy"), &only["winner"]),
            (None, &truth["winner"])
        );
    }
    assert!(without_value > 0);
}

#[test]
fn billions_of_moves_stream() {
    if !can_limit_memory() {
        return;
    }
    for (flags, start) in [
        ("", "Wins: delete vertex 9\n"),
        ("--json", "[[0],[1],"),
        ("--csv", "\"[[0],[1],"),
    ] {
        let script = format!("ulimit -v 200000; \"$0\" graph --moves {flags} | head -c 999");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_lastmove")]);
        assert!(finish(&mut command, ":~~B~~~~~\n").ok().contains(start));
    }
}

#[test]
fn a_name_cannot_reorder_the_terminal_and_keeps_its_value_in_json() {
    let name = "é\u{202e}x\u{2066}";
    for flags in [
        "",
        "--moves",
        "--explain",
        "--csv --moves",
        "--json --moves --explain",
    ] {
        let out = run(&format!("graph {flags}"), format!("a {name}\n{name} b\n")).ok();
        assert!(
            out.contains("202e") && !out.contains(['\u{202e}', '\u{2066}']),
            "{out}"
        );
        if flags.starts_with("--json") {
            assert_eq!(
                serde_json::from_str::<Value>(&out).unwrap()["moves"],
                json!([[name]])
            );
        }
    }
}
