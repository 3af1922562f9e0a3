//! Graphs as people hold them: each is read as it was meant, or refused.

use std::fs;
use std::io::{self, Read};

use fastrand::Rng;
use lastmove::graph::{Format, NamedGraph, Reader};
use lastmove::{InputError, InputErrorKind as Kind};

use crate::heap::peak;
use crate::run::{data, run};

/// The graphs of a text, with options from words such as `counted simple x.graph`.
fn read(words: &str, text: impl AsRef<[u8]>) -> Result<Vec<NamedGraph>, InputError> {
    let format = words.split(' ').find_map(|word| word.parse().ok());
    let file = words.split(' ').find(|word| word.contains('.'));
    let reader = Reader::new(text.as_ref(), format).simple(words.contains("simple"));
    reader.file_name(file.unwrap_or_default()).collect()
}

/// The number of vertices and the sorted edges, by name, as in `3: a-b b-c`.
fn shown(named: &NamedGraph) -> String {
    let name = |vertex: u32| match named.names.get(vertex as usize) {
        Some(name) => name.clone(),
        None => (vertex + named.first_number).to_string(),
    };
    let edges = named.graph.edges().iter().map(|&(a, b)| {
        let mut ends = [name(a), name(b)];
        ends.sort();
        format!(" {}", ends.join("-"))
    });
    let mut edges: Vec<_> = edges.collect();
    edges.sort();
    format!("{}:{}", named.graph.vertex_count(), edges.concat())
}

/// The graphs with ` / ` between them, or the refusal with the formats that it names.
fn outcome(words: &str, text: impl AsRef<[u8]>) -> Result<String, String> {
    match read(words, text) {
        Ok(graphs) => Ok(Vec::from_iter(graphs.iter().map(shown)).join(" / ")),
        Err(error) => Err(format!("{error} [{}]", error.formats().join(" "))),
    }
}

