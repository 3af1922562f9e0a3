//! `lastmove graph --csv`

use crate::run::run;

const HEADER: &str = "index,graph,vertices,edges,grundy,winner,moves,component,error\n";

fn rows(out: String) -> String {
    out.strip_prefix(HEADER).unwrap().into()
}

#[test]
fn each_graph_has_its_own_line_beside_its_value() {
    assert_eq!(
        rows(run("graph --csv", ">>graph6<<Bw\r\n:Bc\n@\n").ok()),
        "1,Bw,3,3,0,second,,,\n2,:Bc,3,2,1,first,,,\n3,@,1,0,1,first,,,\n"
    );
    assert_eq!(rows(run("graph --csv --format nauty", "").ok()), "");
}

#[test]
fn lists_are_json_and_names_stay_text() {
    assert_eq!(
        rows(run("graph --csv --moves --format edges", "=a b\n").ok()),
        "1,,2,1,2,first,\"[[\"\"=a\"\",\"\"b\"\"]]\",,\n"
    );
}

#[test]
fn what_is_undecided_or_unreadable_has_a_row() {
    let out = rows(run("graph --csv --budget 0", "Bw\nDvc\nB\n").exits(2, &["line 3"]));
    let rows: Vec<_> = out.lines().collect();
    assert!(
        rows[1].starts_with("2,Dvc,5,7,,,,\"{\"\"vertices\"\":"),
        "{out}"
    );
    assert!(rows[1].contains("not decided"), "{out}");
    assert!(
        rows[2].starts_with("3,,,,,,,,") && rows[2].contains("line 3"),
        "{out}"
    );
}
