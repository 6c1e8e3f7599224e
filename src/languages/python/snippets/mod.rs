//! The functions of a file as things that can be called with plain values.

mod address;
mod annotations;
mod arguments;
mod bare;
mod call;
mod forms;
mod items;
mod literals;
mod operators;
mod parsed;
mod passing;
mod print;
mod results;
mod stock;
mod target;
mod testing;
mod views;

pub use literals::literal;
pub use passing::{as_returned, pick, variable};

use std::sync::Arc;

use self::address::Address;
use self::call::PythonCall;
use self::items::Item;
use self::views::View;
use super::link::{Linked, Linker};
use super::lower;
use super::program::PythonProgram;
use crate::ir::{ClassId, Reason};
use crate::languages::support::Memo;
use crate::languages::{FileId, Snippet};

#[derive(Default)]
pub struct Cache {
    /// A snippet's key is its position here.
    items: Memo<FileId, Arc<[Item]>>,
    views: Memo<ClassId, View>,
    ancestors: Memo<ClassId, Arc<[String]>>,
}

pub fn of_file(program: &PythonProgram, file: FileId) -> Vec<Snippet> {
    let items = items_of(program, file);
    let keyed = (0..).zip(items.iter());
    keyed
        .filter_map(|(key, item)| snippet(program, key, item))
        .collect()
}

pub fn callable<'p>(
    program: &'p PythonProgram<'p>,
    file: FileId,
    snippet: u32,
    form: u32,
) -> Linked<PythonCall<'p>> {
    let gone = "a function that is no longer there";
    let items = items_of(program, file);
    let calls = forms::of_item(program, items.get(snippet as usize).ok_or(gone)?);
    Ok(calls.into_iter().nth(form as usize).ok_or(gone)?)
}

fn items_of(program: &PythonProgram, file: FileId) -> Arc<[Item]> {
    let linker = &program.linker;
    let list = || {
        linker
            .module_of(file)
            .map(|module| items::of_module(linker, module))
    };
    program
        .snippets
        .items
        .get_or(&file, || list().unwrap_or_default().into())
}

fn snippet(program: &PythonProgram, key: u32, item: &Item) -> Option<Snippet> {
    let (linker, calls) = (&program.linker, forms::of_item(program, item));
    let call = calls.first()?;
    let address = Address::of(linker, &call.start);
    let is_model = linker.module(item.module).is_model();
    let member = call.member.as_ref().map(|member| member.name.as_str());
    let own_inputs = &call.inputs[call.receiver_inputs()..];
    (address.is_public || !is_model).then(|| Snippet {
        key,
        name: member
            .unwrap_or(if is_model { &address.name } else { &item.name })
            .into(),
        qualified_name: address.qualified(member),
        parameter_types: own_inputs
            .iter()
            .map(|input| input.type_name.clone())
            .collect(),
        start_line: item.lines.0,
        end_line: item.lines.1,
        summary: item.summary.clone(),
        public: address.is_public
            && !member.is_some_and(|name| name.starts_with('_'))
            && !is_test(linker, item),
        deprecated: item
            .def
            .is_some_and(|def| linker.def(def).syntax.deprecated),
        forms: (0..)
            .zip(&calls)
            .map(|(key, call)| call.form(key))
            .collect(),
        segment: None,
        unencoded: unencoded(linker, item).map(|reason| reason.to_string()),
    })
}

/// Whether it is a test, or stands among tests only to serve them.
fn is_test(linker: &Linker, item: &Item) -> bool {
    let module = &linker.module(item.module).name;
    let has_tests = |part: &str| part.starts_with("test_") || part.ends_with("_test");
    module
        .split('.')
        .any(|part| matches!(part, "tests" | "conftest"))
        || module.split('.').any(has_tests)
            && (item.class.is_some() || item.name.starts_with("test"))
}

fn unencoded(linker: &Linker, item: &Item) -> Option<Reason> {
    let module = linker.module(item.module);
    match &module.syntax.python2 {
        Some(reason) => Some(reason.as_str().into()),
        None if module.is_model() => None,
        None => lower::unencoded(linker, item.def?),
    }
}
