//! Checks the front end and the models against the JVM.
//!
//! A probe is a `public static String name(int seed)` in `tests/java/probes`. For each seed it must
//! give the same text or throw the same class in both. One whose name ends in `OrUnsupported` may
//! also be unsupported. `SATSY_PROBES` picks the classes whose names contain it, and `SATSY_SEEDS`
//! sets the number of seeds. Models are read from disk, so a change to one needs no new build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use rayon::prelude::*;

use super::link::MethodId;
use super::program::JavaProgram;
use super::syntax::Access;
use crate::ir::IntKind;
use crate::languages::Sources;
use crate::languages::support::Files;
use crate::symbolic::{Datum, Limits, Machine, Outcome, Unwind, Val};
use crate::value::Value;

const LIMITS: Limits = Limits::of_steps(20_000_000);

fn java_files(folder: &str) -> Vec<PathBuf> {
    let entries = ignore::Walk::new(folder).map(|entry| entry.unwrap().into_path());
    entries
        .filter(|path| path.extension().is_some_and(|one| one == "java"))
        .collect()
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// What each probe gives for each seed.
fn on_the_jvm(filter: &str) -> BTreeMap<String, Vec<String>> {
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let mut chosen = java_files("tests/java/probes");
    chosen.retain(|path| stem(path).contains(filter));
    let classes = tempfile::tempdir().unwrap();
    let mut compile = Command::new("javac");
    compile
        .args([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-sourcepath",
            "tests/java",
            "-d",
        ])
        .arg(classes.path());
    output_of(compile.arg("tests/java/ProbeRunner.java").args(&chosen));
    let mut run = Command::new("java");
    run.args([
        "-Dfile.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
        "-cp",
    ]);
    // The probes must come from a folder that the runner's own loader does not see.
    let runner = tempfile::tempdir().unwrap();
    fs::rename(
        classes.path().join("ProbeRunner.class"),
        runner.path().join("ProbeRunner.class"),
    )
    .unwrap();
    run.arg(runner.path())
        .arg("ProbeRunner")
        .arg(classes.path())
        .arg(env::var("SATSY_SEEDS").unwrap_or("25".into()));
    let mut outcomes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for line in
        output_of(run.args(chosen.iter().map(|path| format!("probes.{}", stem(path))))).lines()
    {
        let parts: Vec<&str> = line.splitn(3, '\t').collect();
        outcomes
            .entry(parts[0].into())
            .or_default()
            .push(parts[2].into());
    }
    outcomes
}

fn described(
    program: &JavaProgram,
    machine: &mut Machine,
    result: Result<Val, Unwind>,
) -> Result<Outcome, Unwind> {
    let escaped = |&unit: &u32| match char::from_u32(unit) {
        Some(plain @ ' '..='~') => plain.to_string(),
        _ => format!("\\u{{{unit:x}}}"),
    };
    let text = match result {
        Ok(Val::Text(units)) => format!("gives {}", units.iter().map(escaped).collect::<String>()),
        Ok(other) => format!("gives {other:?}").to_lowercase(),
        Err(Unwind::Throw(thrown)) => {
            format!(
                "throws {}",
                program
                    .binary_name(machine.class_of(&Val::Object(thrown))?)
                    .map_err(Unwind::unsupported)?
            )
        }
        Err(other) => return Err(other),
    };
    Ok(Outcome::Returned(Datum::Known(Value::Text(text))))
}

/// The first seed on which a probe disagrees with the JVM.
fn disagreement(
    program: &JavaProgram,
    files: &Files,
    name: &str,
    expected: &[String],
) -> Option<String> {
    let (linker, (class, method)) = (&program.linker, name.rsplit_once('.').unwrap());
    let class = linker
        .canonical_class(class, linker.load(files.find(class)[0].id).unwrap())
        .unwrap();
    let probe = linker
        .declared_methods(class)
        .iter()
        .find(|&&one| linker.method(one).decl().name == method);
    let Some(&probe) = probe else {
        return Some(format!("{name} was not read"));
    };
    let mut machine = Machine::new(program);
    (0..).zip(expected).find_map(|(seed, expected)| {
        let outcome = machine.evaluate(LIMITS, |machine| {
            let result = machine.call(linker.function_of(probe), [Val::Int(IntKind::I32, seed)]);
            described(program, machine, result)
        });
        let found = match outcome {
            Ok(Outcome::Returned(Datum::Known(Value::Text(text)))) => text,
            Err(_) if name.ends_with("OrUnsupported") => return None,
            other => format!("is unsupported: {}", other.unwrap_err()),
        };
        (found != *expected)
            .then(|| format!("{name}({seed})\n    the JVM {expected}\n      satsy {found}"))
    })
}

/// The public methods of the models that nothing has run.
fn unreached(program: &JavaProgram, files: &Files) -> Vec<String> {
    let linker = &program.linker;
    let models = files.0.iter().filter(|(file, _)| file.is_model);
    let mut classes: Vec<_> = models
        .flat_map(|(file, _)| linker.top_classes(linker.load(file.id).unwrap()))
        .copied()
        .collect();
    let mut names = Vec::new();
    while let Some(class) = classes.pop() {
        classes.extend(linker.nested_classes(class));
        let is_missed = |&&id: &&MethodId| {
            let decl = linker.method(id).decl();
            let is_written = decl.body.is_some() && decl.lines.is_some();
            is_written
                && decl.modifiers.access == Access::Public
                && !linker.is_lowered(linker.function_of(id))
        };
        let named = |&id: &MethodId| {
            let decl = linker.method(id).decl();
            let types: Vec<String> = decl
                .parameters
                .iter()
                .map(|one| one.ty.simple_name())
                .collect();
            format!(
                "{}.{}({})",
                linker.qualified_name(class),
                decl.name,
                types.join(", ")
            )
        };
        names.extend(
            linker
                .declared_methods(class)
                .iter()
                .filter(|_| !linker.is_scaffolding(class))
                .filter(is_missed)
                .map(named),
        );
    }
    names.sort();
    names
}

#[test]
fn every_probe_agrees_with_the_jvm_and_every_model_is_probed() {
    let filter = env::var("SATSY_PROBES").unwrap_or_default();
    let expected = on_the_jvm(&filter);
    assert!(
        !expected.is_empty(),
        "no probe class has {filter:?} in its name"
    );
    rayon::ThreadPoolBuilder::new()
        .stack_size(512 << 20)
        .build()
        .unwrap()
        .install(|| {
            let files = Files::read(&super::Java, &["encoders/java", "tests/java/probes"]);
            let program = JavaProgram::new(&files);
            let mut faults: Vec<String> = expected
                .par_iter()
                .filter_map(|(name, outcomes)| disagreement(&program, &files, name, outcomes))
                .collect();
            if filter.is_empty() {
                faults.extend(
                    unreached(&program, &files)
                        .iter()
                        .map(|name| format!("no probe reaches {name}")),
                );
            }
            assert!(
                faults.is_empty(),
                "{} faults, with {} probes:\n{}",
                faults.len(),
                expected.len(),
                faults.join("\n")
            );
        });
}
