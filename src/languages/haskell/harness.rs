//! Finds GHC, and compiles the worker against its library.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use include_dir::{Dir, include_dir};

use crate::languages::tools::{cached, find_program, output_of, stamp, unpacked};
use crate::languages::{Conventions, Harness, Launch, Setup};

static WORKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/harnesses/haskell");

const OLDEST: u32 = 9;
const ADVICE: &str = "install GHC 9.0 or later, and put it on the path";

/// Limits on the heap and the stack, a larger nursery, and no timer.
const RUNTIME_OPTIONS: &str = "-with-rtsopts=-M1g -K256m -A16m -V0";

static CONVENTIONS: Conventions = Conventions {
    tests: &[
        "*Spec.hs",
        "*Test.hs",
        "*Tests.hs",
        "Test*.hs",
        "Tests.hs",
        "Test.hs",
        "Spec.hs",
    ],
    companions: &["package.yaml", "*.cabal"],
    manifests: &["package.yaml", "*.cabal", "stack.yaml"],
    imports: |text| {
        text.lines()
            .filter(|line| line.contains("import "))
            .collect()
    },
};

pub struct Ghc;

impl Harness for Ghc {
    fn prepare(&self, _: &Setup) -> Result<Launch, String> {
        let compiler = find_program("ghc").ok_or(format!("there is no GHC; {ADVICE}"))?;
        let settings = output_of(Command::new(&compiler).arg("--info"))?;
        let setting = |name| {
            setting(&settings, name).ok_or(format!("ghc does not give its {name}; {ADVICE}"))
        };
        let (version, library) = (
            setting("Project version")?,
            PathBuf::from(setting("LibDir")?),
        );
        if version
            .split('.')
            .next()
            .and_then(|major| major.parse().ok())
            < Some(OLDEST)
        {
            return Err(format!("GHC {version} is too old; {ADVICE}"));
        }
        let sources = unpacked(&WORKER)?;
        let built = compile_worker(&compiler, &sources, &settings)?;
        let packages = packages(Path::new(setting("Global Package DB")?));
        let c_folders = c_folders(setting("C compiler command")?)?;
        Ok(Launch {
            description: format!("GHC {version}"),
            program: built.join(executable()),
            arguments: vec![library.clone().into(), sources.clone().into()],
            environment: vec![
                ("LC_ALL".into(), "C.UTF-8".into()),
                (
                    "LIBRARY_PATH".into(),
                    std::env::join_paths(&c_folders).unwrap_or_default(),
                ),
            ],
            variation: Vec::new(),
            readable: [vec![library, sources, built], packages, c_folders].concat(),
            libraries: Vec::new(),
            builds: false,
            patience: Duration::from_secs(20),
        })
    }

    fn conventions(&self) -> &'static Conventions {
        &CONVENTIONS
    }

    fn overflow(&self) -> &'static str {
        "StackOverflow"
    }

    fn may_read_input(&self, text: &str) -> bool {
        let signs = [
            "getLine",
            "getContents",
            "getChar",
            "readLn",
            "interact",
            "stdin",
        ];
        text.contains("main") && signs.iter().any(|sign| text.contains(sign))
    }

    fn stage(&self, path: &Path, text: String) -> (PathBuf, String) {
        (path.with_extension("hs"), super::read::stage(path, &text))
    }
}

/// `ghc --info` prints a list of pairs of strings.
fn setting<'s>(settings: &'s str, name: &str) -> Option<&'s str> {
    let (_, rest) = settings.split_once(&format!("(\"{name}\",\""))?;
    rest.split('"').next()
}

/// The database, and the folders that its entries name. Distributions keep them apart from GHC.
fn packages(database: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(database).into_iter().flatten().flatten();
    let texts: Vec<_> = entries
        .flat_map(|entry| std::fs::read_to_string(entry.path()))
        .collect();
    let mut folders: Vec<_> = texts.iter().flat_map(|text| folders_in(text)).collect();
    folders.extend(database.canonicalize());
    folders.sort();
    folders.dedup();
    folders
}

/// Those of interfaces and of libraries.
fn folders_in(entry: &str) -> Vec<PathBuf> {
    let mut is_wanted = false;
    let is_folder = |word: &&str| {
        if word.ends_with(':') {
            is_wanted = matches!(
                *word,
                "import-dirs:" | "library-dirs:" | "dynamic-library-dirs:"
            );
        }
        is_wanted && word.starts_with('/')
    };
    entry
        .split_whitespace()
        .filter(is_folder)
        .map(PathBuf::from)
        .collect()
}

/// Where the C libraries are. GHC would ask the C compiler for each, which a worker cannot start.
fn c_folders(c_compiler: &str) -> Result<Vec<PathBuf>, String> {
    let listing = output_of(Command::new(c_compiler).arg("-print-search-dirs"))?;
    let line = listing
        .lines()
        .find_map(|line| line.strip_prefix("libraries: ="));
    let folders = std::env::split_paths(line.unwrap_or_default());
    Ok(folders.flat_map(|folder| folder.canonicalize()).collect())
}

/// It is linked as GHC itself is, since that decides which libraries it can load.
fn compile_worker(compiler: &Path, sources: &Path, settings: &str) -> Result<PathBuf, String> {
    cached("workers", (sources, settings, stamp(compiler)), |folder| {
        let mut ghc = Command::new(compiler);
        ghc.args([
            "-v0",
            "-package-env",
            "-",
            "-package",
            "ghc",
            RUNTIME_OPTIONS,
        ]);
        ghc.args((setting(settings, "GHC Dynamic") == Some("YES")).then_some("-dynamic"));
        ghc.arg("-outputdir")
            .arg(folder)
            .arg("-o")
            .arg(folder.join(executable()));
        output_of(ghc.arg("Main.hs").current_dir(sources)).map(drop)
    })
}

fn executable() -> String {
    format!("worker{}", std::env::consts::EXE_SUFFIX)
}
