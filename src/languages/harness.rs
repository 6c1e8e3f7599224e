//! How a language's real runtime is found and its worker started. A harness describes the worker;
//! it is `runtime` that confines and runs it. `harnesses/README.md` has the protocol.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub trait Harness: Sync {
    /// Finds the runtime and readies the worker, running no indexed code. An error is one line of
    /// advice.
    fn prepare(&self, setup: &Setup) -> Result<Launch, String>;

    /// The worker as a WebAssembly component, if the language has one. `announce` is told before
    /// anything is downloaded or built.
    fn component(&self, _: &Setup, _announce: &dyn Fn(&str)) -> Option<Result<Component, String>> {
        None
    }

    /// The class of what the runtime throws when its stack is used up.
    fn overflow(&self) -> &'static str;

    /// Whether this source looks like a whole program that reads its standard input. Only a run
    /// can tell for sure.
    fn may_read_input(&self, text: &str) -> bool;

    /// A source file as the runtime should find it, to be saved as UTF-8.
    fn stage(&self, path: &Path, text: String) -> (PathBuf, String) {
        (path.to_owned(), text)
    }

    /// The worker for test suites, given the usual one. It is readied only when a suite is opened.
    fn for_suites(&self, usual: &Launch) -> Result<Launch, String> {
        Ok(usual.clone())
    }

    fn conventions(&self) -> &'static Conventions;
}

/// How the language's projects lay out their tests. In a name, `*` stands for any text.
pub struct Conventions {
    /// The names of test files. With the subject's stem for `*`, they name its own tests.
    pub tests: &'static [&'static str],
    /// The names of files that count for all code in and below their folder, without being imported.
    pub companions: &'static [&'static str],
    /// The names of files that mark the top folder of a project.
    pub manifests: &'static [&'static str],
    /// The parts of a source in which it names the other sources that it needs.
    pub imports: fn(&str) -> Vec<&str>,
}

/// What the user has said of one language's runtime.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The runtime to use, in place of the one that would be found.
    pub program: Option<PathBuf>,
    /// What the sources depend on, as absolute paths.
    pub libraries: Vec<PathBuf>,
    pub host: Host,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Host {
    /// Native where that is allowed, and else WebAssembly.
    #[default]
    Auto,
    Native,
    Wasm,
}

#[derive(Clone, Debug)]
pub struct Launch {
    /// The runtime's name and version.
    pub description: String,
    /// The real executable. A worker can start no other, so a wrapper script will not do.
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// All of it but `HOME` and `TMPDIR`, which name the working folder.
    pub environment: Vec<(OsString, OsString)>,
    /// Replaces some of it when a match is confirmed, so that none rests on the order of hashes.
    pub variation: Vec<(OsString, OsString)>,
    /// The runtime's own files, beyond the system's shared libraries.
    pub readable: Vec<PathBuf>,
    /// Readable too, and named to the worker.
    pub libraries: Vec<PathBuf>,
    /// Whether sources need a `build` before they can be loaded.
    pub builds: bool,
    /// How long one `load` may take.
    pub patience: Duration,
}

/// A worker in the world of `harnesses/wasm/worker.wit`.
pub struct Component {
    /// The runtime's name and version.
    pub description: String,
    /// Its path changes when its content does.
    pub file: PathBuf,
    /// The runtime's own files.
    pub mounts: Vec<Mount>,
    /// As for a [`Launch`], like the next.
    pub libraries: Vec<PathBuf>,
    pub patience: Duration,
}

/// A folder that a component can read.
pub struct Mount {
    pub folder: PathBuf,
    /// Where the component finds it.
    pub name: &'static str,
}
