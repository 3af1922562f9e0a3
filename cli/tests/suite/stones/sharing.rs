//! Processes share an open table, and go on answering whatever happens to its file.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::{PermissionsExt, chown, symlink};
use std::path::PathBuf;
use std::process::Command;

use lastmove::stones::Builder;

use crate::run::{Talk, data, finish, lastmove};

const LOST: &str = "37110 49899\n";
const STREAM: &str = "stones - --json --table shared.table";

/// A folder with `shared.table`, a smaller table `other`, and a cache.
struct Site(tempfile::TempDir);

impl Site {
    fn new() -> Self {
        let site = Self(tempfile::tempdir().unwrap());
        for (name, bound) in [("shared.table", 50_000), ("other", 100)] {
            fs::write(site.at(name), Builder::new(bound).build().unwrap()).unwrap();
        }
        site
    }

    fn at(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, args: &str) -> Command {
        let mut command = lastmove(args);
        command.current_dir(&self.0).env("LASTMOVE_CACHE", "cache");
        command
    }

    fn shell(&self, script: &str) {
        let mut shell = Command::new("sh");
        finish(shell.args(["-c", script]).current_dir(&self.0), "").exits(0, &[]);
    }

    /// A stream that has answered one line.
    fn reader(&self) -> Talk {
        let mut talk = Talk::start(&mut self.command(STREAM));
        assert!(talk.ask(LOST).contains("second"));
        talk
    }

    fn only_copy(&self) -> PathBuf {
        let files: Vec<_> = self.at("cache").read_dir().unwrap().collect();
        assert_eq!(files.len(), 1);
        files[0].as_ref().unwrap().path()
    }
}

/// The inode and the path of each table that a process has mapped.
fn mapped(talk: &Talk) -> Vec<String> {
    let maps = fs::read_to_string(format!("/proc/{}/maps", talk.id())).unwrap();
    let tables = maps.lines().filter(|line| line.contains(".table"));
    let files = tables.map(|line| line.splitn(5, ' ').last().unwrap().to_owned());
    files.collect()
}

#[test]
fn a_busy_reader_survives_whatever_happens_to_the_file() {
    const LINES: usize = 20_000;
    for change in [
        "cp other shared.table",
        ": > shared.table",
        "truncate -s 5000 shared.table",
        "dd if=/dev/zero of=shared.table bs=48 seek=1 count=600 conv=notrunc",
        "mv other shared.table",
        "rm shared.table",
        "rm -r cache shared.table",
    ] {
        let site = Site::new();
        let mut talk = Talk::start(&mut site.command("judge stones --table shared.table"));
        assert_eq!(talk.ask(&format!("{}\n{LOST}", 2 * LINES + 1)), "Bob");
        std::thread::scope(|scope| {
            scope.spawn(|| site.shell(change));
            talk.say(&LOST.repeat(LINES));
        });
        talk.say(&LOST.repeat(LINES));
        assert!((0..2 * LINES).all(|_| talk.ask("") == "Bob"), "{change}");
        talk.end().ok();
    }
}

#[test]
fn a_stream_takes_up_a_new_table_once_it_is_whole() {
    for flags in ["", "--in-memory"] {
        let site = Site::new();
        let new = Builder::new(60_000).build().unwrap();
        let new = new.as_bytes();
        let mut talk = Talk::start(&mut site.command(&format!("{STREAM} {flags}")));
        let unfinished = [&new[..2000], &vec![0; new.len() - 2000]].concat();
        assert!(talk.ask(LOST).contains("second"));
        for bytes in [&[], &new[..20], &new[..2000], &unfinished] {
            fs::write(site.at("shared.table"), bytes).unwrap();
            assert!(talk.ask(LOST).contains("second"));
        }
        site.shell("rm shared.table");
        assert!(talk.ask("1 55000\n").contains("ends at 50000"));
        fs::write(site.at("shared.table"), new).unwrap();
        assert!(talk.ask("1 55000\n").contains("first"));
        site.shell("mv other shared.table");
        assert!(talk.ask(LOST).contains("ends at 100"));
        let ended = talk.end();
        assert_eq!(ended.err.matches("the earlier table stays").count(), 1);
        ended.exits(3, &["2 lines"]);
        assert_eq!(site.at("cache").exists(), flags.is_empty());
    }
}

