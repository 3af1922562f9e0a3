//! A doubt about an input that was read all the same.

use std::fmt;
use std::string::{String, ToString};

use super::Setting;

/// A sign that an input may mean something other than what was read. It displays as the line and
/// the cause, and should be shown to whoever gave the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadWarning {
    line: u64,
    cause: String,
    setting: Option<Setting>,
    formats: &'static [&'static str],
}

impl ReadWarning {
    pub(crate) fn new(line: u64, cause: impl fmt::Display) -> Self {
        Self {
            line,
            cause: cause.to_string(),
            setting: None,
            formats: &[],
        }
    }

    pub(crate) fn settled_by(mut self, setting: Setting) -> Self {
        self.setting = Some(setting);
        self
    }

    pub(crate) fn read_by(mut self, formats: &'static [&'static str]) -> Self {
        self.formats = formats;
        self.settled_by(Setting::Format)
    }

    /// The names of the formats that would each settle the doubt, where they are known.
    pub fn formats(&self) -> &'static [&'static str] {
        self.formats
    }

    /// The setting that would settle the doubt, if one would. The message names no flag or
    /// argument, so that each front end can add its own.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }
}

impl fmt::Display for ReadWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}
