import csv
import os
import re
import shutil
import subprocess
import sys

import lastmove
import networkx as nx
import numpy as np
import pytest
from lastmove import Graph, InputError, UndecidedError


def test_known_values():
    for n in range(8):
        assert Graph(nx.complete_graph(n)).grundy == n % 3
    assert Graph(nx.cycle_graph(9)).winner == "second"
    assert Graph(nx.MultiGraph([(0, 1), (0, 1), (1, 1)])).edges == [(0, 1), (0, 1), (1, 1)]


def test_answers_are_the_commands(command):
    graphs = nx.graph_atlas_g()[1:200]
    file = b"".join(nx.to_graph6_bytes(graph, header=False) for graph in graphs)
    for ours in map(Graph, graphs), lastmove.read_graphs(file):
        command.agrees(
            [graph.analyze(moves=True) for graph in ours], "graph", "--moves", stdin=file
        )
    text = b"ann bob\nbob cy\ncy cy\ndi\n"
    (named,) = lastmove.read_graphs(text)
    assert named.vertices == ("ann", "bob", "cy", "di")
    command.agrees([named.analyze(moves=True)], "graph", "--moves", stdin=text)


def test_names_are_any_hashable():
    graph = Graph([((0, 0), "b"), ("b", None)])
    assert graph.winning_moves() == [graph.winning_move()] == [("b",)]
    assert Graph(np.array([[7, 2**40]])).vertices == (7, 2**40)
    assert Graph(vertices="a").winning_moves() == [("a",)]
    assert Graph().winning_move() is None
    assert Graph(graph) == graph != Graph([(0, 1), (1, 2)])


@pytest.mark.parametrize(
    ("edges", "message"),
    [
        ([(0, 1), (0, 1, 2)], "edge 1 must have two items"),
        (["ab"], "edge 0 must be a pair"),
        ([([0], 1)], "hashable"),
        ([(float("nan"), 1)], "edge 0"),
        (nx.DiGraph([(0, 1)]), "directed"),
        ({(0, 1): 2}, "not dict"),
        ("Bw", "read_graphs"),
        (3, "not int"),
    ],
)
def test_bad_graphs(edges, message):
    with pytest.raises(InputError, match=message):
        Graph(edges)


def test_bad_text():
    graphs = lastmove.read_graphs(b"Bw\nB\n")
    assert next(graphs).grundy == 0
    with pytest.raises(InputError, match="line 2"):
        next(graphs)


def test_an_undecided_graph(command, hard_edges):
    report = Graph(hard_edges).analyze(budget=100)
    text = "".join(f"{a} {b}\n" for a, b in hard_edges).encode()
    command.agrees([report], "graph", "--budget=100", stdin=text)
    with pytest.raises(UndecidedError, match="budget="):
        _ = report.winner
    with pytest.raises(UndecidedError):
        Graph(hard_edges).winning_move(budget=100)


def test_an_array_of_many_edges():
    edges = np.arange(80_000).reshape(-1, 2)
    assert lastmove.Graph(edges).edges == lastmove.Graph(edges.tolist()).edges


def samples(data):
    with open(data / "graphs/answers.tsv") as file:
        return {row["file"]: row for row in csv.DictReader(file, delimiter="\t")}


def test_samples_read_as_by_the_command(command, data):
    for name, row in samples(data).items():
        if int(row["vertices"]) > 99 or (row["must"], row["flags"]) == ("either", "-"):
            continue
        flags = [] if row["flags"] == "-" else row["flags"].split()
        named = {"format": flags[1]} if "--format" in flags else {}
        path = data / "graphs" / name
        (graph,) = lastmove.read_graphs(path, simple=flags == ["--simple"], **named)
        assert graph.grundy == int(row["grundy"])
        command.agrees([graph.analyze(moves=True)], "graph", "--moves", path, *flags)


def test_doubts_name_their_arguments(tmp_path):
    with pytest.raises(InputError, match='format="edges" or format="counted"'):
        list(lastmove.read_graphs("3 1\n1 2\n"))
    (graph,) = lastmove.read_graphs("3 1\n1 2\n", format="counted")
    assert (list(graph.vertices), graph.edges) == ([1, 2, 3], [(1, 2)])
    with pytest.raises(InputError, match='format="edges" or simple=True'):
        list(lastmove.read_graphs("a b\nb a\n"))
    with pytest.raises(InputError, match='format="edges" or format="lists"'):
        list(lastmove.read_graphs("1 2 3\n"))
    (tmp_path / "x.lgl").write_text("a b\n")
    with pytest.raises(InputError, match="LGL"):
        list(lastmove.read_graphs(tmp_path / "x.lgl"))


@pytest.mark.parametrize("program", ["python3", "gvpr"])
def test_the_manuals_conversions(command, root, data, program):
    if not (shutil.which("sh") and shutil.which(program)):
        pytest.skip(f"there is no sh or no {program}")
    lines = (root / "docs/graph.md").read_text().split("```sh\n")[1].split("```")[0].splitlines()
    settings = [line for line in lines if "|" not in line]
    conversions = [line for line in lines if line.startswith(program)]
    assert conversions
    folders = command.program.resolve().parent, os.path.dirname(sys.executable), os.environ["PATH"]
    environment = os.environ | {"PATH": os.pathsep.join(map(str, folders))}
    for line in conversions:
        row = samples(data)[re.search(r"data/graphs/(\S+)", line)[1]]
        script = "\n".join([*settings, f"{line} --json"])
        answer = subprocess.check_output(["sh", "-c", script], cwd=root, env=environment, text=True)
        expected = '{{"vertices":{vertices},"edges":{edges},"grundy":{grundy},'.format(**row)
        assert answer.startswith(expected)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the address space")
def test_more_moves_than_memory_raise_memory_error():
    script = """
import resource, lastmove
(graph,) = lastmove.read_graphs(b":~~B~~~~~")
with open("/proc/self/statm") as file:
    limit = int(file.read().split()[0]) * resource.getpagesize() + (100 << 20)
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
try:
    graph.winning_moves()
except MemoryError:
    print("refused")
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "refused\n"
