//! What must check, and what must not. Probes test what checked code means.

use std::path::Path;

use super::{Definition, Term, Typer};
use crate::languages::Language;
use crate::languages::haskell::Haskell;
use crate::languages::haskell::link::{Linker, ModuleId};
use crate::languages::support::Files;

fn models() -> Files {
    Files::read(&Haskell, &["encoders/haskell"])
}

fn name(typer: &Typer, definition: Definition) -> String {
    match definition {
        Definition::Value(value) => typer.linker.name_of(value).into(),
        Definition::Default(method) | Definition::Instance(_, method) => {
            format!("a body of {}", typer.linker.method(method).name)
        }
    }
}

/// Why all or a part of each definition in a module could not be checked.
fn complaints(typer: &Typer, module: ModuleId) -> Vec<String> {
    let mut found = Vec::new();
    let definitions = typer.definitions_in(module).into_iter();
    for definition in definitions.filter(|&it| typer.source(it).is_some()) {
        let mut complain = |reason| found.push(format!("{}: {reason}", name(typer, definition)));
        match typer.checked(definition) {
            Err(reason) => complain(reason),
            Ok(checked) => checked.root(definition).unwrap().value.walk(&mut |part| {
                if let Term::Unsupported(reason) = part {
                    complain(reason.clone());
                }
            }),
        }
    }
    found
}

fn complaints_about(source: &str) -> Vec<String> {
    let (mut files, path) = (models(), Path::new("Main.hs"));
    let module = files.add(path, Haskell.read(path, source).unwrap());
    complaints(&Typer::new(Linker::new(&files)), module)
}

#[test]
fn every_model_checks() {
    let files = models();
    let typer = Typer::new(Linker::new(&files));
    for (file, _) in &files.0 {
        assert_eq!(complaints(&typer, file.id), [""; 0], "in {}", file.path);
    }
}

#[test]
fn code_that_does_not_compile_is_refused() {
    let source = "
mixed = 'a' && True
endless x = x x
tooGeneral :: a -> b
tooGeneral x = x
escaping x = let { inner :: a; inner = x } in inner
unpromised :: a -> Bool
unpromised x = x == x
ambiguous text = show (read text)
noInstance = show not
fine = not True
";
    let expected = [
        "mixed: code whose types do not check",
        "endless: code whose types do not check",
        "tooGeneral: code whose types do not check",
        "escaping: code whose types do not check",
        "unpromised: a use of Eq at a type that is not determined",
        "ambiguous: a use of Show at a type that is not determined",
        "noInstance: the instance of Show for ->",
    ];
    assert_eq!(complaints_about(source), expected);
}

#[test]
fn a_constant_is_not_defaulted_if_a_use_cannot_be_checked() {
    let source = "
import Elsewhere (mystery)
limit = 2 ^ 64
user :: Bool
user = mystery limit
";
    let found = complaints_about(source);
    assert_eq!(found[0], "limit: the undetermined type of limit");
}

#[test]
fn an_instance_is_refused_if_it_defines_a_method_that_the_model_lacks() {
    let source = "
data T = T
instance Read T where
  readPrec = undefined
parsed = read \"T\" :: T
";
    let expected = "parsed: the method readPrec of Read, which is not modelled";
    assert_eq!(complaints_about(source), [expected]);
}

#[test]
fn types_that_grow_without_bound_are_refused() {
    let doubling = (1..8).map(|n| format!("f{n} x = f{0} (f{0} x)\n", n - 1));
    let source = format!("f0 x = (x, x)\n{}", doubling.collect::<String>());
    assert_eq!(complaints_about(&source).last().unwrap(), "f7: a huge type");
}
