"""The deletion game, or graph Chomp: a move deletes an edge, a loop, or a vertex."""

from __future__ import annotations

from . import _native
from ._checks import iterate, one_of, optional_whole, pair, plain, target, wrong_type
from ._errors import InputError, InputTypeError, UndecidedError
from ._progress import relay
from ._record import Record, decided
from ._reports import component_field
from ._sources import BYTES, Items, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Hashable, Iterable, Iterator, Sequence
    from typing import Any, SupportsIndex

    from ._types import GraphFormat, GraphMove, NetworkxGraph, OnProgress, Pair, Readings, Winner

_FORMATS = ("nauty", "edges", "counted", "csv", "dimacs", "mtx", "matrix", "lists")


class GraphReport(Record):
    """The numbers of `vertices` and `edges` of a graph, and what a search found.

    Reading a field that is not decided raises `UndecidedError`.
    """

    __slots__ = ("vertices", "edges", "_grundy", "_winner", "_moves")
    _optional = ("_moves",)
    vertices: int
    edges: int
    _grundy: int | UndecidedError
    _winner: Winner | UndecidedError
    _moves: list[GraphMove] | UndecidedError | None

    @property
    def grundy(self) -> int:
        """The exact value."""
        return decided(self._grundy)

    @property
    def winner(self) -> Winner:
        """Who wins, "first" or "second"."""
        return decided(self._winner)

    @property
    def moves(self) -> list[GraphMove] | None:
        """Every winning move, if they were asked for."""
        return decided(self._moves)

    @property
    def undecided(self) -> UndecidedError | None:
        """What stopped the search, or None if everything that was asked for is known."""
        found = self._grundy, self._moves
        return next((field for field in found if isinstance(field, UndecidedError)), None)

    def to_dict(self) -> dict[str, Any]:
        """The fields of `lastmove graph --json`."""
        return super().to_dict() | component_field(self.undecided, ("vertices", "edges"))


class Graph:
    """An undirected graph, which may have loops and parallel edges. It never changes.

    >>> Graph([("a", "b"), ("b", "c")]).winning_moves()
    [('b',)]

    A move is `(v,)` for a vertex, with all that touches it, and `(u, v)` for an edge or a loop.

    Args:
        edges: Pairs of hashable names, or a networkx graph.
        vertices: More vertices, such as those without edges.
    """

    __slots__ = ("_grundy", "_names", "_inner")

    def __init__(
        self,
        edges: Iterable[Iterable[Hashable]] | NetworkxGraph = (),
        *,
        vertices: Iterable[Hashable] = (),
    ) -> None:
        nodes, pairs = _nodes_and_pairs(edges)
        numbers: dict[Hashable, int] = {}
        for names in nodes, iterate(plain(vertices), "vertices"):
            for name in names:
                _number(name, numbers, None)
        ends = []
        for index, edge in enumerate(pairs):
            a, b = edge if type(edge) is tuple and len(edge) == 2 else pair(edge, f"edge {index}")
            ends.append((_number(a, numbers, index), _number(b, numbers, index)))
        self._hold(_native.Graph(len(numbers), ends), tuple(numbers))

    def _hold(self, native: _native.Graph, names: Sequence[Hashable]) -> None:
        self._inner = native
        self._names = names or range(native.vertex_count())
        self._grundy: int | None = None

    @classmethod
    def _of(cls, native: _native.Graph, names: Sequence[Hashable] = ()) -> Graph:
        """Without names, the vertices are numbered from 0."""
        graph = object.__new__(cls)
        graph._hold(native, names)
        return graph

    @property
    def vertices(self) -> Sequence[Hashable]:
        """The names of the vertices, in the order of their first mention."""
        return self._names

    @property
    def edges(self) -> list[GraphMove]:
        """The edges and loops."""
        return [self._named(edge) for edge in self._inner.edges()]

    @property
    def grundy(self) -> int:
        """The exact value. The first reading searches, and may raise `UndecidedError`."""
        if self._grundy is None:
            self._grundy = self.analyze().grundy
        return self._grundy

    @property
    def winner(self) -> Winner:
        """Who wins, "first" or "second". It searches, and can be known where the value is not."""
        return self._inner.winner()

    def _named(self, move: Iterable[int]) -> GraphMove:
        return tuple(self._names[vertex] for vertex in move)

    def analyze(
        self,
        *,
        moves: bool = False,
        to: SupportsIndex = 0,
        budget: SupportsIndex | None = None,
        progress: OnProgress = None,
    ) -> GraphReport:
        """The value and the winner, and with `moves` every winning move.

        With `to`, the moves are those that leave this Grundy value, and not 0. They win beside
        other games of that value in all. The search gives up after `budget` states, 15,000,000 by
        default.
        """
        native = self._inner
        budget = optional_whole(budget, "budget")
        grundy, winner, found = native.ask(target(to, moves), budget, relay(progress))
        count = native.vertex_count()
        if isinstance(found, list):
            # A vertex comes as a pair whose second end is out of range.
            for place, (a, b) in enumerate(found):
                found[place] = self._named((a, b) if b < count else (a,))
        return GraphReport(count, native.edge_count(), grundy, winner, found)

    def winning_move(
        self, *, budget: SupportsIndex | None = None, progress: OnProgress = None
    ) -> GraphMove | None:
        """One winning move, or None if the graph is lost. It needs less search than all."""
        move = self._inner.winning_move(optional_whole(budget, "budget"), relay(progress))
        return None if move is None else self._named(move)

    def winning_moves(
        self,
        *,
        to: SupportsIndex = 0,
        budget: SupportsIndex | None = None,
        progress: OnProgress = None,
    ) -> list[GraphMove]:
        """Every move that leaves the value `to`. Parallel edges are one move."""
        moves = self.analyze(moves=True, to=to, budget=budget, progress=progress).moves
        assert moves is not None
        return moves

    def __eq__(self, other: object) -> bool:
        """Whether both have the same vertices and edges, in the same order."""
        if not isinstance(other, Graph):
            return NotImplemented
        if self._inner != other._inner:
            return False
        return self._names == other._names or tuple(self._names) == tuple(other._names)

    def __hash__(self) -> int:
        return hash(self._inner)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._names, self._inner.edges())

    def __repr__(self) -> str:
        return f"<Graph, vertices: {len(self._names)}, edges: {self._inner.edge_count()}>"


