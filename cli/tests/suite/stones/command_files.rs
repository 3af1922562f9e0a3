//! Saving loses nothing.

use std::fs;

use crate::run::{finish, lastmove};

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    for (name, old, is_replaced) in [
        (
            "page.html",
            "<!DOCTYPE html><html><svg></svg></html>",
            false,
        ),
        (
            "pom.xml",
            "<?xml version=\"1.0\"?>\n<!-- <svg> -->\n<project/>",
            false,
        ),
        ("cut.xml", "<!-- <svg>", false),
        ("other.xml", "<svgs/>", false),
        ("notes.svg", "my notes", false),
        ("empty", "", true),
        ("plain", "<svg/>", true),
        (
            "drawn.svg",
            "\u{feff}<?xml version=\"1.0\"?>\n<!-- a -->\n<svg\n/>",
            true,
        ),
        ("old.svg", "<!DOCTYPE svg PUBLIC \"a\" \"b\"><svg/>", true),
    ] {
        let path = folder.path().join(name);
        for args in ["table plot -o", "mines 4x4.txt --svg"] {
            fs::write(&path, old).unwrap();
            let ran = finish(lastmove(args).arg(&path), "");
            assert_eq!(ran.code, Some(if is_replaced { 0 } else { 2 }), "{name}");
            assert_eq!(fs::read_to_string(&path).unwrap() != old, is_replaced);
        }
    }
}

#[test]
fn a_table_replaces_only_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    let table = fs::read(crate::run::data("stones-5000.v1.table")).unwrap();
    let changed = |at: usize| [&table[..at], &[7], &table[at + 1..]].concat();
    let notes = format!("LASTMOVE\n{}", "my notes\n".repeat(9));
    let tables = [
        vec![],
        table[..9].into(),
        changed(0),
        changed(8),
        changed(999),
    ];
    let others = [
        notes.into(),
        b"LAST\n".into(),
        b"<svg/>".into(),
        vec![0; 99],
    ];
    for (files, is_replaced) in [(&tables[..], true), (&others[..], false)] {
        for old in files {
            fs::write(&path, old).unwrap();
            let ran = finish(lastmove("table build --max 9 -o").arg(&path), "");
            if is_replaced {
                ran.ok();
            } else {
                ran.exits(2, &["not overwritten, because it is not a table"]);
            }
            assert_eq!(&fs::read(&path).unwrap() != old, is_replaced);
        }
    }
}

#[cfg(unix)]
fn limited(limits: &str, args: &str, path: &std::path::Path) -> crate::run::Ran {
    let script = format!("ulimit {limits}; exec \"$0\" {args} \"$1\"");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, crate::run::BINARY]).arg(path);
    shell.env("LASTMOVE_CACHE", crate::run::CACHE);
    finish(shell.env_remove("LASTMOVE_TABLE"), "")
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_picture_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "<svg/>").unwrap();
    limited("-f 8", "table plot -o", &path).exits(1, &["old.svg"]);
    assert_eq!(fs::read(&path).unwrap(), b"<svg/>");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_follows_a_chain_of_dangling_links() {
    use std::os::unix::fs::symlink;

    for args in ["table build --max 100 -o", "table plot -o"] {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir(at("inner")).unwrap();
        symlink("inner/second", at("first")).unwrap();
        symlink("../target", at("inner/second")).unwrap();
        symlink("missing/target", at("nowhere")).unwrap();
        symlink("circle", at("circle")).unwrap();
        finish(lastmove(args).arg(at("first")), "").ok();
        assert!(at("target").is_file());
        for name in ["nowhere", "circle"] {
            finish(lastmove(args).arg(at(name)), "").exits(1, &[name]);
        }
        for name in ["first", "inner/second", "nowhere", "circle"] {
            assert!(at(name).is_symlink());
        }
    }
}

#[cfg(unix)]
#[test]
fn a_lack_of_memory_is_a_message_and_exit_1() {
    if !crate::run::can_limit_memory() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    limited("-v 100000", "table build --max 30000000 -o", &path).exits(1, &["not enough memory"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    for args in [
        "generate stones --count 1 --max",
        "stones 21900001 29999999 --moves --sieve-to",
    ] {
        limited("-v 100000", args, "30000000".as_ref()).exits(1, &["not enough memory"]);
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_owner_group_and_permissions() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    for args in [
        "table build --max 100 -o",
        "table plot -o",
        "mines 4x4.txt --svg",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("shared");
        fs::write(&path, "").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        if chown(&path, Some(54_321), Some(54_322)).is_err() {
            super::skipped("only root can give a file another owner");
        }
        let old = fs::metadata(&path).unwrap();
        finish(lastmove(args).arg(&path), "").ok();
        let new = fs::metadata(&path).unwrap();
        assert_ne!(new.ino(), old.ino());
        assert_eq!(
            (new.uid(), new.gid(), new.mode()),
            (old.uid(), old.gid(), old.mode())
        );
    }
}
