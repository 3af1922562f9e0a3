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
