//! Checks the front end and the models against CPython.
//!
//! A probe is a `def name(seed)` in `tests/python/probes` that returns a `str`.

use std::process::Command;

use super::Python;
use crate::languages::support::probes::{Probes, output_of};

#[test]
fn every_probe_agrees_with_cpython_and_every_model_is_probed() {
    let probes = Probes {
        language: &Python,
        runtime: "CPython",
        can_trace_models: true,
    };
    probes.check(|files, seeds| {
        let mut run = Command::new("python3");
        run.args(["tests/python/probe_runner.py", &seeds.to_string()]);
        output_of(run.args(files))
    });
}

#[test]
fn the_models_declare_what_cpython_has() {
    output_of(Command::new("python3").arg("tests/python/model_audit.py"));
}

#[test]
fn only_the_pure_parts_of_the_library_are_described() {
    output_of(Command::new("python3").arg("tests/python/stub_audit.py"));
}