def _restore(names: Sequence[Hashable], edges: list[Pair]) -> Graph:
    return Graph._of(_native.Graph(len(names), edges), names)


def _nodes_and_pairs(edges: Any) -> tuple[Iterable[Hashable], Iterable[object]]:
    if isinstance(edges, Graph):
        return edges.vertices, edges.edges
    if hasattr(edges, "nodes") and hasattr(edges, "is_directed"):
        if edges.is_directed():
            raise InputError("the graph is directed; convert it with to_undirected()")
        return edges.nodes, edges.edges()
    if isinstance(edges, (str, *BYTES)):
        raise InputTypeError("edges must be pairs; for text or a file, use lastmove.read_graphs()")
    if isinstance(edges, dict):
        raise wrong_type("edges", "pairs or a networkx graph", edges)
    return (), iterate(plain(edges), "edges")


def _place(edge: int | None) -> str:
    return "the vertices" if edge is None else f"edge {edge}"


def _number(name: Hashable, numbers: dict[Hashable, int], edge: int | None) -> int:
    try:
        number = numbers.setdefault(name, len(numbers))
    except TypeError:
        raise wrong_type(f"{_place(edge)}: a name", "hashable", name) from None
    if name != name:
        raise InputError(f"{_place(edge)}: {name!r} does not equal itself, so it names no vertex")
    return number


def read_graphs(
    source: Readings,
    *,
    format: GraphFormat | None = None,
    simple: bool = False,
    progress: OnProgress = None,
) -> Iterator[Graph]:
    """The graphs of a file, in any format of `lastmove graph`. By default the content decides.

    >>> [graph.grundy for graph in read_graphs(b"Bw\\nBg\\n")]
    [0, 1]

    The source is taken as by `read`. Names are strings, and the formats that only number their
    vertices give the file's numbers. `simple` merges repeated edges. A text that may mean another
    graph raises `InputError`, which names the argument that settles it.
    """
    name = None if format is None else one_of(format, "format", _FORMATS)
    opened = Source(source)
    reader = _native.GraphReader(opened, name, bool(simple), relay(progress))
    items = Items(opened)

    def next_graph() -> Graph | None:
        named = items.next(reader.next_graph)
        if named is None:
            return None
        native, names, first = named
        return Graph._of(native, tuple(names) or range(first, first + native.vertex_count()))

    return iter(next_graph, None)
