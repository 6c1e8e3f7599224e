//! Runs indexed code in its real runtime, in workers that are confined, timed and replaced.
//!
//! Languages say how their workers start, through [`Harness`](crate::languages::Harness). This
//! module knows no language, and nothing of the index or of what a call is for.

pub mod inputs;
mod library;
mod pool;
mod programs;
mod project;
mod sandbox;
pub mod suite;
mod wasm;
mod wire;
mod worker;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

pub use pool::{Batch, Pool, costs_a_worker};
pub use programs::{Ending, Feed, Programs, Run, Session};
pub use project::{Project, ProjectFile};
pub use sandbox::describe as describe_sandbox;
pub use wasm::serve_if_asked;

use crate::languages::{Host, LANGUAGES, Language, Launch, Setup, tools};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Whether native workers may run where there is no sandbox.
    pub unconfined: bool,
    /// By the name of the language.
    pub setups: BTreeMap<&'static str, Setup>,
    /// Tells the user of work that is slow and done only once.
    pub announce: Option<fn(&str)>,
    /// No project is compiled beyond this.
    pub deadline: Option<Instant>,
}

/// A runtime that is ready for workers to be started.
#[derive(Debug)]
pub struct Runtime {
    pub launch: Launch,
    pub is_sandboxed: bool,
    /// Whether its workers are WebAssembly components, which are confined even without a sandbox.
    pub is_wasm: bool,
}

/// The runtime of each language, looked for when it is first needed.
pub struct Runtimes {
    settings: Settings,
    found: BTreeMap<&'static str, OnceLock<Result<Arc<Runtime>, String>>>,
}

impl Runtimes {
    pub fn new(settings: Settings) -> Self {
        let found = LANGUAGES
            .iter()
            .map(|language| (language.name(), OnceLock::new()));
        Self {
            settings,
            found: found.collect(),
        }
    }

    /// An error is one line of advice.
    pub fn get(&self, language: &dyn Language) -> Result<Arc<Runtime>, String> {
        self.found[language.name()]
            .get_or_init(|| self.find(language).map(Arc::new))
            .clone()
    }

    fn for_suites(&self, language: &dyn Language) -> Result<Arc<Runtime>, String> {
        let usual = self.get(language)?;
        let launch = language.harness().for_suites(&usual.launch)?;
        Ok(Arc::new(Runtime { launch, ..*usual }))
    }

    /// Stages and builds a project, if that has not been done before. No worker is left running.
    pub fn pool(&self, project: &Project) -> Result<Pool, String> {
        Pool::new(self.get(project.language)?, project, self.settings.deadline)
    }

    /// Stages a project whose files are to be run as whole programs.
    pub fn programs(&self, project: &Project) -> Result<Programs, String> {
        Pool::unbuilt(self.get(project.language)?, project).map(Programs)
    }

    pub fn setup(&self, language: &dyn Language) -> Setup {
        let setup = self.settings.setups.get(language.name());
        setup.cloned().unwrap_or_default()
    }

    fn find(&self, language: &dyn Language) -> Result<Runtime, String> {
        let setup = self.setup(language);
        let harness = language.harness();
        let sandbox = sandbox::describe();
        let obstacle = sandbox.as_ref().err().filter(|_| !self.settings.unconfined);
        let wants_wasm = match setup.host {
            Host::Auto => obstacle.is_some(),
            host => host == Host::Wasm,
        };
        let announce = |news: &str| self.settings.announce.iter().for_each(|tell| tell(news));
        let _turn = wants_wasm.then(|| tools::take_turn("wasm"));
        let component = wants_wasm.then(|| harness.component(&setup, &announce));
        let (launch, is_wasm) = match (component.flatten(), obstacle) {
            (Some(component), _) => (wasm::launch(component?, &announce)?, true),
            (None, None) => (harness.prepare(&setup)?, false),
            (None, Some(reason)) => {
                return Err(format!(
                    "{reason}; pass --no-sandbox to run code that you trust without one"
                ));
            }
        };
        Ok(Runtime {
            launch,
            is_sandboxed: sandbox.is_ok(),
            is_wasm,
        })
    }
}
