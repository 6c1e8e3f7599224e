//! Describes a call to the worker, as `Main.hs` reads it.
//!
//! GHC knows the function's type, and the worker makes arguments by it. It has only to be told the
//! types that this call gives the variables, and which of the user's types to open up.

use std::collections::BTreeSet;

use super::given::Given;
use super::signature::Signature;
use super::stock::Stock;
use crate::languages::haskell::link::{BUILT_IN, TypeId, ValueId};
use crate::languages::haskell::syntax::is_operator;
use crate::languages::haskell::types::{Ty, Typer};
use crate::value::Value;

const WORKER: &str = "Satsy.Plain";
/// For a function whose type is not known, each choice among so many parameters is tried.
pub const MOST_GUESSES: usize = 4;

pub fn target(
    typer: &Typer,
    value: ValueId,
    module: &str,
    signature: &Signature,
    types: &[Ty],
    arguments: &[Given],
) -> Value {
    let name = typer.linker.name_of(value);
    let function = match is_operator(name) {
        true => format!("({module}.{name})"),
        false => format!("{module}.{name}"),
    };
    let function = with_stock(typer, function, signature, arguments);
    let expression = |hint: String| {
        format!(
            "{WORKER}.calling @({hint}) {function} :: [{WORKER}.Value] -> {WORKER}.Maybe {WORKER}.Value"
        )
    };
    let opened = own_types(typer, value, signature);
    let modules: BTreeSet<_> = opened
        .iter()
        .map(|id| typer.linker.module(id.module).name.clone())
        .collect();
    Value::List(vec![
        module.into(),
        texts(modules),
        texts(opened.iter().map(|id| deriving(typer, *id))),
        texts(hints(typer, signature, types).into_iter().map(expression)),
    ])
}

/// The worker cannot make a function from text, so each is written into the expression. Its text
/// is sent all the same, and is ignored.
fn with_stock(
    typer: &Typer,
    function: String,
    signature: &Signature,
    arguments: &[Given],
) -> String {
    let (mut binders, mut passed) = (Vec::new(), Vec::new());
    for (position, (ty, given)) in signature.parameters.iter().zip(arguments).enumerate() {
        let qualified =
            |stock: Stock| stock.written(typer, |module, name| format!("{module}.{name}"));
        let stock = Stock::given(typer, ty, *given).map(qualified);
        binders.push(format!("x{position}"));
        passed.push(stock.map_or(format!("x{position}"), |text| format!("({text})")));
    }
    match binders == passed {
        true => function,
        false => format!(
            "(\\{} -> {function} {})",
            binders.join(" "),
            passed.join(" ")
        ),
    }
}

fn texts(all: impl IntoIterator<Item = String>) -> Value {
    Value::List(all.into_iter().map(Value::Text).collect())
}

/// The types to try the function at, with wildcards for what GHC can tell.
fn hints(typer: &Typer, signature: &Signature, types: &[Ty]) -> Vec<String> {
    let (parameters, result) = signature.scheme.body.uncurried();
    let hint = |ty: &Ty| hint(typer, signature, ty, types);
    let with = |guessed: usize| {
        let is_hinted =
            |position: usize| position >= MOST_GUESSES || guessed & (1 << position) != 0;
        let parameter = |(position, ty): (_, &&Ty)| {
            if ty.as_function().is_some() {
                format!("[{WORKER}.Char]")
            } else if is_hinted(position) {
                hint(ty)
            } else {
                "_".into()
            }
        };
        let parts = parameters.iter().enumerate().map(parameter);
        Vec::from_iter(parts.chain([hint(result)])).join(" -> ")
    };
    match signature.is_guessed {
        true => (0..1 << parameters.len().min(MOST_GUESSES))
            .rev()
            .map(with)
            .collect(),
        false => vec![with(usize::MAX)],
    }
}

fn hint(typer: &Typer, signature: &Signature, ty: &Ty, types: &[Ty]) -> String {
    match ty {
        Ty::Bound(variable) if signature.unknown_type(*variable).is_some() => "_".into(),
        Ty::Bound(variable) => spell(typer, &types[*variable as usize]),
        Ty::Apply(parts) if ty.any(&mut |part| matches!(part, Ty::Bound(_))) => {
            let [head, argument] = parts
                .each_ref()
                .map(|part| hint(typer, signature, part, types));
            format!("({head} {argument})")
        }
        // An `IntMap` is a `Map` only in the models.
        _ => "_".into(),
    }
}

/// One that an argument has settled, and so of the library.
fn spell(typer: &Typer, ty: &Ty) -> String {
    match ty {
        Ty::Apply(parts) => format!("({} {})", spell(typer, &parts[0]), spell(typer, &parts[1])),
        Ty::Constructor(id) if id.module == BUILT_IN => typer.linker.type_decl(*id).name.clone(),
        Ty::Constructor(id) => format!("{WORKER}.{}", typer.linker.type_decl(*id).name),
        _ => "_".into(),
    }
}

/// The user's data types that the signature leads to. If it is a guess, those of the module.
fn own_types(typer: &Typer, value: ValueId, signature: &Signature) -> BTreeSet<TypeId> {
    let module = value.module();
    let declared = (0..typer.linker.module(module).types.len() as u32)
        .map(|index| Ty::Constructor(TypeId { module, index }));
    let mut waiting: Vec<Ty> = declared.filter(|_| signature.is_guessed).collect();
    waiting.push(signature.scheme.body.clone());
    let mut found = BTreeSet::new();
    while let Some(ty) = waiting.pop() {
        match ty {
            Ty::Apply(parts) => waiting.extend(parts.iter().cloned()),
            Ty::Constructor(id)
                if !typer.linker.is_model(id.module)
                    && typer.linker.data(id).is_some()
                    && found.insert(id) =>
            {
                let fields = typer
                    .constructors(id)
                    .flat_map(|constructor| typer.field_types(constructor));
                fields.for_each(|fields| waiting.extend(fields.iter().cloned()));
            }
            _ => {}
        }
    }
    found
}

fn deriving(typer: &Typer, id: TypeId) -> String {
    let (module, decl) = (
        &typer.linker.module(id.module).name,
        typer.linker.type_decl(id),
    );
    format!(
        "deriving instance {WORKER}.Generic (({module}.{}) {})",
        decl.name,
        decl.parameters.join(" ")
    )
}
