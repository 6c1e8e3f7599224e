//! From the flags to a task: the file, its tests, and what runs them.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Error, Result, bail, ensure};

use super::{Flags, Opened, summary};
use crate::cli::Common;
use crate::index::Scope;
use crate::jobs::function::FunctionName;
use crate::jobs::patching::{Chosen, Judge, Original, Target, Task, TestCommand, Trials};
use crate::runtime::suite::{Suite, USUAL_STEPS, find_tests};

/// The functions that examples may be of when none is named.
pub type Likely = fn(&Original) -> Result<Vec<Chosen>>;

impl Flags {
    pub(super) fn open(&self, likely: Likely, common: &Common) -> Result<Opened> {
        let target = Target::new(&self.target);
        let original = Arc::new(Original::read(&target.path)?);
        let mut chosen = target.chosen(&original, common.index()?)?;
        let examples = self.examples.read()?;
        if chosen.is_empty() && !examples.is_empty() {
            chosen = target.sole(likely(&original)?)?;
        }
        let command = self
            .test_command
            .clone()
            .map(|line| Arc::new(TestCommand::new(line, original.clone(), common.deadline())));
        let tests = self.test_files(&original, command.as_deref(), !examples.is_empty())?;
        let needs_runtime = examples.is_empty() || !tests.is_empty();
        let mut judge = Judge::new(trials(&original, &tests, needs_runtime, common)?);
        if let Some(function) = chosen.first().filter(|_| !examples.is_empty()) {
            let given = judge.give(function.callee(), examples, &original.text);
            given.map_err(Error::msg)?;
        }
        summary::tell_of_tests(&judge, common);
        let task = Task {
            path: original.path.clone(),
            language: original.language,
            text: original.text.clone(),
            chosen,
            judge,
            index: common.index_path()?,
            scope: common.scope()?,
            runtimes: common.runtimes()?,
            deadline: common.deadline(),
        };
        Ok(Opened {
            original,
            task,
            command,
        })
    }

    fn test_files(
        &self,
        original: &Original,
        command: Option<&TestCommand>,
        has_examples: bool,
    ) -> Result<Vec<PathBuf>> {
        if let Some(missing) = self.tests.iter().find(|path| !path.exists()) {
            bail!(
                "there is no {}; give --tests a file or a folder of tests",
                missing.display()
            );
        }
        if !self.tests.is_empty() || has_examples {
            return Ok(self.tests.clone());
        }
        let named = command.map(TestCommand::named_files);
        let found = || find_tests(original.language, &original.path, &original.text);
        Ok(named.filter(|all| !all.is_empty()).unwrap_or_else(found))
    }
}

fn trials(
    original: &Original,
    tests: &[PathBuf],
    needs_runtime: bool,
    common: &Common,
) -> Result<Trials> {
    let (language, path) = (original.language, &original.path);
    let runtimes = common.runtimes()?;
    match runtimes.as_ref().map(|all| all.get(language).map(|_| all)) {
        Some(Ok(runtimes)) => {
            let suite = Suite::open(runtimes, language, path, &original.text, tests);
            return Ok(Trials::Runtime(Box::new(suite.map_err(Error::msg)?)));
        }
        None if needs_runtime => bail!("--no-run forbids running tests; give examples with -e"),
        Some(Err(advice)) if needs_runtime => bail!("cannot run the tests: {advice}"),
        Some(Err(advice)) => common.warn(format_args!("results are only evaluated: {advice}")),
        None => {}
    }
    let name: FunctionName = format!("{}:1", path.display())
        .parse()
        .map_err(Error::msg)?;
    let home = name.home(common.index()?, None, &())?;
    let home = home.context("cannot read the file in time; raise --budget")?;
    Ok(Trials::evaluating(home, original))
}

impl Opened {
    pub fn has_tests(&self) -> bool {
        !self.task.judge.attempts(USUAL_STEPS).is_empty()
    }

    pub fn require_tests(&self) -> Result<()> {
        let name = self.task.path.display();
        let unread = self
            .task
            .judge
            .tests()
            .iter()
            .find_map(|test| test.unread.as_ref());
        if let Some(reason) = unread.filter(|_| !self.has_tests()) {
            bail!("no test of {name} could be read, because of {reason}; give examples with -e");
        }
        ensure!(
            self.has_tests(),
            "found no tests of {name}; name them with --tests, or give examples with -e"
        );
        Ok(())
    }

    /// Lets the user's command, if there is one, judge every text that the tests pass.
    pub fn deferring_to_command(mut self) -> Result<Self> {
        if let Some(command) = self.command.clone() {
            let judge = self.task.judge.behind(command, &self.task.text);
            self.task.judge = judge.map_err(Error::msg)?;
            // Donors are untrusted, and no test in the sandbox may see them first.
            self.task.scope = Scope::default();
        }
        Ok(self)
    }
}
