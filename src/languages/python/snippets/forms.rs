//! The ways to call one item: which values it takes, and where its receiver comes from.

use super::annotations::{meant, simple_name};
use super::call::{Attribute, Input, PythonCall, Start};
use super::items::{Item, Kind};
use super::stock;
use crate::ir::ClassId;
use crate::languages::python::link::{DefId, Flavour, Linker, Member, has_plain_decorators};
use crate::languages::python::program::PythonProgram;
use crate::languages::python::syntax::{self, ParameterKind};
use crate::languages::{Parameter, Receiver};
use crate::value::Type;

/// Each multiplies the work of a search.
const MOST_FACTORIES: usize = 3;

/// Plainest first. None for a model that no user could call.
pub fn of_item<'p>(program: &'p PythonProgram<'p>, item: &Item) -> Vec<PythonCall<'p>> {
    let mut calls = as_declared(program, item);
    let ways = calls.iter().map(PythonCall::taking_texts);
    let ways = ways.chain(calls.iter().map(PythonCall::taking_files));
    let ways = ways.chain(calls.iter().map(PythonCall::taking_functions));
    calls.extend(Vec::from_iter(ways.flatten()));
    // A date can be given in no other way, so that is what text means there.
    calls.sort_by_key(|call| !call.takes_a_date());
    calls
}

fn as_declared<'p>(program: &'p PythonProgram<'p>, item: &Item) -> Vec<PythonCall<'p>> {
    let linker = &program.linker;
    let call = PythonCall {
        program,
        start: Start::Name(item.module, item.name.clone()),
        factory: None,
        member: None,
        receiver: Receiver::Absent,
        inputs: Vec::new(),
        def: item.def,
    };
    match (&item.kind, built_in_owner(linker, item), &item.class) {
        (Kind::Statements, ..) => Vec::from_iter(item.def.map(|def| {
            PythonCall {
                start: Start::Statements(def),
                inputs: inputs(linker, def, 0)
                    .into_iter()
                    .map(Input::by_keyword)
                    .collect(),
                ..call
            }
        })),
        (Kind::Class(class), ..) => vec![PythonCall {
            inputs: constructor_inputs(linker, *class),
            def: constructor(linker, *class),
            ..call
        }],
        (_, Some((class, kind)), _) => vec![on_built_in(call, item, class, kind)],
        (_, None, Some((class, variable))) => {
            let start = Start::Name(item.module, variable.clone());
            on_class(PythonCall { start, ..call }, item, *class)
        }
        (_, None, None) => vec![PythonCall {
            inputs: own_inputs(linker, item, 0),
            ..call
        }],
    }
}

/// The class of plain values that has this model as a method.
fn built_in_owner(linker: &Linker, item: &Item) -> Option<(ClassId, Type)> {
    let def = item
        .def
        .filter(|_| linker.module(item.module).name.starts_with("_builtins."))?;
    let any = || Box::new(Type::Any);
    let plain = [
        ("str", Type::Text),
        ("int", Type::BigInt),
        ("float", Type::Float(64)),
        ("bool", Type::Bool),
        ("list", Type::List(any())),
        ("tuple", Type::List(any())),
        ("dict", Type::Map(any(), any())),
        ("set", Type::Set(any())),
        ("bytes", Type::Bytes),
    ];
    plain.into_iter().find_map(|(name, kind)| {
        let class = linker.builtin_class(name)?;
        (method(linker, class, &item.name) == Some(def)).then_some((class, kind))
    })
}

fn method(linker: &Linker, class: ClassId, name: &str) -> Option<DefId> {
    let found = linker.lookup(class, name).ok()??;
    match found.member {
        _ if found.owner == linker.core("object") => None,
        Member::Function(def, _) => Some(def),
        _ => written_method(linker, found.owner, name),
    }
}

/// One with decorators or computed defaults, which a lookup knows only as a variable.
fn written_method(linker: &Linker, class: ClassId, name: &str) -> Option<DefId> {
    let declared = linker.class(class).declared.as_ref()?;
    let function = declared.last_function(name)?;
    Some(linker.declare_def(declared.place.module, Some(class), function))
}

