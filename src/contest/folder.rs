//! A suite as files in a folder that may hold others.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::string::String;
use std::{format, vec::Vec};

use super::error::SuiteError;
use super::limits::Limits;
use super::suite::Suite;
use crate::{Progress, Task};

/// Lists the tests. Its first line ends with the seed, and any limits of its own.
const INDEX: &str = "suite.txt";
/// More than any index has.
const INDEX_BYTES: u64 = 1 << 16;

impl Suite {
    /// Writes `01.in`, `01.ans` and so on, and their [contents](Self::contents) as `suite.txt`.
    ///
    /// The folder is made if it is missing. A file is replaced only if it is byte for byte what an
    /// earlier suite of this problem wrote, so that its seed can bring it back.
    /// Nothing is written until every file is made, so `on_progress` can still stop it.
    pub fn save(
        &self,
        folder: impl AsRef<Path>,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), SuiteError> {
        let folder = folder.as_ref();
        fs::create_dir_all(folder).map_err(SuiteError::at(folder))?;
        let total = 2 * self.tests().len() + 1;
        let earlier = self.earlier(&folder.join(INDEX));
        let mut earlier_files = earlier.iter().flat_map(Self::files).peekable();
        let mut changes = Vec::new();
        let mut stale = Vec::new();
        for ((name, text), made) in self.files().zip(1..) {
            let path = folder.join(&name);
            let (task, done) = (Task::Suite, f64::from(made) / total as f64);
            if on_progress(Progress { task, done }).is_break() {
                return Err(SuiteError::Cancelled);
            }
            // The earlier suite may have a test more, which then goes, or a test fewer.
            while name == INDEX
                && let Some((name, text)) = earlier_files.next_if(|(name, _)| name != INDEX)
            {
                let path = folder.join(name);
                if !is_free(&path) && holds(&path, &text).map_err(SuiteError::at(&path))? {
                    stale.push(path);
                } else if !is_free(&path) {
                    return Err(SuiteError::Occupied(path));
                }
            }
            let earlier_file = earlier_files.next_if(|(earlier_name, _)| *earlier_name == name);
            let earlier_text = earlier_file.map(|(_, text)| text);
            let holds = |text: &str| holds(&path, text).map_err(SuiteError::at(&path));
            if is_free(&path) {
                changes.push((path, text));
            } else if holds(&text)? {
                continue;
            } else if earlier_text.map_or(Ok(false), |text| holds(&text))? {
                changes.push((path, text));
            } else {
                return Err(SuiteError::Occupied(path));
            }
        }
        for path in stale {
            fs::remove_file(&path).map_err(SuiteError::at(&path))?;
        }
        for (path, text) in changes {
            replace(&path, &text).map_err(SuiteError::at(&path))?;
        }
        Ok(())
    }

    fn heading(&self) -> String {
        format!(
            "lastmove generate {} --suite . --seed ",
            self.limits.problem
        )
    }

    /// The name and the text of each file. The index is last, so that it still names the earlier
    /// seed if saving is cut short.
    fn files(&self) -> impl Iterator<Item = (String, String)> + use<> {
        let index = format!(
            "{}{}{}\n\n{}",
            self.heading(),
            self.seed,
            self.limits.flags(),
            self.contents()
        );
        let tests = self.tests().flat_map(|test| {
            [
                (format!("{}.in", test.name), test.input),
                (format!("{}.ans", test.name), test.answer),
            ]
        });
        tests.chain([(INDEX.into(), index)])
    }

    /// The suite that an index names, if it is another one of this problem.
    fn earlier(&self, index: &Path) -> Option<Self> {
        // Opening a pipe would wait for its writer.
        let file = index.is_file().then(|| File::open(index))?.ok()?;
        let text = io::read_to_string(file.take(INDEX_BYTES)).ok()?;
        let arguments = text.lines().next()?.strip_prefix(&self.heading())?;
        let (seed, flags) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let earlier = Self {
            limits: Limits::from_flags(self.limits.problem, flags)?,
            seed: seed.parse().ok()?,
        };
        (earlier != *self).then_some(earlier)
    }
}

/// A link that leads nowhere also takes up its name.
fn is_free(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}

/// Whether `path` is a plain file with this text.
fn holds(path: &Path, text: &str) -> io::Result<bool> {
    let metadata = fs::symlink_metadata(path)?;
    let could = metadata.is_file() && metadata.len() == text.len() as u64;
    Ok(could && fs::read(path)? == text.as_bytes())
}

/// Writes under another name first. A half-written test would look like somebody else's file.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut names = (0u64..).map(|number| path.with_file_name(format!(".lastmove-{number}")));
    let temporary = names.find(|name| fs::symlink_metadata(name).is_err());
    let temporary = temporary.expect("a folder has fewer files than there are numbers");
    let written = File::create_new(&temporary)?.write_all(text.as_bytes());
    let renamed = written.and_then(|()| fs::rename(&temporary, path));
    if renamed.is_err() {
        drop(fs::remove_file(&temporary));
    }
    renamed
}
