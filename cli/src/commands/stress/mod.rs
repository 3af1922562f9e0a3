//! `lastmove stress`

mod case;
mod fault;
mod interrupt;
mod shrink;
mod solution;

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use lastmove::contest::{Problem, Suite, Validator};

use crate::ui::failure::{Exit, Failure, Outcome, tell};
use crate::ui::search::progress_bar;
use crate::ui::words::{counted, positive, whole};
use case::{Case, Field, Piles};
use shrink::{Failing, Shrinker};
use solution::Solution;

const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// Search for a small input on which a solution fails
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  lastmove stress stones -- ./solution > failing.in
  lastmove stress mines --seconds 60 -- python3 solution.py")]
pub enum Command {
    /// Run a solution of the stones problem on growing input, and print a small one that it fails
    #[command(after_help = "\
Examples:
  lastmove stress stones -- ./solution > failing.in
  lastmove stress stones --max-pile 50 -- python3 brute_force.py")]
    Stones {
        /// The largest pile to try
        #[arg(long, value_name = "N", value_parser = size(Problem::Stones))]
        #[arg(default_value_t = Problem::Stones.max_size(), allow_negative_numbers = true)]
        max_pile: u32,
        #[command(flatten)]
        args: Args,
    },
    /// Run a solution of the mines problem on growing input, and print a small one that it fails
    #[command(after_help = "\
Examples:
  lastmove stress mines -- ./solution > failing.in
  lastmove stress mines --seconds 60 --max-side 30 -- python3 solution.py")]
    Mines {
        /// The most rows, and the most columns, to try
        #[arg(long, value_name = "N", value_parser = size(Problem::Mines))]
        #[arg(default_value_t = Problem::Mines.max_size(), allow_negative_numbers = true)]
        max_side: u32,
        #[command(flatten)]
        args: Args,
    },
}

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole::<u64>)]
    #[arg(allow_negative_numbers = true)]
    seed: u64,
    /// Start no new input after this many seconds [default: 10, or as long as it takes to try
    /// every size and the suite]
    #[arg(long, value_name = "N", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// The seconds that the solution may take on one input
    #[arg(long, value_name = "N", default_value = "5", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,
    /// The solution and its arguments, which are run without a shell. It reads standard input.
    /// If it fails, the exit code is 4
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,
}

fn size(problem: Problem) -> impl Fn(&str) -> Result<u32, String> + Clone {
    let limit = problem.max_size();
    move |text| match u32::try_from(positive(text)?) {
        Ok(size) if size <= limit => Ok(size),
        _ => Err(format!("it is past the contest's limit of {limit}")),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse() {
        Ok(seconds @ 0.001..=1e9) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("it must be a number of seconds from 0.001 to 1000000000".into()),
    }
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Stones { max_pile, args } => args.run::<Piles>(max_pile),
            Self::Mines { max_side, args } => args.run::<Field>(max_side),
        }
    }
}

/// The sizes from 1 to `max_size`, each about half as large again as the one before.
fn sizes(max_size: u32) -> impl Iterator<Item = u32> {
    let next = move |&size: &u32| (size < max_size).then(|| max_size.min(size + size / 2 + 1));
    std::iter::successors(Some(1), next)
}

/// How far the search has come.
#[derive(Clone, Copy)]
enum Stage {
    Growing { size: u32 },
    Suite,
    Repeating,
}

/// Random input of each size, then the suite, then more random input without end.
fn inputs<C: Case>(max_size: u32, seed: u64) -> impl Iterator<Item = (Stage, String)> {
    let random = move |pass: u64| {
        sizes(max_size).map(move |size| {
            let place = [seed, pass, size.into()].map(u64::to_le_bytes);
            let seed = xxhash_rust::xxh3::xxh3_64(place.as_flattened());
            (size, C::PROBLEM.random_input(C::count(size), size, seed))
        })
    };
    let validator = Validator::new(C::PROBLEM).max_size(max_size.into());
    let tests = Suite::new(C::PROBLEM, seed).tests();
    let tests = tests.filter(move |test| validator.validate(test.input.as_bytes()).is_ok());
    let growing = random(0).map(|(size, input)| (Stage::Growing { size }, input));
    let suite = tests.map(|test| (Stage::Suite, test.input));
    let repeating = (1..).flat_map(random);
    growing
        .chain(suite)
        .chain(repeating.map(|(_, input)| (Stage::Repeating, input)))
}

