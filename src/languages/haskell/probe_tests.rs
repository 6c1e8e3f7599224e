//! Checks the front end and the models against GHC.
//!
//! A probe is a `name :: Int -> String` in `tests/haskell/probes`, with just that signature on a
//! line of its own. GHC interprets them, which is quicker than compiling.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Haskell;
use crate::languages::support::probes::{Probes, output_of};

fn module_of(file: &Path) -> &str {
    file.file_stem().unwrap().to_str().unwrap()
}

/// An expression for each probe of a file: its module, its name and itself.
fn entries(file: &Path) -> Vec<String> {
    let (module, source) = (module_of(file), fs::read_to_string(file).unwrap());
    let signatures = source.lines().filter(|line| !line.starts_with(' '));
    let names = signatures.filter_map(|line| line.strip_suffix(" :: Int -> String"));
    names
        .map(|name| format!("({module:?}, {name:?}, {module}.{name})"))
        .collect()
}

fn main_module(files: &[PathBuf], seeds: u32) -> String {
    let import = |file: &PathBuf| format!("import qualified {}\n", module_of(file));
    let imports: String = files.iter().map(import).collect();
    let entries: Vec<String> = files.iter().flat_map(|file| entries(file)).collect();
    let entries = entries.join(", ");
    format!("import ProbeRunner\n{imports}main = runProbes {seeds} [{entries}]\n")
}

#[test]
fn every_probe_agrees_with_ghc_and_every_model_is_probed() {
    let probes = Probes {
        language: &Haskell,
        runtime: "GHC",
    };
    probes.check(|files, seeds| {
        let scratch = tempfile::tempdir().unwrap();
        let main = scratch.path().join("Main.hs");
        fs::write(&main, main_module(files, seeds)).unwrap();
        let mut run = Command::new("ghc");
        run.args(["-w", "-ignore-dot-ghci", "-itests/haskell:tests/haskell/probes"]);
        output_of(run.args(["-e", "main"]).arg(main))
    });
}
