//! Finds CPython and the packages that are installed for it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{component, read};
use crate::languages::tools::{find_program, output_of, unpacked};
use crate::languages::{Component, Conventions, Harness, Launch, Setup};

static WORKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/harnesses/python");

const OLDEST: [u32; 3] = [3, 9, 0];
const MOST_IMPORTS: usize = 1_000;
const ADVICE: &str = "install Python 3.9 or later, or name one with --python";

/// For the same results on every run, and for libraries that would open windows or many threads.
const ENVIRONMENT: [(&str, &str); 7] = [
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("LC_ALL", "C.UTF-8"),
    ("TZ", "UTC"),
    ("MPLBACKEND", "agg"),
    ("OMP_NUM_THREADS", "1"),
    ("OPENBLAS_NUM_THREADS", "1"),
];

static CONVENTIONS: Conventions = Conventions {
    tests: &[
        "test_*.py",
        "*_test.py",
        "*_tests.py",
        "tests_*.py",
        "test.py",
        "tests.py",
    ],
    companions: &["__init__.py", "conftest.py"],
    manifests: &[
        "pyproject.toml",
        "setup.py",
        "setup.cfg",
        "pytest.ini",
        "tox.ini",
    ],
    imports,
};

pub struct CPython;

/// As `locate.py` reports it.
#[derive(Deserialize)]
pub struct Installation {
    pub version: [u32; 3],
    /// Behind any shim or link.
    pub program: PathBuf,
    prefixes: [PathBuf; 2],
    /// Where the standard library is.
    library: Vec<PathBuf>,
    pub packages: Vec<PathBuf>,
}

impl Harness for CPython {
    fn prepare(&self, setup: &Setup) -> Result<Launch, String> {
        let (found, worker) = (Installation::find(setup)?, worker()?);
        let [major, minor, patch] = found.version;
        let home = env::join_paths(&found.prefixes).map_err(|error| error.to_string())?;
        let fixed = ENVIRONMENT.map(|(name, value)| (OsString::from(name), OsString::from(value)));
        let shared_objects = found.prefixes.map(|prefix| prefix.join("lib"));
        Ok(Launch {
            description: format!("CPython {major}.{minor}.{patch}"),
            arguments: vec!["-S".into(), "-B".into(), worker.join("worker.py").into()],
            environment: fixed
                .into_iter()
                .chain([("PYTHONHOME".into(), home)])
                .collect(),
            variation: vec![("PYTHONHASHSEED".into(), "1".into())],
            readable: [
                &found.library[..],
                &shared_objects,
                &[found.program.clone(), worker],
            ]
            .concat(),
            program: found.program,
            libraries: [found.packages, setup.libraries.clone()].concat(),
            builds: false,
            patience: Duration::from_secs(5),
        })
    }

    fn component(
        &self,
        setup: &Setup,
        announce: &dyn Fn(&str),
    ) -> Option<Result<Component, String>> {
        Some(component::prepare(setup, announce))
    }

    fn conventions(&self) -> &'static Conventions {
        &CONVENTIONS
    }

    fn overflow(&self) -> &'static str {
        "RecursionError"
    }

    fn may_read_input(&self, text: &str) -> bool {
        let signs = [
            "input(", "input (", "= input", "=input", "stdin", "open(0", "read(0",
        ];
        signs.iter().any(|sign| text.contains(sign))
    }

    fn stage(&self, path: &Path, text: String) -> (PathBuf, String) {
        (path.to_owned(), read::mended(&text))
    }
}

/// The folder that holds the worker's modules.
pub fn worker() -> Result<PathBuf, String> {
    unpacked(&WORKER)
}

impl Installation {
    pub fn find(setup: &Setup) -> Result<Self, String> {
        let program =
            interpreter(setup).ok_or(format!("there is no Python interpreter; {ADVICE}"))?;
        let unfit = || format!("{} is not a recent Python; {ADVICE}", program.display());
        let mut locate = Command::new(&program);
        locate
            .args(["-I", "-S", "-B"])
            .arg(worker()?.join("locate.py"));
        let found = output_of(&mut locate)
            .ok()
            .and_then(|report| serde_json::from_str::<Self>(&report).ok());
        found
            .filter(|found| found.version >= OLDEST)
            .ok_or_else(unfit)
    }
}

fn interpreter(setup: &Setup) -> Option<PathBuf> {
    let active = |variable| interpreter_in(Path::new(&env::var_os(variable)?));
    match &setup.program {
        Some(environment) if environment.is_dir() => interpreter_in(environment),
        Some(program) => Some(program.clone()),
        None => active("VIRTUAL_ENV")
            .or_else(|| active("CONDA_PREFIX"))
            .or_else(|| find_program("python3"))
            .or_else(|| find_program("python")),
    }
}

fn interpreter_in(environment: &Path) -> Option<PathBuf> {
    let places = [
        "bin/python3",
        "bin/python",
        "Scripts/python.exe",
        "python.exe",
    ];
    let mut programs = places.iter().map(|place| environment.join(place));
    programs.find(|program| program.is_absolute() && program.is_file())
}

/// Each line that imports, with those that continue it.
fn imports(text: &str) -> Vec<&str> {
    let starts = text
        .match_indices("import")
        .chain(text.match_indices("pytest_plugins"));
    let statement = |(at, _)| {
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let rest = &text[start..];
        let line = rest.lines().next().unwrap_or_default();
        let goes_on =
            line.ends_with('\\') || line.contains(['(', '[']) && !line.contains([')', ']']);
        let end = rest.find([')', ']']).filter(|_| goes_on);
        &rest[..end.unwrap_or(line.len())]
    };
    starts.take(MOST_IMPORTS).map(statement).collect()
}