fn flavour(linker: &Linker, item: &Item) -> Flavour {
    item.def
        .map_or(Flavour::Static, |def| linker.def(def).flavour())
}

fn as_member<'p>(call: PythonCall<'p>, item: &Item) -> PythonCall<'p> {
    let linker = &call.program.linker;
    let is_property = item.kind == Kind::Property;
    let bound = usize::from(flavour(linker, item) != Flavour::Static);
    PythonCall {
        member: Some(Attribute {
            name: item.name.clone(),
            is_property,
        }),
        inputs: if is_property {
            Vec::new()
        } else {
            own_inputs(linker, item, bound)
        },
        ..call
    }
}

fn on_built_in<'p>(
    call: PythonCall<'p>,
    item: &Item,
    class: ClassId,
    kind: Type,
) -> PythonCall<'p> {
    let linker = &call.program.linker;
    let call = PythonCall {
        start: Start::BuiltIn(class),
        ..call
    };
    if matches!(&*item.name, "__new__" | "__init__") {
        return PythonCall {
            inputs: own_inputs(linker, item, 1),
            ..call
        };
    }
    let mut call = as_member(call, item);
    if matches!(flavour(linker, item), Flavour::Instance | Flavour::Getter) {
        call.receiver = Receiver::Given;
        call.inputs.insert(0, Input::required("self", kind));
    }
    call
}

fn on_class<'p>(call: PythonCall<'p>, item: &Item, class: ClassId) -> Vec<PythonCall<'p>> {
    let linker = &call.program.linker;
    let call = as_member(call, item);
    if matches!(flavour(linker, item), Flavour::Static | Flavour::Class) {
        return vec![call];
    }
    let declared = linker.class(class).declared.as_ref();
    if linker.is_model_class(class)
        && declared.is_none_or(|declared| declared.syntax.summary.is_empty())
    {
        return Vec::new();
    }
    let all = constructor_inputs(linker, class);
    let needs_none = all.iter().all(|input| input.parameter.optional);
    let constructed = [
        needs_none.then(Vec::new),
        Some(all).filter(|all| !all.is_empty()),
    ];
    let constructed = constructed
        .into_iter()
        .flatten()
        .map(|inputs| (None, inputs));
    let made = |(factory, inputs): (_, Vec<Input>)| {
        Some(PythonCall {
            factory,
            receiver: Receiver::Made(inputs.len().try_into().ok()?),
            inputs: [inputs, call.inputs.clone()].concat(),
            ..call.clone()
        })
    };
    constructed
        .chain(factories(linker, class))
        .filter_map(made)
        .collect()
}

/// The public class methods that are declared, or named, as making an instance.
fn factories(linker: &Linker, class: ClassId) -> Vec<(Option<String>, Vec<Input>)> {
    let Some(declared) = &linker.class(class).declared else {
        return Vec::new();
    };
    let factory = |name: &String| {
        let def = written_method(linker, class, name).filter(|_| !name.starts_with('_'))?;
        let makes = match &linker.def(def).syntax.returns {
            None => name.starts_with("from") || name == "parse",
            Some(result) => ["Self", &declared.syntax.name].contains(&simple_name(Some(result))),
        };
        let bound = match linker.def(def).flavour() {
            Flavour::Static => 0,
            Flavour::Class => 1,
            Flavour::Instance | Flavour::Getter => return None,
        };
        makes.then(|| (Some(name.clone()), inputs(linker, def, bound)))
    };
    declared
        .names()
        .iter()
        .filter_map(factory)
        .take(MOST_FACTORIES)
        .collect()
}

fn constructor(linker: &Linker, class: ClassId) -> Option<DefId> {
    method(linker, class, "__init__").or_else(|| method(linker, class, "__new__"))
}

fn constructor_inputs(linker: &Linker, class: ClassId) -> Vec<Input> {
    let metaclass = linker
        .lineage(class)
        .ok()
        .and_then(|lineage| lineage.metaclass);
    if metaclass.is_some_and(|metaclass| linker.class(metaclass).name.starts_with("Enum")) {
        return vec![Input::required("value", Type::Any)];
    }
    match constructor(linker, class) {
        Some(def) if linker.module(linker.def(def).module).name == "_satsy.records" => {
            field_inputs(linker, class)
        }
        Some(def) => inputs(linker, def, 1),
        None => Vec::new(),
    }
}

