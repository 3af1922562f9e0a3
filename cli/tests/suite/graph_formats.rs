//! Graphs as people hold them: each is read as it was meant, or with a warning, or refused.

use std::fs;

use fastrand::Rng;
use lastmove::graph::{Format, NamedGraph, ReadOptions, Reader};
use lastmove::{InputError, InputErrorKind as Kind};
use serde_json::{Value, json};

use crate::heap::peak;
use crate::run::{data, run};

/// The graphs of a text, and all their warnings.
fn read(
    text: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> Result<(Vec<NamedGraph>, String), InputError> {
    let mut reader = Reader::with_options(text.as_ref(), options);
    let (mut graphs, mut warnings) = (Vec::new(), String::new());
    while let Some(graph) = reader.next() {
        graphs.push(graph?);
        warnings.extend(reader.warnings().iter().map(ToString::to_string));
    }
    Ok((graphs, warnings))
}

/// Options from words such as `counted simple x.graph`.
fn options(words: &str) -> ReadOptions {
    let with = |options: ReadOptions, word: &str| match word.parse::<Format>() {
        Ok(format) => options.format(format),
        Err(_) if word == "simple" => options.simple(true),
        Err(_) => options.file_name(word),
    };
    words.split_whitespace().fold(ReadOptions::new(), with)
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

/// The graphs with ` / ` between them, and their warnings.
#[track_caller]
fn graphs_of(words: &str, text: &str) -> (String, String) {
    match read(text, &options(words)) {
        Ok((graphs, warnings)) => (
            Vec::from_iter(graphs.iter().map(shown)).join(" / "),
            warnings,
        ),
        Err(error) => panic!("{words} {text:?}: {error}"),
    }
}

#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    for &(words, text, graphs) in cases {
        let expected = (graphs.to_owned(), String::new());
        assert_eq!(graphs_of(words, text), expected, "{words} {text:?}");
        let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(
            graphs_of(words, &from_windows),
            expected,
            "{words} {from_windows:?}"
        );
        let utf16: Vec<u8> = from_windows
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(
            read(utf16, &options(words)).unwrap(),
            read(text, &options(words)).unwrap()
        );
    }
}