/// Each text gives its graphs, also as Windows saves it. No format's name makes it another.
#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for &(words, text, graphs) in cases {
        let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = from_windows.encode_utf16().flat_map(u16::to_le_bytes);
        let spellings = [text.into(), utf16.collect(), from_windows.into_bytes()];
        let mut found = Vec::from(spellings.map(|bytes: Vec<u8>| outcome(words, bytes)));
        if words.is_empty() {
            let named = Format::ALL
                .iter()
                .map(|format| outcome(format.name(), text));
            found.extend(named.filter(Result::is_ok));
        }
        let wrong = found.iter().find(|found| found.as_deref() != Ok(graphs));
        faults.extend(wrong.map(|found| format!("{words} {text:?}: {found:?}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Each text is refused for its cause, and is read in each format that the refusal names.
#[track_caller]
fn check_refused(cases: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for &(words, text, cause) in cases {
        let found = outcome(words, text);
        if !found.as_ref().is_err_and(|error| error.contains(cause)) {
            faults.push(format!("{words} {text:?}: {found:?}"));
        }
        for format in read(words, text).err().iter().flat_map(InputError::formats) {
            let named = outcome(&format!("{format} simple"), text);
            faults.extend(
                named
                    .err()
                    .map(|error| format!("{format} {text:?}: {error}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_sample_gets_the_answer_of_another_graph() {
    let answers = fs::read_to_string(data("graphs/answers.tsv")).unwrap();
    let files = fs::read_dir(data("graphs")).unwrap().count();
    assert_eq!(answers.lines().count(), files);
    for line in answers.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let [file, must, flags, vertices, edges, grundy] = fields[..] else {
            panic!("{line}");
        };
        let size = format!("{{\"vertices\":{vertices},\"edges\":{edges},");
        // The two large ones are for the search, which has its own tests.
        if vertices.len() > 2 {
            let ran = run(&format!("graph graphs/{file} --json --budget 0"), "");
            assert!(ran.out.starts_with(&size), "{ran:?}");
            continue;
        }
        let is_true = |out: &str| out.starts_with(&format!("{size}\"grundy\":{grundy},"));
        let ran = run(&format!("graph graphs/{file} --json"), "");
        if flags != "-" {
            let flagged = run(&format!("graph graphs/{file} --json {flags}"), "").ok();
            assert!(is_true(&flagged), "{file}: {flagged}");
        }
        let is_read = is_true(&ran.out) && ran.code == Some(0) && ran.err.is_empty();
        let is_refused = ran.code == Some(2) && ran.out.is_empty();
        let names_flags = flags == "-" || ran.err.contains(flags);
        let is_allowed = must == "either" && is_refused && names_flags;
        assert!(is_read || is_allowed, "{file}: {ran:?}");
    }
}

#[test]
fn contest_inputs() {
    check(&[
        ("counted", "4 2\n0 1\n1 2\n", "4: 0-1 1-2"),
        ("counted", "4 2\n1 4\n4 4\n", "4: 1-4 4-4"),
        ("counted", "4\n2\n1 2\n1 2\n", "4: 1-2 1-2"),
        ("counted", "4\n0 1\n", "4: 0-1"),
        ("counted", "5 0\n", "5:"),
        ("counted", "5", "5:"),
        ("counted", "0 0\n", "0:"),
        ("counted", "3,1\n1,3\n", "3: 1-3"),
        ("counted", "2\n3 1\n1 2\n2 1\n1 2\n", "3: 1-2 / 2: 1-2"),
        ("counted", "2\n3\n1 2\n2 3\n2\n1 2\n", "3: 1-2 2-3 / 2: 1-2"),
        ("counted", "3 1\n1 2\n2 1\n0 1\n0 0\n", "3: 1-2 / 2: 0-1"),
        ("counted simple", "3 2\n1 2\n2 1\n", "3: 1-2"),
        ("", "4 2\n1 2 100\n2 3 -7\n", "4: 1-2 2-3"),
        ("", "4 2\n1 2 3 4\n2 3 1 1\n", "4: 1-2 2-3"),
        ("", "3\n0 1 5\n1 2 9\n", "3: 0-1 1-2"),
        ("", "3\n1 2\n2 3\n", "3: 1-2 2-3"),
        (
            "",
            "\nGraph 1, order 1.\n1 0\n\n\nGraph 2, order 4.\n4 3\n1 2  1 3\n2 3\n",
            "1: / 4: 1-2 1-3 2-3",
        ),
        ("", "3 0\n\n3 2\n0 1  0 2\n", "3: / 3: 0-1 0-2"),
    ]);
    check_refused(&[
        (
            "counted",
            "3 2\n1 2\n",
            "line 1: this counts 2 edges, but there are 1",
        ),
        ("counted", "3 1\n1 2\n2 3\n", "line 3: the input goes on"),
        ("counted", "3 2\n0 1\n2 3\n", "line 3: the edge 2 3 leaves"),
        (
            "counted",
            "3 1\n1 x\n",
            "line 2: an end of the edge is \"x\"",
        ),
        ("counted", "3 1\n1\n", "line 2: the line ends before"),
        ("counted", "3 3 1\n1 2\n", "line 1: \"3 3 1\" is not"),
        (
            "counted",
            "3 2\n1 2 0\n1 2\n2 0\n",
            "line 3: this edge and the first",
        ),
        ("counted", "99999999999 0\n", "above the limit"),
        ("counted", "# nothing\n", "ends before"),
        ("", "3 3\n0 1 0\n1 0 1\n0 1 0\n", "its matrix"),
        ("", "4 2\n1 2 5\n2 3 7\n3 0\n", "a query"),
        ("", "3 2 7\n1 2 0.5\n2 3 1.5\n", "may be counts"),
    ]);
}

#[test]
fn marks_around_rows_make_no_new_vertices() {
    let triangle = [("1", "2"), ("2", "3"), ("1", "3")];
    let marks = [
        ("(", ")"),
        ("[", "],"),
        ("<", ">"),
        ("'", "'"),
        ("`", "`"),
        ("“", "”"),
        ("|", "|"),
        ("*", ""),
        ("", ";"),
        ("", "!"),
        ("edge(", ")."),
    ];
    for (before, after) in marks {
        for gap in [" ", ",", ", ", "\t"] {
            for header in [String::new(), format!("from{gap}to\n")] {
                let rows = triangle.map(|(a, b)| format!("{before}{a}{gap}{b}{after}\n"));
                let text = header + &rows.concat();
                let found = outcome("", &text);
                let is_right = found.as_deref() == Ok("3: 1-2 1-3 2-3");
                assert!(is_right || found.is_err(), "{text:?}: {found:?}");
            }
        }
    }
    check_refused(&[
        ("", "u,v\n(1, 2)\n(2, 3)\n", "delete the marks"),
        ("", "from,to\n1,2;\n2,3;\n3,1\n", "no plain name"),
        ("", "0,1\n1,2\n0,1\n", "as pandas does"),
    ]);
    check(&[
        ("", "a a'\nb b'\na b\n", "4: a-a' a-b b-b'"),
        ("", "from,to\nann,#oak\nbob,#oak\n", "3: #oak-ann #oak-bob"),
        ("", "from,to\nC,C++\nC++,D\n", "3: C++-D C-C++"),
        ("", "0,1\n1,2\n", "3: 0-1 1-2"),
    ]);
}

#[test]
fn sheets() {
    let path = "3: a-b b-c";
    check(&[
        ("", "a,b\nb,c\n", path),
        ("", "a, b\nb, c", path),
        ("", "a;b;1,5\nb;c;2,5\n", path),
        ("", "sep=|\nfrom|to\na|b\nb|c\n", path),
        (
            "",
            "\"source\",\"target\"\n\"a\",\"b\"\n\"b\",\"c\"\n",
            path,
        ),
        (
            "",
            "Id,Target,Source,Label\n0,a,b,\"x,\ny\"\n1,b,c,\n",
            path,
        ),
        ("", ",source,target\n0,a,b\n1,b,c\n", path),
        ("", "My graph,,\n,,\n,node_1,node_2\n,a,b\n,b,c\n,,\n", path),
        ("", "# source,target\na,b\n\nb,c\n", path),
        ("", "person,friend,years\na,b,3\nb,c,4\n", path),
        ("", "source\ttarget\na\tb\nb\tc\n", path),
        ("", "source target weight\na b 1\nb  c 2\n", path),
        ("csv", "a\tb\tred\nb\tc\tblue\n", path),
        ("", "from to\na b\nb c\n", path),
        ("", "a,b,{'weight': 8}\nb,c,{'weight': 6}\n", path),
        ("", "i\tj\n1\t2\n2\t3\n", "3: 1-2 2-3"),
        ("", "0,1,7\n1,2,7\n0,2,7\n", "3: 0-1 0-2 1-2"),
        ("", "a,A\nA,b\n", "3: A-a A-b"),
        ("csv", "oak,Oak\n", "2: Oak-oak"),
        ("", "u,v\n1,2\n", "2: 1-2"),
        ("", "source target\n1 2\n", "2: 1-2"),
        ("", "2\t1\t7\n2\t3\t1\n", "3: 1-2 2-3"),
        ("", "a,b\nc,d\ne,\n", "5: a-b c-d"),
        ("", "#a,#b\n#b,c\nc,d\n", "4: #a-#b #b-c c-d"),
        ("", "source,target\n", "0:"),
        ("", "source,target\nsource,a\n", "2: a-source"),
        ("", "old oak,elm\nelm,ash\n", "3: ash-elm elm-old oak"),
        ("", "old oak\telm\nelm\tash\n", "3: ash-elm elm-old oak"),
        ("", "\"Oak, old\",elm\nelm,ash\n", "3: Oak, old-elm ash-elm"),
    ]);
    check_refused(&[
        (
            "",
            "person,friend\nann,bob\nbob,cy\n",
            "line 1: \"person\" is in no other row",
        ),
        (
            "",
            "from,to\n1,2.0\n2,3.0\n",
            "line 2: \"2.0\" may be \"2\" spelled otherwise",
        ),
        ("", "from,to\noak,elm\nElm.,ash\n", "spelled otherwise"),
        (
            "",
            "1,2\n2,3\n3,1\n#3,4\n",
            "line 4: \"#3\" is a word among numbers",
        ),
        ("", "a,b # note\nb,c\nc,a\n", "no comments"),
        (
            "",
            "ann,bob,NA\ncy,dan,1\ndan,eve,2\n",
            "\"ann\" is in no other row",
        ),
        ("", "from,to,km\na,b,1\nTotal,,1\n", "a total"),
        (
            "",
            "1,2\n2,3\n3,NA\n4,5\n5,6\n",
            "line 3: \"NA\" is a word among numbers",
        ),
        (
            "",
            "Target,Type,Weight\noak,Undirected,1\n",
            "name them source",
        ),
        ("", "0,0,1\n1,0,2\n2,1,2\n", "[csv lists]"),
        ("", "a,b,c\nb,a\nc,a\n", "[lists]"),
        ("", "1,2,3\n2,1,3\n3,1,2\n", "[csv lists]"),
        ("", "1\t2 3\n2\t1\n3\t1\n", "[lists]"),
        ("", "[(0, 2), (0, 4)]\n", "no plain name"),
        ("", "(0, 0) (0, 1) {}\n", "no plain name"),
        ("", "1,2 2,3 3,4\n", "no plain name"),
        ("", ",a,b\na,0,1\nb,1,0\n", "lacks an end"),
        ("", "a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "without the labels"),
        (
            "",
            "\"from\",\"to\"\n\"1\",\"a\",\"b\"\n",
            "more cells than the header",
        ),
        ("", "old oak,elm\nold oak,ash\n", "[edges csv]"),
        (
            "",
            "from,to\n\n\na,b,\"x\nb,c\n",
            "line 4: a quote is not closed",
        ),
        (
            "",
            "from,to\na,b\nfrom,to\nc,d\n",
            "line 3: the header comes again",
        ),
        (
            "csv",
            "from,to\na,\u{1b}[0m\n",
            "line 2: '\\u{1b}' is a control",
        ),
    ]);
}

#[test]
fn dimacs_and_matrix_market() {
    let mtx =
        |kind: &str, rest: &str| format!("%%MatrixMarket matrix coordinate {kind}\n% x\n{rest}");
    let directed = mtx("pattern general", "3 3 3\n1 2\n2 1\n2 3\n");
    check(&[
        (
            "",
            "c x\nc\np edge 4 3\nn 1 5\ne 1 2\ne 2 1\ne 3 3\n",
            "4: 1-2 3-3",
        ),
        ("", "p sp 2 2\na 1 2 7\na 2 1 7\n", "2: 1-2"),
        ("", "p tw 2 2\n1 2\n2 1\n", "2: 1-2 1-2"),
        ("", "p ocr 1 1 1 1\n2\n1\n1 2\n", "2: 1-2"),
        (
            "",
            &mtx(
                "real symmetric",
                "%-----\n%my graph\n3 3 2\n2 1 Infinity\n3 2 nan\n",
            ),
            "3: 1-2 2-3",
        ),
        ("", "p td 3 1\nc x\n1 3\n", "3: 1-3"),
        ("", "p ocr 2 1 1\n1 3\n", "3: 1-3"),
        (
            "",
            "c Graph 1\np edge 2 1\ne 1 2\nc Graph 2\np edge 1 0\n",
            "2: 1-2 / 1:",
        ),
        (
            "",
            &mtx("pattern symmetric", "3 3 2\n2 1\n3 3\n"),
            "3: 1-2 3-3",
        ),
        (
            "",
            &mtx("real general", "3 3 3\n2 1 .5\n1 2 -1e3\n3 1 0.0\n"),
            "3: 1-2",
        ),
        (
            "",
            &mtx("integer general", "3 3 2\n1 2 4\n2 3 4\n"),
            "3: 1-2 2-3",
        ),
        (
            "",
            "%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n",
            "2: 1-2",
        ),
        ("simple", &directed, "3: 1-2 2-3"),
        ("mtx", "2 2 1\n1 2\n", "2: 1-2"),
    ]);
    check_refused(&[
        ("", "p edge 3 3\ne 1 2\n", "line 1: this counts 3 edges"),
        ("", "p edge 3 1\ne 0 2\n", "line 2: there is no vertex 0"),
        ("", "p cnf 3 1\n1 2 0\n", "no graph"),
        ("", "p dnf 3 1\n1 2 0\n", "no graph"),
        ("dimacs", "1 2\n", "starts with a line"),
        ("", &directed, "from \"2\" to \"3\" is not listed"),
        ("", &mtx("pattern general", "2 3 1\n1 3\n"), "2×3"),
        (
            "",
            &mtx("pattern symmetric", "2 2 2\n2 1\n"),
            "counts 2 entries",
        ),
        (
            "",
            "%%MatrixMarket matrix array real general\n1 1\n0\n",
            "not an array",
        ),
    ]);
}

#[test]
fn matrices_and_lists() {
    let path = "3: 0-1 1-2";
    check(&[
        ("", "0 1 0\n1 0 1\n0 1 0\n", path),
        ("", "3\n010\n101\n010\n", path),
        ("", "0,1,0\n1,0,1\n0,1,0\n", path),
        ("", "[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]\n", path),
        ("", "0.0e+00 1.0e+00 0\n1 0 1\n0 1 0\n", path),
        (
            "",
            "0\n\n0 1\n1 0\n\n1 0 0\n0 0 0\n0 0 0\n",
            "1: / 2: 0-1 / 3: 0-0",
        ),
        (
            "",
            "\nGraph 1, order 2.\n00\n00\n\nGraph 2, order 2.\n01\n10\n",
            "2: / 2: 0-1",
        ),
        (
            "",
            "\nGraph 1, order 1.\n\nGraph 2, order 3.\n 10\n  1\n",
            "1: / 3: 0-1 1-2",
        ),
        (
            "",
            "4\n 111\n  11\n   1\n    \n",
            "4: 0-1 0-2 0-3 1-2 1-3 2-3",
        ),
        ("", "# path\n010\n101\n010\n", path),
        ("matrix", "0 1\n1 0\n", "2: 0-1"),
        ("matrix simple", "0 2 0\n2 0 3\n0 3 0\n", path),
        ("matrix simple", "010\n001\n000\n", path),
        ("", "0: 1\n1: 0 2\n2: 1\n", path),
        ("", "0: [1]\n1: [0, 2]\n2: [1]\n", path),
        ("", "1: 2\n2: 1\n\n1:\n2:\n3:\n", "2: 1-2 / 3:"),
        (
            "",
            "\nGraph 1, order 3.\n  0 : 1;\n  1 : 0\n  2;\n  2 : 1;\n\nGraph 2, order 1.\n  0 : ;\n",
            "3: 0-1 1-2 / 1:",
        ),
        ("", "2\n  0 : 1;\n  1 : ;\n1\n  0 : 0;\n", "2: 0-1 / 1: 0-0"),
        (
            "lists",
            "#python\n# GMT\n# \na b c\nb c c\nc\nd\n",
            "4: a-b a-c b-c b-c",
        ),
        ("lists", "0 1\n1\n0 1 2\n1\n2\n", "2: 0-1 / 3: 0-1 0-2"),
        ("lists", "a,b,c\nb,a\nc,a\n", "3: a-b a-c"),
        ("simple", "a: b c\nb: a\nc:\n", "3: a-b a-c"),
    ]);
    check_refused(&[
        ("", "010\n001\n000\n", "from \"0\" to \"1\" is not listed"),
        ("", "0 1 0\n1 0 1\n", "more vertices"),
        ("", "0 1 0\n1 0\n0 1 0\n", "line 2: the row has 2 entries"),
        ("matrix", "0 2 0\n2 0 3\n0 3 0\n", "a weight, or a count"),
        (
            "",
            "a: b c\nb: a\nc:\n",
            "from \"a\" to \"c\" is not listed",
        ),
        (
            "",
            "Graph 1, order 3.\n 0 : 1;\n 1 : 0;\n",
            "counts 3 vertices",
        ),
        (
            "",
            "1: 2 3\n2: 1\n3: 1\nNumber of Edges: 2\n",
            "line 4: a list starts",
        ),
        (
            "",
            "a: b\nb: a\nc: a\n",
            "from \"c\" to \"a\" is not listed",
        ),
        ("", "0: (1,5) (2,3)\n", "no plain name"),
        ("lists", "1 2 7\n1 3 9\n", "line 2: this is a second list"),
    ]);
}

#[test]
fn edge_lists_with_more_than_edges() {
    let path = "3: 1-2 2-3";
    check(&[
        ("", "% a comment\n%\n%% two\n1 2 % one\n2 3\n", path),
        ("", "% sym positive\n% 2 3 3\n1 2 3 1000\n2\t3\t1\n", path),
        ("", "\n```text\n1 2\n2 3\n```\n\n", path),
        ("edges", "~~~\n1 2\n2 3\n~~~", path),
        ("", "1 2 0.5\n2 3 1\n", path),
        ("", "1\t2 -1\n2\t3 4\n", path),
        ("edges", "1 2 3\n2 3 1\n", path),
        ("", "a b 3\nb c 4\nd\n", "4: a-b b-c"),
        ("simple", "1 2\n2 1\n2 3\n3 2\n1 2\n", path),
        ("simple", ":A_\n", "2: 0-1"),
        ("", "```\nBw\nA_\n```\n", "3: 0-1 0-2 1-2 / 2: 0-1"),
    ]);
    check_refused(&[
        ("", "1 2 3\n2 3 1\n", "weights, or more vertices"),
        ("", "\u{1b}[1mc a comment\n", "control character"),
        ("edges", "0 1 2 4\n1 2 4\n", "numbers of columns"),
        ("", "```\n1 2\n2 x y\n```\n", "line 3"),
        ("", "See:\n```\na b\n```\n", "line 2"),
        ("", "My graph\nsource target\noak elm\n", "above the header"),
        ("", "Petersen\n1 2\n2 3\n", "a title"),
        ("", "Nodes: 3\n1 2\n2 3\n", "line 2"),
        ("", "My graph\t\n\t\noak\telm\n", "a title"),
        ("", "1 2\n%my comment\n2 3\n", "line 2: \"%my\" is a word"),
        ("", "a b\n%comment\n", "no plain name"),
        ("", "(1 3)\n(1 5)\n", "no plain name"),
        ("", "a→b\nc→d\n", "no plain name"),
        ("", "My graph\noak\telm\n", "a title"),
        ("", "1.2\n3.4\n", "a measure"),
        ("", "1-2\n", "no plain name"),
        ("", "4\n1-2\n3-4\n", "line 2"),
        ("", "graph TD\nA-->B\nB-->C\n", "no plain name"),
        ("", "My graph\na,b\nb,c\n", "a title"),
    ]);
}

#[test]
fn odd_names_are_still_names() {
    let plain = [
        "source target\ntarget sink\n",
        "from to\nto be\n",
        "hub 1\nhub 2\n1 2\n",
        "ann 1\nbob 1\nann 2\n",
        "node1 node2\nnode3 node4\n",
        "p q\nc d\ne f\n",
        "graph theory\ntheory practice\n",
        "0,0 0,1\n0,0 1,0\n0,1 1,1\n",
        "(0,0) (0,1)\n(0,1) hub\n",
        "%1 %2\n%2 x\n",
        "chr1:5 chr2:7\n",
        "a-b b-c\nb-c c-d\n",
        "🍎 🍐\n🍐 东京\n",
        "ann\nbob\n",
        "oak\nelm\nash\noak elm\nelm ash\n",
        "v_1\n",
        "1\n2\n3\n",
        "000 001\n001 011\n111\n",
        "001\n002\n003\n001 002\n002 003\n",
        "1 0\n2 0\n3 0\n",
        "1 2\n2 3\n3 4\n4 1\n",
        "3 2\n2 1\n",
        "0 1\n1 1\n",
        "# edges\n1 2\n2 3\n",
        "# triangle\n1 2\n2 3\n3 1\n# path\n4 5\n",
        "# 2 vertices, 2 edges\n1 1\n0 0\n",
    ];
    // These may be something else, until their format is named.
    let doubtful = [
        "a\tb # one, two\nb\tc\t{'weight': 2, 'x': 1}\n",
        "u v\na b\n",
        "a b\n1 2\n",
        "hub 1\n1 2\n2 3\n",
        "ann bob\ncy dan\n",
        "0,0 0,1\n0,1 1,1\n2,2\n",
        "{1,2} {3,4}\n{3,4} {}\n",
        "a b\nc-d\ne-f\n",
        "100\n101\n",
        "1.5 2.5\n2.5 *\n",
        "a a\nb b\na b\n",
        "a b\nb a\n",
        "4 2\n1 2\n2 3\n",
    ];
    for text in plain.into_iter().chain(doubtful) {
        let words = |line: &'static str| {
            let words = line.split_whitespace().take(2);
            Vec::from_iter(words.take_while(|word| *word != "#"))
        };
        let mut names: Vec<_> = text.lines().flat_map(words).collect();
        names.sort();
        names.dedup();
        let edges = text.lines().filter(|line| words(line).len() == 2).count();
        let graphs = read("edges", text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        let graph = &graphs[0].graph;
        let found = (graph.vertex_count() as usize, graph.edges().len());
        assert_eq!(found, (names.len(), edges), "{text:?}");
        match plain.contains(&text) {
            true => check(&[("", text, &shown(&graphs[0]))]),
            false => check_refused(&[("", text, "")]),
        }
    }
}

#[test]
fn two_readings_are_refused_with_the_formats_for_each() {
    let both = "[edges counted]";
    let counts = "may be counts, which do not fit";
    check_refused(&[
        (
            "",
            "4 2\n1 2\n2 3\n",
            "as counted, with 4 vertices and 2 edges [edges counted]",
        ),
        ("", "5 0\n", both),
        ("", "5\n1 2\n", both),
        ("", "2\n3 1\n1 2\n2 1\n1 2\n", "with 2 graphs"),
        ("", "3 2\n1 2\n2 3\n4 2\n1 2\n3 4\n0 0\n", "with 2 graphs"),
        ("", "3,1\n1,2\n", "[csv counted]"),
        (
            "",
            "a b\nc c\nb a\n",
            "every edge is listed in both directions",
        ),
        ("", "a,b\nb,a\n", "both directions"),
        ("x.in", "2 2\n1 2\n2 1\n", "both directions"),
        ("x.in", "1 2\n2 3\n3 1\n", "[edges]"),
        ("", "% sym positive\n1 2\n1 2\n", "more than once"),
        ("", "# Nodes: 9 Edges: 1\n1 2\n", "counts 9 vertices"),
        ("", "% sym unweighted\n% 1 9 9\n1 2\n", "counts 9 vertices"),
        ("", "p edge 3 2\ne 1 2\n", "each twice [dimacs]"),
        ("", "3 2\n1 2\n2 3\n1\n1 3\n", counts),
        ("", "4\n1 2\n2 3\n3 4\n2\n1 2\n1 3\n", counts),
        ("", "3\n1 2\n2 3\n0 0\n", counts),
        ("", "4 3\n1 2\n2 3\n3 4\n1 4\n", counts),
        ("", "4 3\n0110\n1 2\n2 3\n3 4\n", counts),
        ("", "5 100\n1 2\n2 3\n3 4\n4 5\n", counts),
        ("", "5 9\n1 2\n2 3\n3 4\n", counts),
        ("", "4 3 1\n1 2 9\n1 3 9\n3 4 9\n", counts),
        ("", "3 2\n2\n1 3\n2\n", counts),
        ("", "3 4\n1 2\n2 3\n3 4\n", counts),
        ("", "5\n1 2\n2 3\n3 4\n4 1\n1 3\n", "may count the edges"),
        ("", "# my graph\n3,2\n2,1\n0,1\n", "a row of CSV"),
        ("", "# oak\nelm 9\n# elm\nash 4\n", "LGL"),
        ("", "ab\nbc\n", "no edge"),
        ("", "0-1, 0-2\n", "no plain name"),
        ("", "from,to\n,a\n,b\n", "a column may be lost"),
        ("", "oak\nelm\noak\n", "a column may be lost"),
        ("", "# Nodes: 2 Edges: 2\n0,1\n1,2\n", "is no number"),
        (
            "",
            "from\tto\nkg\tkg\n0\t1\n",
            "line 2: \"kg\" is a word among numbers",
        ),
        ("", "from,to\nｏａｋ,elm\noak,ash\n", "spelled otherwise"),
        ("", "4 3\nA B\nB C\nC D\n", "line 2"),
        ("", "0,0\n1,1\n2,2\n0,1\n", "may list the vertices"),
        (
            "",
            "ann,x\nbob,y\ncy,z\n\nann,bob\n",
            "may list the vertices",
        ),
        ("", "1 Ann\n2 Bob\n#\n1 2\n", "a word among numbers"),
        ("edges", "a,b\nb,c\n", "is not edges"),
        ("edges", "Bw\nBg\n", "is not edges"),
    ]);
}

#[test]
fn an_ending_or_a_collection_settles_two_readings() {
    check(&[
        ("x.in", "4 2\n1 2\n2 3\n", "4: 1-2 2-3"),
        ("edges x.in", "4 2\n1 2\n2 3\n", "4: 1-2 2-3 2-4"),
        ("X.IN", "5 0\n", "5:"),
        ("x.in", "3\n0 1 0\n1 0 1\n0 1 0\n", "3: 0-1 1-2"),
        ("x.adjlist", "0 1 2\n1\n2\n", "3: 0-1 0-2"),
        (
            "",
            "# Nodes: 3 Edges: 4\n3\t2\n2\t3\n1\t2\n2\t1\n",
            "3: 1-2 2-3",
        ),
        (
            "",
            "# Directed graph\n# FromNodeId\tToNodeId\n1\t2\n2\t1\n2\t3\n",
            "3: 1-2 2-3",
        ),
        (
            "",
            "% asym unweighted\n% 3 3 3\n3 2\n2 3\n1 2\n",
            "3: 1-2 2-3",
        ),
        ("dimacs", "p edge 3 2\ne 1 2\n", "3: 1-2"),
        ("csv", "a,b\nb,a\n", "2: a-b a-b"),
    ]);
}

#[test]
fn names_are_kept_as_they_are_written() {
    check(&[
        (
            "",
            "from,to\n#1,%2\nsep=x,#1\n% y,# z\n",
            "5: # z-% y #1-%2 #1-sep=x",
        ),
        (
            "",
            "from,to\n\" a\",a\n\"\"\"a\"\"\", \"a \" \n",
            "4:  a-a \"a\"-a ",
        ),
        ("csv", "a,b,1;2\nb,c,1;3\n", "3: a-b b-c"),
        (
            "",
            "Ren\u{e9}e Omar\nOmar Tess\nTess Rene\u{301}e\n",
            "3: Omar-Renée Omar-Tess Renée-Tess",
        ),
        ("", "\u{1112}\u{1161}: b\nb: \u{d558}\n", "2: b-하"),
    ]);
}

#[test]
fn text_past_the_limit_is_refused() {
    let endless = b"a b\n#".chain(io::repeat(b'x'));
    let error = Reader::new(endless, None).next().unwrap().unwrap_err();
    assert_eq!((error.kind(), error.line()), (Kind::Range, Some(2)));
    assert!(error.to_string().contains("256 MiB"));
}

#[test]
fn other_formats_are_refused() {
    check_refused(&[
        (
            "",
            "// x\nstrict digraph \"my graph\"\n{\na -> b\n}\n",
            "DOT",
        ),
        ("", "graph {\na--b\n}\n", "DOT"),
        ("", "Creator \"igraph\"\nVersion 1\ngraph\n[\n]\n", "GML"),
        ("", "<?xml version='1.0'?>\n<graphml>\n", "GraphML"),
        ("", "<gexf version=\"1.2\">\n", "GEXF"),
        ("", "% x\n*Vertices 2\n*Edges\n1 2\n", "Pajek"),
        ("", "# a\nb\nc\n", "LGL"),
        ("", "# 0\n1 0.5\n# 1\n2 1.5\n", "a measure"),
        ("", "% x\n4 2\n2\n1 3\n2\n\n", "may be counts"),
        ("lists", "3 2\n2\n1 3\n2\n", "a second list"),
        ("x.graph", "4 4\n2 4\n1 3\n2 4\n1 3\n", "two readings"),
        (
            "x.graph",
            "3 2 1\n2 7\n1 7 3 9\n2 9\n",
            "numbers of columns",
        ),
        ("", "0 1\n1 {}\n1 0\n", "no plain name"),
        ("", "% bip unweighted\n1 1\n", "bipartite"),
        ("", "b'Bw\\n'\n", "Python"),
        ("X.GML", "a b\n", "GML"),
        ("x.avf", "a b\n", "board"),
        ("", "2 4\n*...\n....\n0 0\n", "board"),
        ("", "2 3\n1*1\n111\n", "1*1"),
        ("", "* .\n. .\n", "no plain name"),
        ("", "*,1,0\n1,1,0\n", "not 0 or 1"),
        ("", "#..\n#.#\n", "board"),
        ("", "2 4\n0119\n0011\n", "may be counts"),
        ("", "3x2x1\nHMH\nHHH\n", "no edge"),
        ("", "5 4\n3\n0 0\n4 1\n2 3\n", "may be counts"),
    ]);
    let gzip = read("edges", [0x1f, 0x8b, 8, 0, 0]).unwrap_err();
    assert!(gzip.kind() == Kind::Unsupported && gzip.to_string().contains("gzip"));
    check(&[
        ("x.graph", "1 2\n", "2: 1-2"),
        ("x.net", "1 2\n", "2: 1-2"),
        ("edges x.dot", "1 2\n", "2: 1-2"),
    ]);
}

#[test]
fn an_empty_stream_has_no_graphs_where_its_format_is_known() {
    check(&[
        ("nauty", "", ""),
        ("x.g6", "\n", ""),
        ("", ">>graph6<<", ""),
        ("", ">>sparse6<<\n:An\n", "2: 0-1"),
    ]);
    check_refused(&[
        ("", "\n", "empty"),
        ("", "```\n```\n", "empty"),
        ("counted", "", "empty"),
        ("dimacs", "c x\n", "any graph"),
    ]);
    assert_eq!(run("graph --format graph6", "").ok(), "");
}

#[test]
fn a_streamed_graph_keeps_its_code() {
    let graphs = read("", "# x\n>>graph6<<Bw # y\n:An\n").unwrap();
    assert_eq!([&graphs[0].code, &graphs[1].code], ["Bw", ":An"]);
    assert_eq!(read("", "a\n").unwrap()[0].code, "");
}

#[test]
fn declared_sizes_take_no_memory() {
    for (words, text) in [
        ("counted", "4294967295 1\n1 4294967295\n"),
        ("counted", "9 4000000000\n1 2\n"),
        ("counted", "4000000000\n2 1\n1 2\n"),
        ("", "p edge 4000000000 4000000000\ne 1 2\n"),
        ("mtx", "4000000000 4000000000 1\n1 2\n"),
        ("", "Graph 1, order 4000000000.\n010\n"),
        ("", "4000000000\n0 : 1;\n"),
    ] {
        let (_, heap) = peak(|| read(words, text));
        assert!(heap < 200 << 10, "{text:?}");
    }
}

/// A random simple graph in each format, written here from the formats' descriptions.
#[test]
fn random_graphs_come_back_from_every_format() {
    for mut rng in (0..200).map(Rng::with_seed) {
        let n = rng.usize(3..13);
        let pairs = (1..=n).flat_map(|b| (1..b).map(move |a| (a, b)));
        let edges: Vec<_> = pairs
            .filter(|&(a, b)| (a, b) == (1, n) || rng.u8(..3) == 0)
            .collect();
        let m = edges.len();
        let has = |a, b| edges.contains(&(a, b)) || edges.contains(&(b, a));
        let listed = |line: fn(usize, usize) -> String| {
            String::from_iter(edges.iter().map(|&(a, b)| line(a, b)))
        };
        let rows =
            |row: &dyn Fn(usize) -> String| String::from_iter((1..=n).map(|a| row(a) + "\n"));
        let neighbours =
            |a, from| String::from_iter((from..=n).filter(|&b| has(a, b)).map(|b| format!(" {b}")));
        let bits = |a, gap: &str| {
            Vec::from_iter((1..=n).map(|b| if has(a, b) { "1" } else { "0" })).join(gap)
        };
        let banner = "%%MatrixMarket matrix coordinate real general";
        for (words, first, text) in [
            (
                "counted",
                1,
                format!("{n} {m}\n{}", listed(|a, b| format!("{b} {a}\n"))),
            ),
            (
                "",
                0,
                format!(
                    "{n} {m}\n{}",
                    listed(|a, b| format!("{} {} 1\n", a - 1, b - 1))
                ),
            ),
            (
                "",
                1,
                format!("p edge {n} {m}\n{}", listed(|a, b| format!("e {a} {b}\n"))),
            ),
            (
                "",
                1,
                format!(
                    "{banner}\n{n} {n} {}\n{}",
                    2 * m,
                    listed(|a, b| format!("{a} {b} 2\n{b} {a} 2\n"))
                ),
            ),
            (
                "",
                1,
                format!(
                    "from,to\n{}{}",
                    listed(|a, b| format!("{a},{b}\n")),
                    rows(&|a| format!("{a},"))
                ),
            ),
            ("", 1, rows(&|a| format!("{a}:{}", neighbours(a, 1)))),
            ("lists", 1, rows(&|a| format!("{a}{}", neighbours(a, a)))),
            ("", 0, rows(&|a| bits(a, " "))),
            ("", 0, format!("{n}\n{}", rows(&|a| bits(a, "")))),
        ] {
            let mut expected = NamedGraph::default();
            let from_0 = edges.iter().map(|&(a, b)| (a as u32 - 1, b as u32 - 1));
            expected.graph = lastmove::graph::Graph::with_edges(n as u32, from_0).unwrap();
            expected.first_number = first;
            check(&[(words, &text, &shown(&expected))]);
        }
    }
}

#[test]
fn the_command_names_its_flags_and_keeps_the_numbers_of_the_file() {
    let path = "3 2\n1 2\n2 3\n";
    let out = run("graph", path).exits(2, &["line 1", "--format edges or --format counted"]);
    assert_eq!(out, "");
    run("graph", "a b\nb a\n").exits(2, &["--format edges or --simple"]);
    run("graph", "1 2 3\n").exits(2, &["--format edges or --format lists"]);

    let counted = run("graph --json --moves --format counted", path).ok();
    assert!(counted.ends_with("\"moves\":[[2]]}\n"), "{counted}");
    assert!(
        run("graph --format counted", path)
            .ok()
            .ends_with("delete vertex 2\n")
    );
    let help = run("graph --help", "").ok();
    assert!(
        Format::ALL
            .iter()
            .all(|format| help.contains(&format!("- {format}:")))
    );
}

#[test]
fn ids_arrows_and_rows_of_bits_are_never_vertices() {
    check_refused(&[
        (
            "",
            "edge,one,other\n1,1,2\n2,2,3\n3,1,3\n",
            "name them source",
        ),
        (
            "",
            "year,winner,loser\n2001,Ann,Bob\n2001,Bob,Cy\n",
            "name them source",
        ),
        ("", "Id,Label\n0,Ann\n1,Bob\n", "name them source"),
        ("", "0,1\nAnn,Bob\nBob,Cy\n", "a header"),
        ("", "3\nNYN\nYNY\nNYN\n", "line 2"),
        ("", "1111111111\n1111111101\n1111110111\n", "is square"),
        ("", "1 -> 2\n2 -> 3\n", "a mark beside its ends"),
        ("", "- 1 2\n- 2 3\n", "a mark beside its ends"),
        ("", "e 1 2\ne 2 3\n", "more vertices"),
    ]);
    check(&[
        ("", "u,v,w\n1,2,7\n2,3,7\n", "3: 1-2 2-3"),
        ("", "edge,u,v\n1,1,2\n2,2,3\n", "3: 1-2 2-3"),
    ]);
}

#[test]
fn a_whole_edge_or_a_numbered_header_is_no_vertex() {
    let (pair, header) = ("may be a whole edge", "may number the columns");
    check_refused(&[
        ("", "  (0, 1)\t1\n  (0, 2)\t1\n  (1, 2)\t1\n", pair),
        ("", "1,2\t5\n2,3\t6\n1,3\t7\n", pair),
        ("", "A-B 5\nB-C 6\nA-C 7\nA-C 8\n", pair),
        ("", "A-B,5\nB-C,6\nA-C,7\n", pair),
        ("", "A-B: 5\nB-C: 6\nA-C: 7\n", pair),
        ("", "A->B 1\nB->C 1\nA->C 1\n", pair),
        ("", "e1 A-B\ne2 B-C\ne3 A-C\n", pair),
        ("", "oak,elm 5\nelm,ash 6\n", pair),
        ("", "road,km\nA-B,5\nB-C,6\n", pair),
        ("", "0,1,2\n1,2,0.5\n2,3,0.5\n1,3,0.5\n", header),
        ("", "0\t1\t2\n1\t2\t0.5\n2\t3\t0.5\n", header),
    ]);
    check(&[
        ("", "from,to\na-b,5\nb-c,5\n", "3: 5-a-b 5-b-c"),
        ("", "jo-ann bob\njo-ann cy\n", "3: bob-jo-ann cy-jo-ann"),
        ("", "0,1\n1,2\n", "3: 0-1 1-2"),
    ]);
}

#[test]
fn where_no_format_helps_a_refusal_names_the_cause_and_no_format() {
    let (brackets, labels) = ("delete the brackets", "without the labels");
    for (text, cause) in [
        ("(1, 2)\n(2, 3)\n(1, 3)\n", brackets),
        ("[[1, 2], [2, 3]]", brackets),
        ("[('a', 'b'), ('b', 'c')]\n", brackets),
        ("[[1 2]\n [2 3]\n [1 3]]\n", brackets),
        ("# my graph\n1,2\n2,3\n", "delete the comment"),
        ("from,to\n1,2\n#more\n2,3\n", "delete the comment"),
        ("% bip unweighted\n1 1\n1 2\n2 2\n", "other names"),
        (
            ",1,2,3\n1,0.0,1.0,1.0\n2,1.0,0.0,0.0\n3,1.0,0.0,0.0\n",
            labels,
        ),
        ("0,1,2,3\n0,1,1,0\n1,0,0,0\n1,0,0,1\n0,0,1,0\n", labels),
        ("  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0\n", labels),
        ("Edges:\nA B\nB C\n", "line 1: \"Edges:\" may be a title"),
        ("3 2\nA B\nB C\n", "line 1: \"3 2\" is taken as counts"),
        ("| A | B |\n|---|---|\n| C | D |\n", "name the two ends"),
    ] {
        let error = outcome("", text).unwrap_err();
        assert!(
            error.contains(cause) && error.ends_with("[]"),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn markdown_tables() {
    let path = "3: a-b b-c";
    check(&[
        ("", "| from | to |\n|---|---|\n| a | b |\n| b | c |\n", path),
        ("", "from | to\n--- | ---\na | b\nb | c\n", path),
        (
            "",
            "|  | from | to |\n|--:|:--|:--|\n| 0 | a | b |\n| 1 | b | c |\n",
            path,
        ),
    ]);
}