/// The fields of the nearest dataclass or named tuple.
fn field_inputs(linker: &Linker, class: ClassId) -> Vec<Input> {
    let order = linker
        .lineage(class)
        .map_or(&[][..], |lineage| &lineage.order);
    let mut fields = order
        .iter()
        .filter_map(|&owner| linker.record_fields(owner).ok());
    let fields = fields.find(|fields| !fields.is_empty()).unwrap_or_default();
    let input = |(name, default): &(_, Option<_>)| {
        let mut input = Input::required(std::sync::Arc::as_ref(name), Type::Any);
        input.parameter.optional = default.is_some();
        input
    };
    fields.iter().map(input).collect()
}

/// The item's own inputs, after those parameters that the call binds for it.
fn own_inputs(linker: &Linker, item: &Item, bound: usize) -> Vec<Input> {
    let Some(def) = item.def else {
        return vec![Input::of(&variadic("arguments"), false)];
    };
    let Kind::Assigned(fixed, keywords) = &item.kind else {
        return inputs(linker, def, bound);
    };
    let mut inputs = inputs(linker, def, bound + fixed);
    remove(&mut inputs, |input| {
        keywords.contains(&input.parameter.name)
    });
    inputs
}

fn inputs(linker: &Linker, def: DefId, bound: usize) -> Vec<Input> {
    let found = linker.def(def);
    // A decorator's wrapper may know the parameters by other names, or by none.
    let has_names = !linker.is_model_def(def) && has_plain_decorators(&found.syntax);
    let parameters = found.syntax.parameters.iter().enumerate();
    let open =
        parameters.filter(|(index, one)| *index >= bound || one.kind > ParameterKind::Ordinary);
    let module = linker.module(found.module);
    let input = |(_, one)| Input::of(one, has_names).called(stock::calling(module, one));
    let mut inputs: Vec<_> = open.map(input).collect();
    inputs.retain(|input| input.passing != ParameterKind::Keywords);
    inputs
}

/// What follows a parameter that is left out can only be passed by keyword.
fn remove(inputs: &mut Vec<Input>, is_unwanted: impl Fn(&Input) -> bool) {
    let first = inputs
        .iter()
        .position(|input| is_unwanted(input) && input.passing <= ParameterKind::Ordinary);
    let later = inputs.split_off(first.unwrap_or(inputs.len()));
    inputs.extend(
        later
            .into_iter()
            .filter(|input| !input.parameter.variadic)
            .map(Input::by_keyword),
    );
    inputs.retain(|input| !is_unwanted(input));
}

fn variadic(name: &str) -> syntax::Parameter {
    syntax::Parameter {
        name: name.into(),
        kind: ParameterKind::Variadic,
        annotation: None,
        default: None,
        calling: None,
    }
}

impl Input {
    fn required(name: &str, kind: Type) -> Self {
        Self {
            parameter: Parameter {
                name: name.into(),
                kind,
                variadic: false,
                optional: false,
            },
            type_name: simple_name(None).into(),
            passing: ParameterKind::Ordinary,
            prefers_keyword: false,
            parsed: None,
            calling: None,
        }
    }

    fn by_keyword(self) -> Self {
        Self {
            passing: ParameterKind::KeywordOnly,
            ..self
        }
    }

    fn of(written: &syntax::Parameter, has_name: bool) -> Self {
        let kind = meant(written.annotation.as_ref(), written.default.as_ref());
        let variadic = written.kind == ParameterKind::Variadic;
        Self {
            parameter: Parameter {
                name: written.name.clone(),
                kind: if variadic {
                    Type::List(kind.into())
                } else {
                    kind
                },
                variadic,
                optional: variadic || written.default.is_some(),
            },
            type_name: simple_name(written.annotation.as_ref()).into(),
            passing: written.kind,
            prefers_keyword: has_name && written.default.is_some(),
            parsed: None,
            calling: None,
        }
    }
}
