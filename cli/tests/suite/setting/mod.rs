//! The tools for problem setters.

#[cfg(unix)]
mod kattis;
#[cfg(unix)]
mod seeded;
mod stress;
mod subtasks;
mod suites;
mod validate;
mod wrong;
