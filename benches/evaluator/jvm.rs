//! Compiles and runs the program in `oracle/`, which finds the calls and makes them on the JVM.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::support::run_timed;

pub fn ask(suite: &str, folder: &Path, _sources: &Path) -> Result<String> {
    let (classes, scratch) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let mut javac = Command::new("javac");
    javac.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/evaluator"));
    javac.arg("-d").arg(classes.path());
    run_timed(javac.args(["-sourcepath", ".", "oracle/Oracle.java"]), &[0])?;

    let mut java = Command::new("java");
    java.current_dir(scratch.path());
    java.args([
        "-Xmx1g",
        "-Dfile.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
    ]);
    java.arg("-cp").arg(classes.path());
    java.args(["oracle.Oracle", suite])
        .arg(folder)
        .arg(scratch.path());
    Ok(run_timed(&mut java, &[0])?.0)
}
