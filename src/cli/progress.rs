//! Shows on a terminal how indexing is going, and leaves no trace when it is done.

use std::sync::Once;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output;
use crate::index::Watcher;

const LAYOUT: &str = "{msg} [{bar:30}] {pos} of {len} files";

pub struct Progress {
    bar: ProgressBar,
    quiet: bool,
    told_of_waiting: Once,
    deadline: Option<Instant>,
}

impl Progress {
    pub fn new(quiet: bool, deadline: Option<Instant>) -> Self {
        let bar = if quiet {
            ProgressBar::hidden()
        } else {
            ProgressBar::no_length()
        };
        // Nothing is drawn until there is work.
        let style = ProgressStyle::with_template(LAYOUT).expect("the layout is valid");
        let bar = bar
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            quiet,
            told_of_waiting: Once::new(),
            deadline,
        }
    }

    /// Makes way for the results.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

impl Watcher for Progress {
    fn waiting(&self) {
        if !self.quiet {
            self.told_of_waiting
                .call_once(|| output::tell("Waiting for another satsy to finish indexing…"));
        }
    }

    fn begin(&self, activity: &'static str, files: usize) {
        // Unlike `set_message`, this draws nothing, so no frame mixes two activities.
        self.bar.clone().with_message(activity).update(|state| {
            state.set_len(files as u64);
            state.set_pos(0);
        });
    }

    fn advance(&self) {
        self.bar.inc(1);
    }

    fn deadline(&self) -> Option<Instant> {
        self.deadline
    }
}
