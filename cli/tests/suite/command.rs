//! The habits that all commands share.

use std::io::Read;
use std::process::Stdio;

use crate::run::{finish, lastmove, run};

#[test]
fn every_subcommand_has_help_with_examples() {
    let mut commands = vec![String::new()];
    let mut seen = 0;
    while let Some(command) = commands.pop() {
        let help = run(&format!("{command} --help"), "").ok();
        assert!(
            help.contains("Examples:\n  ") && help.contains(format!("lastmove{command} ").as_str()),
            "{help}"
        );
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            // The rest of a wrapped description.
            .filter(|line| !line.starts_with("   "))
            .map_while(|line| line.split_whitespace().next());
        commands.extend(
            listed
                .filter(|name| *name != "help")
                .map(|name| format!("{command} {name}")),
        );
        seen += 1;
    }
    assert!(seen >= 19);
    assert_eq!(
        run("--version", "").ok(),
        concat!("lastmove ", env!("CARGO_PKG_VERSION"), "\n")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            run(&format!("completions {shell}"), "")
                .ok()
                .contains("disjoint")
        );
    }
    run("", "").exits(2, &["Usage"]);
}

#[test]
fn usage_errors_escape_the_control_characters_of_arguments() {
    for (before, start) in [
        ("", ""),
        ("stones", ""),
        ("stones 3 5", ""),
        ("mines", "--"),
        ("mines", "--json="),
        ("mines --format", ""),
        ("mines --click", "1,"),
        ("play stones --first", ""),
        ("help", ""),
    ] {
        let mut command = lastmove(before);
        command.arg(format!("{start}a\x1b[2J\x07\r\n\u{9b}\u{202e}z"));
        let ran = finish(
            command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"),
            "",
        );
        let raw = ["\x1b[2J", "\x07", "\r", "\u{9b}", "\u{202e}"];
        assert!(!raw.iter().any(|raw| ran.err.contains(raw)), "{ran:?}");
        ran.exits(2, &[r"a\u{1b}[2J\u{7}\r\n\u{9b}\u{202e}z"]);
    }
    run("stones 3\u{202e}", "").exits(2, &[r"3\u{202e}"]);
}

#[test]
fn a_file_name_cannot_reorder_or_break_the_text_around_it() {
    let folder = tempfile::tempdir().unwrap();
    let marks = "\u{61c}\u{200e}\u{200f}\u{2028}\u{2029}\u{202a}\u{202e}\u{2066}\u{2069}";
    // Letters that are written from the right, and the joiner of emoji, are text.
    let letters = "\u{5d0}\u{200d}";
    let path = folder.path().join(format!("{letters}{marks}"));
    for args in [
        "mines",
        "graph",
        "judge stones",
        "table build --max 9 -o",
        "table info",
        "table plot -o -",
        "mines 4x4.txt --svg",
    ] {
        let ran = finish(lastmove(args).arg(&path), "");
        let text = ran.out + &ran.err;
        assert!(text.contains(letters), "{args}: {text}");
        assert!(!text.contains(|c| marks.contains(c)), "{args}: {text}");
    }
}

#[test]
fn quoted_input_and_json_show_no_control_character() {
    let marks = ['\u{202e}', '\u{9b}', '\u{7f}'];
    let word = format!("a{}z", String::from_iter(marks));
    for args in [
        "mines",
        "mines --csv",
        "mines --format coords",
        "graph",
        "graph --csv --format counted",
        "stones -",
        "stones - --json",
        "judge stones",
        "judge mines",
        "play stones 3 5",
    ] {
        for input in [format!("{word} 1\n"), format!("2 2\n*.\n{word}\n")] {
            let ran = run(args, input);
            assert!(
                !(ran.out.clone() + &ran.err).contains(marks),
                "{args}: {ran:?}"
            );
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(&word);
    std::fs::write(&path, "*.\n..\n").unwrap();
    let out = finish(lastmove("mines --json").arg(&path), "").ok();
    let answer: serde_json::Value = serde_json::from_str(&out).unwrap();
    assert!(!out.contains(marks) && answer["file"] == path.to_str().unwrap());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = lastmove("generate stones --count 100000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_exit_1_and_said_once() {
    for args in [
        "stones 3 5",
        "judge mines boards.hdu",
        "mines boards.hdu",
        "mines --json --moves boards.hdu",
        "table export --format c",
        "completions bash",
        "--help",
        "--version",
        "table build -h",
        "help mines",
    ] {
        let output = lastmove(args)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (
                output.status.code(),
                message.matches("standard output").count()
            ),
            (Some(1), 1),
            "{args}: {message}"
        );
    }
}

#[test]
fn a_whole_number_is_taken_as_people_type_it() {
    for args in [
        "stones N 7 --json",
        "stones 7 N --json",
        "stones N --json",
        "stones 3 5 --sieve-to N",
        "table export --format pairs --max N",
        "generate stones --count N --max N --seed N",
        "generate mines --rows N --cols N --mines N",
        "validate stones stones.in --max-cases N --min-pile 0 --max-pile N",
        "mines 4x4.txt --json --budget N --threads N --moves --to N",
    ] {
        let with = |number| run(&args.replace('N', number), "");
        let plain = with("1200").ok();
        for spelling in ["1,200", "1_200", "1.2e3", "12E+02", "1200.0"] {
            assert_eq!(with(spelling).ok(), plain, "{args} with {spelling}");
        }
        for (spelling, cause) in [
            ("1,20", "not a whole number"),
            ("1.25e1", "not a whole number"),
            ("1.200", "thousands or decimals"),
            ("1e20", "too large"),
        ] {
            with(spelling).exits(2, &[cause]);
        }
    }
    run("table export --format pairs --max 1e10", "").exits(2, &["too large"]);
}
