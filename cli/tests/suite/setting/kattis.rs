//! The input validators in `examples/kattis`.

use std::path::Path;
use std::process::Command;

use crate::run::{BINARY, ROOT, Ran, finish};

fn validate(problem: &str, flags: &str, program: &str, input: &str) -> Ran {
    let script = Path::new(ROOT)
        .join("examples/kattis")
        .join(problem)
        .join("run");
    let mut command = Command::new("sh");
    command.arg(script).args(flags.split_whitespace());
    finish(command.env("LASTMOVE", program), input)
}

#[test]
fn only_valid_input_gives_42() {
    let shared = "1\n4 4 2\n0 0\n2 2\n";
    for (problem, flags, input, code) in [
        ("stones", "", "1\n31 5\n", 42),
        ("stones", "--max-pile 30", "1\n31 5\n", 43),
        ("stones", "", "1\n3  5\n", 43),
        ("stones", "", "", 43),
        ("mines", "", "1\n3 3 1\n1 1\n", 42),
        ("mines", "", shared, 43),
        ("mines", "--allow-shared", shared, 42),
    ] {
        let ran = validate(problem, flags, BINARY, input);
        assert_eq!(
            (ran.code, ran.err.contains("line")),
            (Some(code), code == 43),
            "{ran:?}"
        );
    }
    let no_piles = validate("stones", "--min-pile 9 --max-pile 3", BINARY, "1\n3 5\n");
    no_piles.exits(1, &["--min-pile 9 is above"]);
    for problem in ["stones", "mines"] {
        for flags in ["--help", "--max-cases 0", "--max-cases", "Cargo.toml"] {
            assert_eq!(validate(problem, flags, BINARY, "").code, Some(1));
        }
        assert_eq!(validate(problem, "--max-case 5", BINARY, "").code, Some(1));
        assert_eq!(validate(problem, "", "no-such-lastmove", "").code, Some(1));
    }
}
