//! Long work: it runs without the GIL, reports its progress, and stops on Ctrl-C.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use lastmove::Threads;
use lastmove::graph::Solver;
use lastmove::{Progress, Task};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::locked;

/// The time between two visits to Python. Each can wait 5 ms for the GIL.
const INTERVAL: Duration = Duration::from_millis(40);

/// How far some work has come: the fields of Python's `Progress`.
#[derive(Clone, Copy)]
pub struct Step {
    pub task: &'static str,
    pub done: u64,
    pub total: Option<u64>,
}

impl From<Progress> for Step {
    fn from(progress: Progress) -> Self {
        const PARTS: u64 = 10_000;
        let task = match progress.task {
            Task::Sieve(_) => "sieve",
            Task::Search(done) => {
                return Self {
                    task: "search",
                    done,
                    total: None,
                };
            }
            Task::Grundy => "grundy",
            Task::Suite => "suite",
            _ => "verify",
        };
        Self {
            task,
            done: (progress.done * PARTS as f64) as u64,
            total: Some(PARTS),
        }
    }
}

/// Watches one piece of work. As an argument, it is a callback or `None`.
#[derive(Clone)]
pub struct Watcher(Arc<Shared>);

struct Shared {
    callback: Option<Py<PyAny>>,
    state: Mutex<State>,
}

struct State {
    next_visit: Instant,
    unreported: Option<Step>,
    /// Why the work must end.
    error: Option<PyErr>,
    /// The one thread that may visit Python, while others do the work.
    overseer: Option<ThreadId>,
}

impl FromPyObject<'_, '_> for Watcher {
    type Error = PyErr;

    fn extract(callback: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self::new(callback.extract()?))
    }
}

impl Watcher {
    /// A watcher that only looks for Ctrl-C.
    pub fn silent() -> Self {
        Self::new(None)
    }

    fn new(callback: Option<Py<PyAny>>) -> Self {
        // A callback hears of the first step. Without one, short work never asks for the GIL.
        let wait = match callback {
            Some(_) => Duration::ZERO,
            None => INTERVAL,
        };
        let state = Mutex::new(State {
            next_visit: Instant::now() + wait,
            unreported: None,
            error: None,
            overseer: None,
        });
        Self(Arc::new(Shared { callback, state }))
    }

    /// Notes a step of the work, and says whether to go on.
    pub fn report(&self, step: impl Into<Step>) -> ControlFlow<()> {
        locked(&self.0.state).unreported = Some(step.into());
        self.poll()
    }

    /// Runs Python's signal handlers and the callback if they are due, and says whether to go on.
    pub fn poll(&self) -> ControlFlow<()> {
        let mut state = locked(&self.0.state);
        if state.error.is_some() {
            return ControlFlow::Break(());
        }
        if state
            .overseer
            .is_some_and(|id| id != thread::current().id())
        {
            return ControlFlow::Continue(());
        }
        let is_last = |step: Step| self.0.callback.is_some() && Some(step.done) == step.total;
        let is_due = state.unreported.is_some_and(is_last) || Instant::now() >= state.next_visit;
        if !is_due {
            return ControlFlow::Continue(());
        }
        let step = state.unreported.take();
        drop(state);
        if self.in_python(|py| self.visit(py, step)).is_none() {
            return ControlFlow::Break(());
        }
        locked(&self.0.state).next_visit = Instant::now() + INTERVAL;
        ControlFlow::Continue(())
    }

    fn visit(&self, py: Python<'_>, step: Option<Step>) -> PyResult<()> {
        py.check_signals()?;
        if let (Some(callback), Some(step)) = (&self.0.callback, step) {
            callback.call1(py, (step.task, step.done, step.total))?;
        }
        Ok(())
    }

    /// Calls Python from work that has let go of the GIL. `None` means that the work must end,
    /// which then raises the cause whatever it returns.
    pub fn in_python<T>(&self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        // A daemon thread can still be at work when Python has shut down.
        let gone = || Err(PyRuntimeError::new_err("Python is shutting down"));
        let result = Python::try_attach(call).unwrap_or_else(gone);
        result.map_err(|error| self.stop(error)).ok()
    }

    fn stop(&self, error: PyErr) {
        locked(&self.0.state).error.get_or_insert(error);
    }

    /// Runs work without the GIL. It stops on Ctrl-C only where it polls or reports here.
    pub fn run<T: Send>(&self, py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        let result = py.detach(work);
        self.outcome().map(|()| result)
    }

    /// [`Self::run`] for work that uses `threads`.
    ///
    /// Only the caller's thread can see Ctrl-C, and as one of them it could be waiting for a long
    /// search of another. So it stays out of the work, and polls.
    pub fn oversee<T: Send>(
        &self,
        py: Python<'_>,
        threads: Threads,
        mut work: impl FnMut(Threads) -> T + Send,
    ) -> PyResult<T> {
        self.run(py, || {
            let overseen = (threads.count() > 1).then(|| self.poll_during(|| work(threads)));
            overseen.flatten().unwrap_or_else(|| work(Threads::ONE))
        })
    }

    /// `None` if the system refuses a thread.
    fn poll_during<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Option<T> {
        const STACK_BYTES: usize = 8 << 20;
        locked(&self.0.state).overseer = Some(thread::current().id());
        let (is_working, end) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            let worker = builder.spawn_scoped(scope, move || {
                let _is_working = is_working;
                work()
            });
            while end.recv_timeout(INTERVAL / 4) == Err(RecvTimeoutError::Timeout) {
                // The workers see what asked to stop.
                let _ = self.poll();
            }
            let result = worker.ok()?.join();
            Some(result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    /// The error that has stopped the work, if one has.
    pub fn outcome(&self) -> PyResult<()> {
        locked(&self.0.state).error.take().map_or(Ok(()), Err)
    }

    /// A solver for boards and graphs that reports here.
    pub fn solver(&self, budget: Option<u64>) -> Solver {
        self.watch(solver(budget))
    }

    /// Makes `solver` only look for Ctrl-C, where the callback counts something else.
    pub fn polled(&self, solver: Solver) -> Solver {
        let watcher = self.clone();
        solver.on_progress(move |_| watcher.poll())
    }

    /// Makes `solver` report here.
    pub fn watch(&self, solver: Solver) -> Solver {
        let watcher = self.clone();
        solver.on_progress(move |progress| watcher.report(progress))
    }
}

/// A solver for boards and graphs, with the default limits unless there is a budget.
pub fn solver(budget: Option<u64>) -> Solver {
    budget.map_or_else(Solver::new, |states| Solver::new().budget(states))
}

/// The threads of an argument, which is `None` for all.
pub fn threads(limit: Option<NonZeroUsize>) -> Threads {
    limit.map_or(Threads::ALL, Threads::at_most)
}

/// A list that may be long enough for Ctrl-C to matter.
pub fn long_list<'py>(
    py: Python<'py>,
    items: impl IntoIterator<Item: IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for item in items {
        py.check_signals()?;
        list.append(item)?;
    }
    Ok(list)
}