impl Args {
    fn run<C: Case>(self, max_size: u32) -> Outcome {
        interrupt::watch().map_err(|error| Failure::file("watching for Ctrl-C", error))?;
        let solution = Solution::new(&self.command, self.timeout);
        let bar = progress_bar(0, "{spinner} {msg}");
        let found = self.search::<C>(&solution, max_size, &bar);
        bar.finish_and_clear();
        let Some(Failing { cases, fault }) = found? else {
            return Ok(());
        };
        // The verdict stands even if nobody reads the input, so nothing is left for `main` to flush.
        let mut out = io::stdout();
        let written = out.write_all(case::input(&cases).as_bytes());
        match written.and_then(|()| out.flush()).map_err(Failure::from) {
            Err(failure) if failure.exit != Exit::ClosedPipe => Err(failure),
            _ => Err(Failure::new(Exit::FailingInput, fault)),
        }
    }

    fn search<C: Case>(
        &self,
        solution: &Solution,
        max_size: u32,
        bar: &ProgressBar,
    ) -> Outcome<Option<Failing<C>>> {
        let started = Instant::now();
        let mut passed = 0;
        let mut cases = 0;
        for (stage, input) in inputs::<C>(max_size, self.seed) {
            let answer = C::PROBLEM.answer(input.as_bytes());
            let answer = answer.expect("the library makes valid input");
            if let Some(fault) = solution.check(&input, &answer)? {
                let cases = case::read(&input);
                return self
                    .shrink(Failing { cases, fault }, solution, bar)
                    .map(Some);
            }
            if interrupt::has_come() {
                bar.finish_and_clear();
                interrupt::obey();
            }
            passed += 1;
            cases += answer.lines().count() as u64;
            let tried = format!(
                "{} with {}",
                counted(passed, "input"),
                counted(cases, "case")
            );
            if self.is_time_up(started.elapsed(), stage) {
                bar.finish_and_clear();
                tell(format_args!("no failure on {tried}{}", untried::<C>(stage)));
                break;
            }
            bar.set_message(format!("passed {tried}"));
        }
        Ok(None)
    }

    fn is_time_up(&self, elapsed: Duration, stage: Stage) -> bool {
        match self.seconds {
            Some(seconds) => elapsed >= seconds,
            // A solution that starts slowly must still meet the largest input.
            None => elapsed >= DEFAULT_TIME && matches!(stage, Stage::Repeating),
        }
    }

    fn shrink<C: Case>(
        &self,
        failing: Failing<C>,
        solution: &Solution,
        bar: &ProgressBar,
    ) -> Outcome<Failing<C>> {
        // Each step of shrinking a time-out takes a whole time-out.
        let allowed = self.seconds.unwrap_or(DEFAULT_TIME).max(10 * self.timeout);
        bar.set_message("shrinking a failing input; Ctrl-C prints it as it is");
        let mut shrinker = Shrinker::new(failing, solution, allowed);
        let is_finished = shrinker.shrink()?;
        if !is_finished {
            bar.finish_and_clear();
            tell("shrinking was cut short, so a smaller input may fail too");
        }
        Ok(shrinker.smallest)
    }
}

/// What a search that ended at this stage has left out.
fn untried<C: Case>(stage: Stage) -> String {
    let reached = match stage {
        Stage::Growing { size } => format!("at {} up to {size}, before the suite", C::SIZES),
        Stage::Suite => "during the suite".into(),
        Stage::Repeating => return String::new(),
    };
    format!("; time ran out {reached}, and more --seconds go further")
}
