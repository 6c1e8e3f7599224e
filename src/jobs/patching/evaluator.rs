//! Calls the functions of a new text in the evaluator, for when no code may be run.

use std::path::PathBuf;

use crate::jobs::call::{Given, evaluate_one_of};
use crate::jobs::function::Home;
use crate::languages::{FileId, SourceFile, Sources};
use crate::runtime::suite::{Callee, Inputs};
use crate::symbolic::{Limits, Outcome, Stop};

/// A step of the evaluator takes about as long as this many of a worker's.
const STEP: u64 = 16;

pub struct Evaluator {
    pub home: Home,
    pub path: PathBuf,
}

/// A source root in which one file has another text.
struct Edited<'a> {
    home: &'a Home,
    code: Vec<u8>,
}

impl Sources for Edited<'_> {
    fn find(&self, name: &str) -> Vec<SourceFile> {
        self.home.root.find(name)
    }

    fn load(&self, file: FileId) -> Option<(SourceFile, Vec<u8>)> {
        let (found, code) = self.home.root.load(file)?;
        let is_edited = file == self.home.file;
        Some((found, if is_edited { self.code.clone() } else { code }))
    }
}

impl Evaluator {
    pub fn call(
        &self,
        text: &str,
        callee: &Callee,
        inputs: &[Inputs],
        steps: u64,
    ) -> Vec<Result<Outcome, Stop>> {
        let (home, language) = (&self.home, self.home.root.language);
        let Ok(unit) = language.read(&self.path, text) else {
            let unreadable = Stop::Unsupported("a text that cannot be read".into());
            return vec![Err(unreadable); inputs.len()];
        };
        let code = unit.code;
        let sources = Edited { home, code };
        let program = language.link(&sources);
        let mut snippets = program.snippets(home.file);
        snippets.retain(|snippet| snippet.name == callee.name);
        let limits = Limits::of_steps(steps / STEP);
        let call = |inputs: &Inputs| {
            let given = Given {
                in_order: inputs.flattened(),
                by_name: Vec::new(),
            };
            evaluate_one_of(&snippets, (&*program, home.file), &given, limits)
        };
        inputs.iter().map(call).collect()
    }
}
