//! The command still gives what each release gave: JSON, `judge`, exports, seeded output and exit
//! codes.
//!
//! Each released binary wrote its transcript, and no line of one ever changes. Sentences for people
//! are not in them.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::run::{Ran, data, run};

/// Runs commands that are joined by ` | `, each on the output of the one before.
fn run_pipeline(pipeline: &str, input: &str) -> Ran {
    let mut commands = pipeline.split(" | ");
    let first = run(commands.next().unwrap(), input);
    commands.fold(first, |before, command| run(command, before.bytes))
}

/// An exported C header may gain functions at its end. All before them stays as it was.
fn without_later_functions(header: &str) -> String {
    let (released, _) = header.split_once("/* Whether one move takes").unwrap();
    format!("{released}#endif\n")
}

#[test]
fn the_transcript_of_4d88724_holds() {
    replay("released-4d88724.jsonl");
}

#[test]
fn the_transcript_of_5ae0dca_holds() {
    replay("released-5ae0dca.jsonl");
}

fn replay(name: &str) {
    let transcript = std::fs::read_to_string(data(name)).unwrap();
    assert!(transcript.lines().count() > 90);
    for line in transcript.lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        let pipeline = entry["run"].as_str().unwrap();
        let mut ran = run_pipeline(pipeline, entry["input"].as_str().unwrap_or(""));
        assert_eq!(entry["exit"], ran.code.unwrap(), "{pipeline}: {}", ran.err);
        if pipeline.contains("--format c ") || pipeline.ends_with("--format c") {
            ran.bytes = without_later_functions(&ran.out).into_bytes();
        }
        if let Some(output) = entry["output"].as_str() {
            assert_eq!(ran.out, output, "{pipeline}");
        }
        if let Some(digest) = entry["sha256"].as_str() {
            assert_eq!(
                format!("{:x}", Sha256::digest(&ran.bytes)),
                digest,
                "{pipeline}"
            );
        }
    }
}
