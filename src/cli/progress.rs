//! Shows on a terminal how long work is going, and leaves no trace when it is done.

use std::fmt::Write;
use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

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

/// Does work that has no known length. Once it has taken a second, a line says what goes on.
pub fn waiting<T>(activity: &'static str, quiet: bool, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let line = move |state: &ProgressState, out: &mut dyn Write| {
        if let seconds @ 1.. = state.elapsed().as_secs() {
            let _ = write!(out, "{activity}… {seconds} s (--budget sets a limit)");
        }
    };
    let style = ProgressStyle::with_template("{line}").expect("the layout is valid");
    let bar = ProgressBar::no_length().with_style(style.with_key("line", line));
    if !quiet && !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    let result = work(&bar);
    bar.finish_and_clear();
    result
}
