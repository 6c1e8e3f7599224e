//! Checks the front end and the models against GHC.
//!
//! A probe is a `name :: Int -> String` in `tests/haskell/probes`, with just that signature on a
//! line of its own. GHC interprets them, which is quicker than compiling.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use fancy_regex::Regex;

use super::Haskell;
use super::link::Linker;
use super::syntax::Module;
use crate::languages::FileId;
use crate::languages::support::Files;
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
fn every_probe_agrees_with_ghc() {
    let probes = Probes {
        language: &Haskell,
        runtime: "GHC",
        can_trace_models: false,
    };
    probes.check(|files, seeds| {
        let scratch = tempfile::tempdir().unwrap();
        let main = scratch.path().join("Main.hs");
        fs::write(&main, main_module(files, seeds)).unwrap();
        let mut run = Command::new("ghc");
        run.args([
            "-w",
            "-ignore-dot-ghci",
            "-itests/haskell:tests/haskell/probes",
        ]);
        output_of(run.args(["-e", "main"]).arg(main))
    });
}

/// Models are specialised and inlined, so the evaluator cannot tell which of them have run.
#[test]
fn every_exported_model_is_named_by_a_probe() {
    let files = Files::read(&Haskell, &["encoders/haskell"]);
    let linker = Linker::new(&files);
    let modules: Vec<_> = files.0.iter().map(|(file, _)| file.id).collect();
    let is_public = |id: &&FileId| !linker.module(**id).name.starts_with("Satsy.");
    let is_exported = |name: &&String| {
        let mut public = modules.iter().filter(is_public);
        public.any(|&id| linker.exported_value(id, name).is_ok())
    };
    let probed = words_of_probes();
    let declared = modules.iter().flat_map(|&id| values_of(linker.module(id)));
    let unnamed = declared.filter(|name| !probed.contains(*name));
    let missed: BTreeSet<_> = unnamed.filter(is_exported).collect();
    assert!(missed.is_empty(), "no probe names {missed:?}");
}

fn values_of(module: &Module) -> impl Iterator<Item = &String> {
    let methods = module.classes.iter().flat_map(|class| &class.methods);
    let variables = module.variables.iter().map(|variable| &variable.name);
    variables.chain(methods.map(|method| &method.name))
}

/// Names and operators, without their qualifiers.
fn words_of_probes() -> BTreeSet<String> {
    let word = Regex::new(r"(?:[A-Z]\w*\.)*([\w']+|[-!$%&*+./<=>?\\^|:]+)").unwrap();
    let files = fs::read_dir("tests/haskell/probes").unwrap();
    let source: String = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    let found = word.captures_iter(source.as_str());
    found.map(|parts| parts.unwrap()[1].to_owned()).collect()
}