#[track_caller]
fn check_refused(cases: &[(&str, &str, &str)]) {
    for &(words, text, cause) in cases {
        match read(text, &options(words)) {
            Err(error) => assert!(
                error.to_string().contains(cause),
                "{words} {text:?}: {error}"
            ),
            Ok(read) => panic!("{words} {text:?}: {read:?}"),
        }
    }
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
        let is_warned = ran.code == Some(0) && ran.err.contains(flags) && ran.out.contains(flags);
        let is_allowed = must == "either" && (is_refused || (flags != "-" && is_warned));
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
        ("", "3 3\n0 1 0\n1 0 1\n0 1 0\n", "an adjacency matrix"),
        ("", "4 2\n1 2 5\n2 3 7\n3 0\n", "third word"),
        ("", "3 2 7\n1 2 0.5\n2 3 1.5\n", "or counts"),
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
        ("", "a\tb\tred\nb\tc\tblue\n", path),
        ("csv", "from to\na b\nb c\n", path),
        ("", "a,b,{'weight': 8}\nb,c,{'weight': 6}\n", path),
        ("", "i\tj\n1\t2\n2\t3\n", "3: 1-2 2-3"),
        ("", "0,1,7\n1,2,7\n2,0,7\n", "3: 0-1 0-2 1-2"),
        ("", "a,A\nA,b\n", "3: A-a A-b"),
        ("csv", "oak,Oak\n", "2: Oak-oak"),
        ("", "u,v\n1,2\n", "2: 1-2"),
        ("", "source target\n1 2\n", "2: 1-2"),
        ("", "1\t2\t7\n2\t3\t1\n", "3: 1-2 2-3"),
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
            "line 3: \"2\" may be a vertex, or another spelling",
        ),
        (
            "",
            "from,to\noak,elm\nElm.,ash\n",
            "another spelling of \"elm\"",
        ),
        (
            "",
            "1,2\n2,3\n3,1\n#3,4\n",
            "line 4: \"#3\" may be a vertex, or a comment",
        ),
        (
            "",
            "a,b # note\nb,c\nc,a\n",
            "may be a vertex, or end in a comment",
        ),
        (
            "",
            "ann,bob,NA\ncy,dan,1\ndan,eve,2\n",
            "\"ann\" is in no other row",
        ),
        ("", "from,to,km\na,b,1\nTotal,,1\n", "totals"),
        (
            "",
            "1,2\n2,3\n3,NA\n4,5\n5,6\n",
            "line 3: \"NA\" may be a vertex, or a missing",
        ),
        ("", "from,to\n,a\n,b\n", "no row has both ends"),
        (
            "",
            "Target,Type,Weight\noak,Undirected,1\n",
            "holds no vertices",
        ),
        ("", "0,0,1\n1,0,2\n2,1,2\n", "an index"),
        ("", "a,b,c\nb,a\nc,a\n", "more neighbours"),
        ("", "1,2,3\n2,1,3\n3,1,2\n", "more neighbours"),
        ("", "1\t2 3\n2\t1\n3\t1\n", "would be one name"),
        ("", "[(0, 2), (0, 4)]\n", "would be one name"),
        ("", "(0, 0) (0, 1) {}\n", "would be one name"),
        ("", "1,2 2,3 3,4\n", "would be one name"),
        ("", ",a,b\na,0,1\nb,1,0\n", "labels"),
        ("", "a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "labels"),
        ("", "\"from\",\"to\"\n\"1\",\"a\",\"b\"\n", "label"),
        (
            "",
            "old oak,elm\nold oak,ash\n",
            "by the space, or by the comma",
        ),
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
        ("dimacs", "1 2\n", "starts with a line"),
        ("", &directed, "from 2 to 3 is not listed"),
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
    assert!(
        graphs_of("", "p edge 3 2\ne 1 2\n")
            .1
            .contains("each twice")
    );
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
        ("", "# path\n010\n101\n010\n", path),
        ("matrix", "0 1\n1 0\n", "2: 0-1"),
        ("simple", "0 2 0\n2 0 3\n0 3 0\n", path),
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
        ("", "010\n001\n000\n", "from 0 to 1 is not listed"),
        ("", "0 1 0\n1 0 1\n", "has 2 rows of 3"),
        ("", "0 1 0\n1 0\n0 1 0\n", "line 2: the row has 2 entries"),
        ("", "0 2 0\n2 0 3\n0 3 0\n", "a weight, or a count"),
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
        ("", "1 2 3\n2 3 1\n", "a weight, or another neighbour"),
        ("", "\u{1b}[1mc a comment\n", "control character"),
        ("edges", "0 1 2 4\n1 2 4\n", "third word"),
        ("", "```\n1 2\n2 x y\n```\n", "line 3"),
        ("", "See:\n```\na b\n```\n", "fence"),
        ("", "from to\noak elm\n", "an edge, or a header"),
        ("", "My graph\nsource target\noak elm\n", "line 2"),
        ("", "Petersen\n1 2\n2 3\n", "a title"),
        ("", "Nodes: 3\n1 2\n2 3\n", "a title"),
        ("", "My graph\t\n\t\noak\telm\n", "a title"),
        (
            "",
            "1 2\n%my comment\n2 3\n",
            "line 2: \"%my\" may be a vertex",
        ),
        ("", "a b\n%comment\n", "or a comment"),
        ("", "(1 3)\n(1 5)\n", "would be a name"),
        ("", "a→b\nc→d\n", "would be one vertex"),
        ("", "My graph\noak\telm\n", "a title"),
        ("", "1.2\n3.4\n", "would be one vertex"),
        ("", "1-2\n", "would be one vertex"),
        ("", "4\n1-2\n3-4\n", "would be one vertex"),
        ("", "graph TD\nA-->B\nB-->C\n", "would be one vertex"),
        ("", "My graph\na,b\nb,c\n", "would be one vertex"),
    ]);
}

