//! Runs the `console` blocks of the manual: each `$ ` line is a command, and the lines under it are
//! its output.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::run::{BINARY, ROOT, data, finish};

#[test]
fn the_manual_shows_real_output() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(data(""), folder.path().join("data")).unwrap();
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let docs = Path::new(ROOT)
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in docs
        .filter(|page| page.extension().is_some_and(|ending| ending == "md"))
        .chain([Path::new(ROOT).join("README.md")])
    {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|block| block.split_once("```").unwrap().0);
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let script = format!(
                "exec 2>&1; {}",
                line.replace("cargo run --release --", "lastmove")
            );
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &script])
                .current_dir(folder.path())
                .env("PATH", &path)
                .env("LASTMOVE_CACHE", folder.path().join("cache"))
                .env_remove("CLICOLOR_FORCE")
                .env_remove("LASTMOVE_TABLE");
            assert_eq!(
                finish(&mut shell, "").out.trim_end(),
                shown.trim_end(),
                "{}: {line}",
                page.display()
            );
            examples += 1;
        }
    }
    assert!(examples >= 10);
}
