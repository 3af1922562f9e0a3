//! The deletion game. Vertices are numbers here, and `_graph.py` gives them their names.

use lastmove::Grundy;
use lastmove::graph::{self, Format, Move, Reader, Solver};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::errors::{graph_refused, graph_undecided, invalid, unreadable};
use crate::memory::pair_list;
use crate::report::{outcome, winner_name};
use crate::source::Source;
use crate::watch::Watcher;

#[pyclass(module = "lastmove._native", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Graph(pub graph::Graph);

/// The value, the winner and, if they are asked for, the winning moves.
type ReportFields<'py> = (
    Bound<'py, PyAny>,
    Bound<'py, PyAny>,
    Option<Bound<'py, PyAny>>,
);

/// A move as a pair. A vertex has `usize::MAX` for its second end.
fn as_pair(step: Move) -> (usize, usize) {
    match step {
        Move::Vertex(vertex) => (vertex as usize, usize::MAX),
        Move::Edge(a, b) => (a as usize, b as usize),
    }
}

impl Graph {
    fn search<T: Send>(
        &self,
        py: Python<'_>,
        budget: Option<u64>,
        watcher: &Watcher,
        ask: impl FnOnce(&mut Solver, &graph::Graph) -> T + Send,
    ) -> PyResult<T> {
        let mut solver = watcher.solver(budget);
        watcher.run(py, || ask(&mut solver, &self.0))
    }
}

#[pymethods]
impl Graph {
    #[new]
    fn new(vertices: u32, edges: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut graph = graph::Graph::new(vertices);
        for edge in edges.try_iter()? {
            edges.py().check_signals()?;
            let (a, b) = edge?.extract()?;
            graph.add_edge(a, b).map_err(graph_refused)?;
        }
        Ok(Self(graph))
    }

    fn vertex_count(&self) -> u32 {
        self.0.vertex_count()
    }

    fn edge_count(&self) -> usize {
        self.0.edges().len()
    }

    fn edges<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        pair_list(
            py,
            self.0
                .edges()
                .iter()
                .map(|&(a, b)| (a as usize, b as usize)),
        )
    }

    fn winner(&self, py: Python<'_>) -> PyResult<&str> {
        let winner = self.search(py, None, &Watcher::silent(), Solver::winner)?;
        winner.map(winner_name).map_err(graph_undecided)
    }

    fn winning_move(
        &self,
        py: Python<'_>,
        budget: Option<u64>,
        watcher: Watcher,
    ) -> PyResult<Option<Vec<u32>>> {
        let step = self.search(py, budget, &watcher, Solver::winning_move)?;
        Ok(step
            .map_err(graph_undecided)?
            .map(|step| step.ends().collect()))
    }

    fn ask<'py>(
        &self,
        py: Python<'py>,
        to: Option<u32>,
        budget: Option<u64>,
        watcher: Watcher,
    ) -> PyResult<ReportFields<'py>> {
        let report = self.search(py, budget, &watcher, |solver, graph| {
            solver.report(graph, to.map(Grundy))
        })?;
        let grundy = outcome(py, report.grundy, graph_undecided, |value| Ok(value.0))?;
        let winner = outcome(py, report.winner, graph_undecided, |it| Ok(winner_name(it)))?;
        let moves = report.moves().map(|found| {
            outcome(py, found, graph_undecided, |moves| {
                pair_list(py, moves.map(as_pair))
            })
        });
        Ok((grundy, winner, moves.transpose()?))
    }
}

#[pyclass(module = "lastmove._native")]
pub struct GraphReader {
    reader: Reader<'static, Source>,
    name: String,
    watcher: Watcher,
}

#[pymethods]
impl GraphReader {
    #[new]
    fn new(
        source: &Bound<'_, PyAny>,
        format: Option<&str>,
        simple: bool,
        watcher: Watcher,
    ) -> PyResult<Self> {
        let format = format
            .map(str::parse::<Format>)
            .transpose()
            .map_err(invalid)?;
        let (bytes, name) = Source::new(source, &watcher)?;
        Ok(Self {
            reader: Reader::new(bytes, format).simple(simple).file_name(&name),
            name,
            watcher,
        })
    }

    /// The next graph, the names of its vertices if the text gives any, and their first number.
    fn next_graph<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<Option<(Graph, Bound<'py, PyList>, u32)>> {
        let named = self.watcher.run(py, || self.reader.next())?.transpose();
        let Some(named) = named.map_err(|error| unreadable(&self.name, &error))? else {
            return Ok(None);
        };
        let names = PyList::empty(py);
        for name in named.names {
            names.append(PyString::from_bytes(py, name.as_bytes())?)?;
        }
        Ok(Some((Graph(named.graph), names, named.first_number)))
    }
}
