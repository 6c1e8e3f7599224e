//! Runs a task's tests with the real frameworks, and nothing of satsy.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::task::Task;

const SECONDS: &str = "120";
/// Runs the classes of unittest and the plain test functions of one module.
const PYTHON: &str = "import sys, unittest
module = __import__(sys.argv[1][:-3])
suite = unittest.defaultTestLoader.loadTestsFromModule(module)
for name, test in list(vars(module).items()):
    if name[:5] == 'test_' and getattr(test, '__module__', '') == module.__name__:
        suite.addTest(unittest.FunctionTestCase(test))
result = unittest.TextTestRunner().run(suite)
sys.exit(not (result.testsRun and result.wasSuccessful()))";
const JUNIT: [&str; 4] = [
    "org.junit.platform.console.ConsoleLauncher",
    "--scan-class-path",
    "--fail-if-no-tests",
    "--config=junit.jupiter.conditions.deactivate=org.junit.*DisabledCondition",
];

pub fn passes(task: &Task, project: &Path) -> Result<bool> {
    let run = |words: &[&str]| {
        let mut command = Command::new("timeout");
        command.arg(SECONDS).args(words).current_dir(project);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Ok(command.status().context("cannot start timeout")?.success())
    };
    let tests = task.tests[0].to_string_lossy();
    match task.language {
        "python" => run(&["python3", "-B", "-c", PYTHON, &tests]),
        "haskell" => run(&["runghc", "-isrc", "-itest", &tests]),
        _ => {
            let classes = tempfile::tempdir()?;
            let out = classes.path().to_string_lossy();
            let path = format!(
                "{out}:{}",
                std::env::var("CLASSPATH").context("set CLASSPATH")?
            );
            let mut javac = vec![
                "javac",
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-proc:none",
            ];
            javac.extend(["-d", &out, "-sourcepath", "src/main/java:src/test/java"]);
            javac.extend(task.tests.iter().filter_map(|one| one.to_str()));
            let java = ["java", "-XX:TieredStopAtLevel=1", "-cp", &path];
            Ok(run(&javac)? && run(&[&java[..], &JUNIT].concat())?)
        }
    }
}
