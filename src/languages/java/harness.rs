//! Finds the JDK, and compiles the worker for it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use include_dir::{Dir, include_dir};

use super::snippets::stock;
use crate::languages::tools::{cached, find_program, output_of, stamp, unpacked, unusable};
use crate::languages::{Conventions, Harness, Launch, Setup};

static WORKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/harnesses/java");
static SUITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/harnesses/junit");

const OLDEST: u32 = 17;
const ADVICE: &str = "install a JDK of version 17 or later, or set JAVA_HOME to one";

/// The worker keeps one compiler for many programs, which takes a class that is not public API.
const EXPORT: &str = "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED";

/// Concatenation by `invokedynamic` would add a third to a worker's start.
const COMPILING: [&str; 4] = ["-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline"];

/// For a quick start, and for the same locale as the models have.
const OPTIONS: &[&str] = &[
    EXPORT,
    "-Xmx768m",
    "-Xms16m",
    "-Xshare:auto",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Djava.awt.headless=true",
    "-Djava.io.tmpdir=.",
    "-Dfile.encoding=UTF-8",
    "-Duser.home=.",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
];

static CONVENTIONS: Conventions = Conventions {
    tests: &[
        "*Test.java",
        "*Tests.java",
        "Test*.java",
        "*TestCase.java",
        "*_TEST.java",
    ],
    companions: &[],
    manifests: &["pom.xml", "build.gradle", "build.gradle.kts", "build.xml"],
    // The classes of its own package need no import.
    imports: |text| vec![text],
};

pub struct Jvm;

impl Harness for Jvm {
    fn prepare(&self, setup: &Setup) -> Result<Launch, String> {
        let home = jdk().ok_or(format!("there is no JDK; {ADVICE}"))?;
        let version = version(&home).unwrap_or_default();
        if version
            .split('.')
            .next()
            .and_then(|major| major.parse().ok())
            < Some(OLDEST)
        {
            return Err(format!(
                "the JDK in {} is too old; {ADVICE}",
                home.display()
            ));
        }
        let classes = compile_worker(&home)?;
        Ok(Launch {
            description: format!("JDK {version}"),
            program: tool(&home, "java"),
            arguments: arguments(classes.clone().into(), "satsy.Worker"),
            environment: vec![("LC_ALL".into(), "C.UTF-8".into())],
            variation: Vec::new(),
            readable: [configuration(&home), vec![home, classes]].concat(),
            libraries: setup.libraries.clone(),
            builds: true,
            patience: Duration::from_secs(5),
        })
    }

    fn for_suites(&self, usual: &Launch) -> Result<Launch, String> {
        let home = jdk().ok_or(format!("there is no JDK; {ADVICE}"))?;
        let worker = compile_worker(&home)?;
        let suites = compile_suites(&home, &worker)?;
        let class_path = env::join_paths([&suites, &worker]).map_err(|error| error.to_string())?;
        Ok(Launch {
            arguments: arguments(class_path, "satsy.SuiteWorker"),
            readable: [usual.readable.clone(), vec![suites]].concat(),
            ..usual.clone()
        })
    }

    fn conventions(&self) -> &'static Conventions {
        &CONVENTIONS
    }

    fn overflow(&self) -> &'static str {
        "java.lang.StackOverflowError"
    }

    fn may_read_input(&self, text: &str) -> bool {
        // The reading is often left to a class in another file.
        let signs = ["System.in", "FileDescriptor.in", ".next", ".read"];
        text.contains("main")
            && text.contains("static")
            && signs.iter().any(|sign| text.contains(sign))
    }

    fn stage(&self, path: &Path, text: String) -> (PathBuf, String) {
        (path.to_owned(), super::read::parseable(text))
    }
}

fn arguments(class_path: OsString, main: &str) -> Vec<OsString> {
    let ending = ["-cp".into(), class_path, main.into()];
    OPTIONS.iter().map(OsString::from).chain(ending).collect()
}

fn tool(home: &Path, name: &str) -> PathBuf {
    home.join("bin")
        .join(name)
        .with_extension(env::consts::EXE_EXTENSION)
}

fn jdk() -> Option<PathBuf> {
    let is_jdk = |home: &PathBuf| tool(home, "javac").is_file() && home.join("release").is_file();
    let named = env::var_os("JAVA_HOME").and_then(|home| fs::canonicalize(home).ok());
    let linked = || {
        Some(
            find_program("javac")?
                .canonicalize()
                .ok()?
                .ancestors()
                .nth(2)?
                .to_owned(),
        )
    };
    named
        .filter(is_jdk)
        .or_else(|| linked().filter(is_jdk))
        .or_else(|| behind_wrapper().filter(is_jdk))
}

/// Version managers, and macOS, put a program of their own on the path.
fn behind_wrapper() -> Option<PathBuf> {
    let mut java = Command::new(find_program("java")?);
    let output = java
        .args(["-XshowSettings:properties", "-version"])
        .output()
        .ok()?;
    let settings = String::from_utf8_lossy(&output.stderr);
    settings
        .lines()
        .find_map(|line| Some(line.trim().strip_prefix("java.home = ")?.into()))
}

fn version(home: &Path) -> Option<String> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    let quoted = release
        .lines()
        .find_map(|line| line.strip_prefix("JAVA_VERSION="))?;
    Some(quoted.trim_matches('"').split('-').next()?.to_owned())
}

/// Distributions keep these files elsewhere, and link to them.
fn configuration(home: &Path) -> Vec<PathBuf> {
    let files = [
        "lib/jvm.cfg",
        "conf/security",
        "conf/security/java.security",
        "conf/logging.properties",
        "conf/net.properties",
    ];
    let outside = files
        .iter()
        .filter_map(|file| home.join(file).canonicalize().ok());
    outside
        .filter_map(|file| Some(file.parent()?.to_owned()))
        .collect()
}

fn compile_worker(home: &Path) -> Result<PathBuf, String> {
    let (sources, compiler) = (unpacked(&WORKER)?, tool(home, "javac"));
    cached(
        "workers",
        (&sources, stock::source(), stamp(&compiler)),
        |classes| {
            let mut javac = Command::new(&compiler);
            javac.args(["-J-XX:TieredStopAtLevel=1", EXPORT]);
            javac.args(COMPILING).args(["-cp", "", "-d"]);
            let stock = classes.join("Stock.java");
            fs::write(&stock, stock::source()).map_err(|error| unusable(&stock, &error))?;
            javac.arg(classes).arg(stock).current_dir(&sources);
            output_of(javac.args(WORKER.files().map(|file| file.path()))).map(drop)
        },
    )
}

/// The runner of test suites, and the stand-ins for the frameworks.
fn compile_suites(home: &Path, worker: &Path) -> Result<PathBuf, String> {
    let sources = unpacked(&SUITES)?;
    cached("workers", (&sources, worker), |classes| {
        let mut java = Command::new(tool(home, "java"));
        java.args(["-XX:TieredStopAtLevel=1", "-cp"]).arg(worker);
        java.arg("satsy.Assembly").args(COMPILING);
        java.arg("-cp").arg(worker).arg("-d").arg(classes);
        output_of(java.current_dir(&sources)).map(drop)
    })
}