#[test]
fn odd_names_are_still_names() {
    for text in [
        "source target\ntarget sink\n",
        "from to\nto be\n",
        "u v\na b\n",
        "a b\n1 2\n",
        "hub 1\n1 2\n2 3\n",
        "node1 node2\nnode3 node4\n",
        "p q\nc d\ne f\n",
        "graph theory\ntheory practice\n",
        "0,0 0,1\n0,1 1,1\n2,2\n",
        "0,0 0,1\n0,0 1,0\n0,1 1,1\n1,0 1,1\n",
        "(0,1) a\n(1,1) \"b\"\n(2,2)\n",
        "# vertices\n1\n2\n",
        "{1}\n",
        "(0,0) (0,1)\n(0,1) hub\n",
        "{1,2} {3,4}\n{3,4} {}\n",
        "%1 %2\n%2 x\n",
        "%1 x\n%2 x\n",
        "a %\n% b\n",
        "chr1:5 chr2:7\n",
        "a-b b-c\nb-c c-d\nd-e\n",
        "a b\nc-d\ne-f\n",
        "ann\nmary-jane\n",
        "v_1\n",
        "1\n2\n3\n",
        "100\n101\n",
        "000 001\n001 011\n111\n",
        "001\n002\n003\n001 002\n002 003\n",
        "000\n001\n010\n011\n000 001\n000 010\n",
        "1 0\n2 0\n3 0\n",
        "0 1\n1 1\n",
        "1.5 2.5\n2.5 *\n",
        "# edges\n1 2\n2 3\n",
        "# triangle\n1 2\n2 3\n3 1\n# path\n4 5\n",
        "# 2 vertices, 2 edges\n1 1\n0 0\n",
        "3 1 {}\n1 2 {}\n",
        "a\tb # one, two\nb\tc\t{'weight': 2, 'x': 1}\n",
    ] {
        let (graphs, warnings) =
            read(text, &ReadOptions::new()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        let words = |line: &'static str| {
            line.split_whitespace()
                .take(2)
                .take_while(|word| *word != "#")
        };
        let mut names: Vec<_> = text.lines().flat_map(words).collect();
        names.sort();
        names.dedup();
        let edges = text.lines().filter(|line| words(line).count() == 2).count();
        let [NamedGraph { graph, .. }] = &graphs[..] else {
            panic!("{text:?}");
        };
        let found = (
            graph.vertex_count() as usize,
            graph.edges().len(),
            &*warnings,
        );
        assert_eq!(found, (names.len(), edges, ""), "{text:?}");
    }
}

#[test]
fn two_readings_keep_the_edge_list_and_warn() {
    for (text, cause) in [
        ("4 2\n1 2\n2 3\n", "with 4 vertices and 2 edges"),
        ("3 2\n1 2\n2 3\n1\n1 3\n", "with queries, labels or names"),
        ("5 0\n", "with 5 vertices and 0 edges"),
        ("5\n1 2\n", "was read as a vertex"),
        ("2\n3 1\n1 2\n2 1\n1 2\n", "with 2 graphs"),
        ("3 2\n1 2\n2 3\n4 2\n1 2\n3 4\n0 0\n", "with 2 graphs"),
        ("a b\nc c\nb a\n", "every edge is listed in both directions"),
        ("# Directed graph: x\n1 2\n2 1\n2 3\n", "some edges"),
        ("# Nodes: 9 Edges: 1\n1 2\n", "counts 9 vertices"),
        ("% sym unweighted\n% 1 9 9\n1 2\n", "counts 9 vertices"),
    ] {
        let (graphs, warning) = graphs_of("", text);
        assert!(warning.contains(cause), "{text:?}: {warning}");
        assert_eq!(graphs_of("edges", text), (graphs, String::new()));
    }
    assert!(graphs_of("", "a,b\nb,a\n").1.contains("both directions"));
    assert!(graphs_of("", "3,1\n1,2\n").1.contains("contest"));
    assert!(
        graphs_of("csv", "person,friend\nann,bob\n")
            .1
            .contains("header")
    );
}

