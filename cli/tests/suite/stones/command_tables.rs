use std::fs;

use super::oracle::sealed;
use crate::run::{data, finish, lastmove, run};

#[test]
fn a_built_table_is_used_by_flag_and_by_variable() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("50k.table");
    assert!(
        finish(lastmove("table build --max 50000 -o").arg(&path), "")
            .ok()
            .contains("13696 losing pairs")
    );
    assert!(
        finish(lastmove("stones 37110 49899 --table").arg(&path), "")
            .ok()
            .contains("second player")
    );
    let with_variable = |args| {
        finish(
            lastmove(args).env("LASTMOVE_TABLE", &path),
            "1\n49899 37110\n",
        )
    };
    assert_eq!(with_variable("judge stones").ok(), "Bob\n");
    assert!(
        with_variable("table info")
            .ok()
            .contains("bound: 50000\nlosing pairs: 13696\n")
    );
    assert!(with_variable("table verify").ok().contains("ok"));
    with_variable("stones 5001 1 --table stones-5000.v1.table").exits(3, &["ends at 5000"]);
    let plot = with_variable("table plot -o -").ok();
    assert!(
        plot.contains("smaller pile")
            && plot.contains("larger pile")
            && plot.matches("h.01").count() > 1000
    );
}

#[test]
fn the_help_does_not_offer_threads_that_the_sieve_does_not_use() {
    assert!(!run("table build --help", "").ok().contains("--threads"));
}

#[test]
fn exports_are_sorted_by_the_smaller_pile() {
    assert_eq!(
        run("table export --format pairs --max 33", "").ok(),
        "0 0\n2 3\n5 7\n9 12\n11 15\n14 20\n17 22\n19 33\n24 32\n"
    );
    assert_eq!(
        run("table export --format csv --max 7", "").ok(),
        "smaller,larger\n0,0\n2,3\n5,7\n"
    );
    assert_eq!(
        run("table export --format json --max 6", "").ok(),
        "{\"bound\":6,\"pairs\":[[0,0],[2,3]]}\n"
    );
    assert!(run("table export --format c --max 5000", "").ok().len() < 16_000);
    run(
        "table export stones-5000.v1.table --format pairs --max 5001",
        "",
    )
    .exits(3, &["table build --max 5001"]);
}

#[test]
fn damaged_files_are_exit_2_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let good = fs::read(data("stones-5000.v1.table")).unwrap();
    let path = folder.path().join("bad.table");
    let changed = |at: usize, byte| [&good[..at], &[byte], &good[at + 1..]].concat();
    let cache = folder.path().join("cache");
    let ask = |args| finish(lastmove(args).arg(&path).env("LASTMOVE_CACHE", &cache), "");
    for (bytes, cause) in [
        (vec![], "empty"),
        (b"0 0\n2 3\n".to_vec(), "not a lastmove table"),
        (good[..1000].to_vec(), "truncated"),
        (sealed(changed(8, 2)), "version 2"),
        (changed(1000, !good[1000]), "checksum"),
        (sealed(changed(27, 255)), "impossible"),
    ] {
        fs::write(&path, bytes).unwrap();
        for args in ["stones 2 3 --table", "table verify", "table info"] {
            assert_eq!(ask(args).exits(2, &["bad.table", cause]), "");
        }
    }
    // A sound copy serves a file with its header, but never the commands that check the file.
    for bytes in [good.clone(), changed(1000, !good[1000])] {
        fs::write(&path, bytes).unwrap();
        assert!(ask("stones 2 3 --table").ok().contains("second player"));
    }
    ask("table verify").exits(2, &["checksum"]);
    fs::write(&path, sealed(changed(1000, !good[1000]))).unwrap();
    finish(lastmove("table verify").arg(&path), "").exits(2, &["breaks the rules"]);
    run("table info missing.table", "").exits(1, &["missing.table"]);
}

#[test]
fn impossible_builds_are_refused_before_the_sieve() {
    let folder = tempfile::tempdir().unwrap();
    finish(
        lastmove("table build --max 50000001 -o").arg(folder.path().join("t")),
        "",
    )
    .exits(2, &["limit of 50000000"]);
    for path in [
        folder.path().to_owned(),
        folder.path().join("missing/t"),
        folder.path().join("missing/"),
    ] {
        finish(lastmove("table build --max 50000000 -o").arg(path), "").exits(1, &["cannot write"]);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_table_whole() {
    let folder = tempfile::tempdir().unwrap();
    let old = fs::read(data("stones-5000.v1.table")).unwrap();
    let path = folder.path().join("table");
    fs::write(&path, &old).unwrap();
    let script = "ulimit -f 8; exec \"$0\" table build --max 50000 -o \"$1\"";
    finish(
        std::process::Command::new("sh")
            .args(["-c", script, crate::run::BINARY])
            .arg(&path),
        "",
    )
    .exits(1, &["cannot write"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(fs::read(&path).unwrap(), old);
}

#[test]
fn every_table_command_takes_its_file_by_flag_too() {
    for command in ["info", "verify", "export --format csv", "plot -o -"] {
        let by_flag = run(&format!("table {command} --table stones-5000.v1.table"), "").ok();
        assert_eq!(
            by_flag,
            run(&format!("table {command} stones-5000.v1.table"), "").ok()
        );
        assert_ne!(by_flag, run(&format!("table {command}"), "").ok());
        run(&format!("table {command} a --table b"), "").exits(2, &["cannot be used with"]);
    }
}

#[test]
fn a_plot_can_be_cut_and_can_show_the_ratio() {
    let plain = run("table plot --max 8 -o -", "").ok();
    assert!(plain.contains("3 losing pairs up to 8"));
    assert!(plain.contains("\"M110 712h.01M270 472h.01M510 152h.01\""));
    // 3/2 and 7/5, on a scale from 1.2 to 2.
    let ratio = run("table plot --max 8 --ratio -o -", "").ok();
    assert!(
        ratio.contains("\"M270 472h.01M510 552h.01\"") && ratio.contains("scale: 1 losing pair,")
    );
    assert!(
        run("table plot --max 0 --ratio -o -", "")
            .ok()
            .contains("up to 0")
    );
    run("table plot stones-5000.v1.table --max 5001 -o -", "").exits(3, &["--max 5001"]);
}

#[test]
fn info_as_json() {
    assert_eq!(
        crate::run::run("table info stones-5000.v1.table --json", "").ok(),
        "{\"format_version\":1,\"bound\":5000,\"pairs\":1360,\"bytes\":2759}\n"
    );
}

#[test]
fn a_forged_table_fails_with_a_position() {
    run("table verify --full --table missing-pairs.table", "").exits(2, &["piles", "wrong"]);
}
