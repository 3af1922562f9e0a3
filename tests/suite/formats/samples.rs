//! The files in `data/spellings`, each written the way that some program or site does.

use std::fs;

use super::{read_all, shown};
use crate::support::data;

#[test]
fn every_sample_gives_what_its_line_asks() {
    let answers = fs::read_to_string(data("spellings/answers.tsv")).unwrap();
    let mut faults = Vec::new();
    for line in answers.lines().skip(1) {
        let [name, must, boards] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let bytes = fs::read(data("spellings").join(name)).unwrap();
        match read_all(&bytes[..], None) {
            Ok((_, found)) if shown(&found) == boards => {}
            Err(_) if must.ends_with("refuse") => {}
            Ok((_, found)) => faults.push(format!("{name}: {}", shown(&found))),
            Err(error) => faults.push(format!("{name}: {error}")),
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert_eq!(
        answers.lines().count(),
        fs::read_dir(data("spellings")).unwrap().count()
    );
}