#[test]
fn other_formats_are_refused_by_name() {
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
        ("", "# 0\n1 0.5\n# 1\n2 1.5\n", "LGL"),
        ("", "% x\n4 2\n2\n1 3\n2\n\n", "METIS"),
        ("lists", "3 2\n2\n1 3\n2\n", "METIS"),
        ("x.graph", "4 4\n2 4\n1 3\n2 4\n1 3\n", "METIS"),
        ("x.graph", "3 2 1\n2 7\n1 7 3 9\n2 9\n", "METIS"),
        ("", "0 1\n1 {}\n1 0\n", "multiline"),
        ("", "% bip unweighted\n1 1\n", "bipartite"),
        ("", "b'Bw\\n'\n", "Python"),
        ("X.GML", "a b\n", "GML"),
        ("x.avf", "a b\n", "board"),
        ("", "2 4\n*...\n....\n0 0\n", "board"),
        ("", "2 3\n1*1\n111\n", "board"),
        ("", "* .\n. .\n", "board"),
        ("", "*,1,0\n1,1,0\n", "board"),
        ("", "#..\n#.#\n", "board"),
        ("", "2 4\n0119\n0011\n", "board"),
        ("", "3x2x1\nHMH\nHHH\n", "board"),
        ("", "5 4\n3\n0 0\n4 1\n2 3\n", "board"),
    ]);
    let gzip = read([0x1f, 0x8b, 8, 0, 0], &options("edges")).unwrap_err();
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
        ("counted", "", "empty"),
        ("dimacs", "c x\n", "any graph"),
    ]);
    assert_eq!(run("graph --format graph6", "").ok(), "");
}

#[test]
fn the_reader_keeps_the_line_of_a_streamed_graph() {
    let mut reader = Reader::new("# x\n>>graph6<<Bw # y\n:An\n".as_bytes(), None);
    for line in [Some("Bw"), Some(":An"), None] {
        reader.next();
        assert_eq!(reader.nauty_line(), line);
    }
    let mut reader = Reader::new("a\n".as_bytes(), None);
    assert!(reader.next().is_some() && reader.nauty_line().is_none());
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
        let (_, heap) = peak(|| read(text, &options(words)));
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
            assert_eq!(
                graphs_of(words, &text),
                (shown(&expected), String::new()),
                "{text}"
            );
        }
    }
}

#[test]
fn the_command_warns_and_keeps_the_numbers_of_the_file() {
    let path = "3 2\n1 2\n2 3\n";
    let ran = run("graph --json", path);
    let answer: Value = serde_json::from_str(&ran.out).unwrap();
    let warning = answer["warning"].as_str().unwrap();
    assert!(warning.ends_with("choose with --format edges or --format counted"));
    assert_eq!(
        ran.err,
        format!("lastmove: warning: standard input: {warning}\n")
    );
    assert_eq!((ran.code, &answer["edges"]), (Some(0), &json!(3)));
    run("graph", "a b\nb a\n").exits(0, &["--format edges or --simple"]);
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
fn a_contest_with_other_lines_gets_a_warning_and_a_cycle_gets_none() {
    let contests = [
        "4\n1 2\n2 3\n3 4\n2\n1 2\n1 3\n",
        "3\n1 2\n2 3\n0 0\n",
        "4 3\n1 2\n2 3\n3 4\n1 4\n",
        "4 3\n0110\n1 2\n2 3\n3 4\n",
        "5 100\n1 2\n2 3\n3 4\n4 5\n",
        "4 3\nA B\nB C\nC D\n",
    ];
    for text in contests {
        let out = crate::run::run("graph --json", text).exits(0, &["a contest's input"]);
        assert!(out.contains("\"warning\""), "{text:?}");
    }
    for text in ["4 1\n1 2\n2 3\n3 4\n", "1 2\n2 3\n3 4\n4 1\n", "3 2\n2 1\n"] {
        crate::run::run("graph --json", text).ok();
    }
}

#[test]
fn ids_arrows_and_rows_of_bits_are_never_vertices_in_silence() {
    for (text, cause) in [
        ("edge,u,v\n1,1,2\n2,2,3\n3,1,3\n", "name the two ends"),
        (
            "year,winner,loser\n2001,Ann,Bob\n2001,Bob,Cy\n",
            "name the two ends",
        ),
        ("0,1\nAnn,Bob\nBob,Cy\n", "name the two ends"),
        ("3\nNYN\nYNY\nNYN\n", "row of bits"),
        ("1111111111\n1111111101\n1111110111\n", "row of bits"),
        ("1 -> 2\n2 -> 3\n", "a mark between its ends"),
    ] {
        assert_eq!(crate::run::run("graph", text).exits(2, &[cause]), "");
    }
    let path = crate::run::run("graph --json", "u,v,w\n1,2,7\n2,3,7\n").ok();
    assert!(path.starts_with("{\"vertices\":3,\"edges\":2,"));
}