#[test]
fn racing_first_opens_share_one_copy_and_hold_no_descriptor() {
    let site = Site::new();
    let mut talks = [(); 6].map(|()| Talk::start(&mut site.command(STREAM)));
    for talk in &mut talks {
        assert!(talk.ask(LOST).contains("second"));
    }
    let first = mapped(&talks[0]);
    assert!(first.len() == 1 && first[0].ends_with(site.only_copy().to_str().unwrap()));
    for talk in talks {
        assert_eq!(mapped(&talk), first);
        let mut open = fs::read_dir(format!("/proc/{}/fd", talk.id())).unwrap();
        assert!(!open.any(|file| {
            fs::read_link(file.unwrap().path())
                .unwrap()
                .starts_with(&site.0)
        }));
        talk.end().ok();
    }
}

#[test]
fn a_sieved_table_is_mapped_too() {
    let site = Site::new();
    for _ in 0..2 {
        let mut talk = Talk::start(&mut site.command("stones - --json"));
        assert!(talk.ask(LOST).contains("second"));
        assert!(mapped(&talk)[0].contains("cache/sieved-125000-"));
        talk.end().ok();
    }
}

#[test]
fn a_copy_that_is_damaged_or_that_others_could_change_is_made_again() {
    let site = Site::new();
    site.reader().end().ok();
    let copy = site.only_copy();
    let sound = fs::read(&copy).unwrap();
    let put = |bytes: &[u8], mode| {
        fs::write(&copy, bytes).unwrap();
        fs::set_permissions(&copy, PermissionsExt::from_mode(mode)).unwrap();
    };
    let wiped = [&sound[..48], &vec![0; sound.len() - 48]].concat();
    let changes: [&dyn Fn(); 7] = [
        &|| put(&wiped, 0o444),
        &|| put(&sound[..999], 0o444),
        &|| put(&fs::read(site.at("other")).unwrap(), 0o444),
        &|| put(&sound, 0o664),
        &|| symlink(site.at("shared.table"), &copy).unwrap(),
        &|| site.shell(&format!("mkfifo {}", copy.display())),
        &|| {
            put(&sound, 0o444);
            if chown(&copy, Some(54_321), None).is_err() {
                super::skipped("only root can give a file another owner");
                fs::remove_file(&copy).unwrap();
            }
        },
    ];
    for change in changes {
        fs::remove_file(&copy).unwrap();
        change();
        let unfit = fs::symlink_metadata(&copy).ok();
        let talk = site.reader();
        let inode = std::os::unix::fs::MetadataExt::ino;
        let made = fs::symlink_metadata(site.only_copy()).unwrap();
        assert!(made.permissions().readonly() && unfit.as_ref().map(inode) != Some(inode(&made)));
        assert!(mapped(&talk)[0].starts_with(&inode(&made).to_string()));
        assert!(fs::read(&copy).unwrap() == sound);
        talk.end().ok();
    }
}

#[test]
fn it_answers_with_no_cache_to_keep_a_copy_in() {
    let site = Site::new();
    site.shell("touch cache");
    let listed = finish(&mut site.command("table cache"), "").ok();
    assert!(listed.contains("Nothing more can be kept"), "{listed}");
    let talk = site.reader();
    assert_eq!(mapped(&talk), [""; 0]);
    talk.end().ok();
}

#[test]
fn a_forged_table_answers_only_those_who_name_it() {
    let site = Site::new();
    let ask = |flags: &str| finish(&mut site.command(&format!("stones - {flags}")), LOST);
    let forged = data("raised-bound.table");
    fs::copy(forged, site.at("forged")).unwrap();
    ask("--table forged");
    site.only_copy();
    ask("--sieve-to 0").exits(3, &[]);
    assert!(ask("").ok().contains("second player"));
    assert_eq!(site.at("cache").read_dir().unwrap().count(), 2);
}

#[test]
fn the_cache_is_bounded_and_keeps_what_is_newest() {
    let site = Site::new();
    let cache = lastmove::stones::Cache::at(site.at("cache"));
    let first = cache.open(site.at("shared.table")).unwrap();
    for bound in 0..40 {
        fs::write(site.at("other"), Builder::new(bound).build().unwrap()).unwrap();
        cache.open(site.at("other")).unwrap();
    }
    assert_eq!(cache.files().len(), 32);
    site.shell("truncate -s 300M cache/.lastmove-killed cache/not-ours");
    assert_eq!(cache.files().len(), 33);
    site.reader().end().ok();
    assert!(!site.at("cache/.lastmove-killed").exists() && site.at("cache/not-ours").exists());
    let listed = finish(&mut site.command("table cache"), "").ok();
    assert!(listed.contains("copy-50000-"), "{listed}");
    assert_eq!(first.pairs().count(), 13_696);
}
