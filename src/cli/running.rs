//! The flags that say whether and how indexed code is run.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum, ValueHint};

use super::output;
use crate::languages::{Host, Setup};
use crate::runtime::{Runtimes, Settings};

#[derive(Args)]
#[command(next_help_heading = "Running code", next_display_order = 200)]
pub struct Running {
    /// Never execute indexed code
    #[arg(long, global = true)]
    no_run: bool,

    /// Run code even where there is no sandbox. It can then do all that you can
    #[arg(long, global = true, conflicts_with = "no_run")]
    no_sandbox: bool,

    /// Jars and folders of classes that Java code depends on, as for `java -cp` (repeatable)
    #[arg(long, global = true, value_name = "PATHS", value_hint = ValueHint::AnyPath)]
    classpath: Vec<OsString>,

    /// The Python interpreter or virtual environment [default: the active one, or python3]
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    python: Option<PathBuf>,

    /// Where Python code runs
    #[arg(long, global = true, value_name = "HOST", default_value = "auto")]
    #[arg(env = "SATSY_PYTHON_RUNTIME")]
    python_runtime: PythonRuntime,

    #[arg(skip)]
    runtimes: OnceLock<Arc<Runtimes>>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PythonRuntime {
    /// Native where there is a sandbox, and else wasm
    Auto,
    /// In the installed interpreter
    Native,
    /// In CPython on WebAssembly, which is downloaded when it is first used
    Wasm,
}

impl From<PythonRuntime> for Host {
    fn from(runtime: PythonRuntime) -> Self {
        match runtime {
            PythonRuntime::Auto => Self::Auto,
            PythonRuntime::Native => Self::Native,
            PythonRuntime::Wasm => Self::Wasm,
        }
    }
}

impl Running {
    /// `None` if nothing may run.
    pub fn runtimes(&self, deadline: Option<Instant>) -> Result<Option<Arc<Runtimes>>> {
        let java = Setup {
            libraries: self.class_paths()?,
            ..Setup::default()
        };
        let python = Setup {
            program: self.interpreter()?,
            host: self.python_runtime.into(),
            ..Setup::default()
        };
        let settings = Settings {
            unconfined: self.no_sandbox,
            setups: BTreeMap::from([("java", java), ("python", python)]),
            announce: Some(|news| output::tell(news)),
            deadline,
        };
        let runtimes = self
            .runtimes
            .get_or_init(|| Arc::new(Runtimes::new(settings)));
        Ok((!self.no_run).then(|| runtimes.clone()))
    }

    fn class_paths(&self) -> Result<Vec<PathBuf>> {
        let entries = self.classpath.iter().flat_map(env::split_paths);
        let mut paths = Vec::new();
        for entry in entries.filter(|entry| !entry.as_os_str().is_empty()) {
            let found = expand(&entry);
            paths.extend(
                found.with_context(|| format!("cannot read {} of --classpath", entry.display()))?,
            );
        }
        Ok(paths)
    }

    /// Links are not followed, as the one in a virtual environment is what selects it.
    fn interpreter(&self) -> Result<Option<PathBuf>> {
        let Some(named) = &self.python else {
            return Ok(None);
        };
        let on_path = || crate::languages::tools::find_program(named.to_str()?);
        match named
            .exists()
            .then(|| path::absolute(named))
            .transpose()?
            .or_else(on_path)
        {
            None => bail!(
                "there is no {}; give --python an interpreter or a virtual environment",
                named.display()
            ),
            found => Ok(found),
        }
    }
}

/// `folder/*` stands for the jars in it.
fn expand(entry: &path::Path) -> std::io::Result<Vec<PathBuf>> {
    if !entry.ends_with("*") {
        return Ok(vec![entry.canonicalize()?]);
    }
    let mut jars = Vec::new();
    for file in entry.with_file_name(".").read_dir()? {
        let path = file?.path();
        if path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("jar"))
        {
            jars.push(path.canonicalize()?);
        }
    }
    jars.sort();
    Ok(jars)
}
