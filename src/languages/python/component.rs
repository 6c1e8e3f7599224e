//! Builds CPython as a WebAssembly component, in the user's cache, with componentize-py.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use include_dir::{Dir, include_dir};

use super::harness::{Installation, worker};
use crate::languages::tools::{cached, output_of, temporary, unpacked, unusable};
use crate::languages::{Component, Mount, Setup};

static GUEST: Dir = include_dir!("$CARGO_MANIFEST_DIR/harnesses/wasm");

const TOOL: &str = "componentize-py==0.25.1";
/// What that version of the tool holds.
const RUNTIME: &str = "CPython 3.14";
const ADVICE: &str = "it needs pip, and a connection to PyPI";
const FILE: &str = "worker.wasm";
/// Runs the tool from the folder in the first argument.
const START_TOOL: &str =
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from componentize_py import script; script()";

/// The installed interpreter runs the tool, and lends its packages, of which those in Python work.
pub fn prepare(setup: &Setup, announce: &dyn Fn(&str)) -> Result<Component, String> {
    let installed = Installation::find(setup)?;
    let folder = cached("wasm", (TOOL, unpacked(&GUEST)?), |folder| {
        announce(&format!(
            "Downloading {TOOL} from PyPI, to build {RUNTIME} for WebAssembly, once…"
        ));
        let tool = temporary("wasm")?;
        install(&installed.program, tool.path())
            .map_err(|error| format!("cannot install {TOOL} ({error}); {ADVICE}"))?;
        build(&installed.program, tool.path(), folder)
    })?;
    let mounts = [(folder.join("library"), "/python"), (worker()?, "/satsy")];
    Ok(Component {
        description: RUNTIME.to_owned(),
        file: folder.join(FILE),
        mounts: mounts.map(|(folder, name)| Mount { folder, name }).into(),
        libraries: [installed.packages, setup.libraries.clone()].concat(),
        patience: Duration::from_secs(10),
    })
}

/// Takes only a wheel, so that installing runs none of the package's code.
fn install(interpreter: &Path, tool: &Path) -> Result<String, String> {
    let mut pip = Command::new(interpreter);
    pip.args(["-I", "-m", "pip", "install", "--quiet", "--no-input"])
        .args(["--disable-pip-version-check", "--no-deps"])
        .args(["--only-binary", ":all:", TOOL, "--target"]);
    output_of(pip.arg(tool).current_dir(tool))
}

fn build(interpreter: &Path, tool: &Path, folder: &Path) -> Result<(), String> {
    // The tool takes in the packages of an environment, so it is shown an empty one.
    let environment = tool.join("environment");
    fs::create_dir_all(environment.join("lib/site-packages"))
        .and_then(|()| GUEST.extract(folder))
        .map_err(|error| unusable(folder, &error))?;
    let mut builder = Command::new(interpreter);
    builder
        .args(["-I", "-S", "-c", START_TOOL])
        .arg(tool)
        .args(["--wit-path", "worker.wit", "--world", "worker"])
        .args(["componentize", "guest", "--output", FILE])
        .env("VIRTUAL_ENV", environment)
        .current_dir(folder);
    output_of(&mut builder).map(drop)
}
