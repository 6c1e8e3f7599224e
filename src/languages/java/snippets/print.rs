//! Writes a call as Java source that compiles, and that picks the overload which was evaluated.

use std::collections::BTreeSet;
use std::mem::{Discriminant, discriminant};

use super::call::{Input, JavaCall, Origin};
use super::factories::Factory;
use super::literals::{quoted, scalar};
use super::passing::passed;
use super::plain::{Kind, Plain};
use super::result_type::Namer;
use super::stock::has_rival;
use crate::ir::ClassId;
use crate::languages::java::link::{Linker, MethodId, Ty};
use crate::languages::java::lower::is_chosen;
use crate::languages::java::syntax::{CONSTRUCTOR, ClassKind, last_part};
use crate::languages::{Expression, Operand, PrintedCall};
use crate::value::{Value, field_of};

const SUMS: [&str; 2] = ["java.lang.String.concat", "java.lang.Integer.sum"];

struct Printer<'l> {
    linker: &'l Linker<'l>,
    /// The qualified names of classes.
    imports: BTreeSet<String>,
    /// The import lines of the earlier results, as they are passed.
    inherited: BTreeSet<String>,
    /// Whether an earlier result cannot be passed.
    is_stuck: bool,
    /// Whether an argument is cast to a class, which hides its type arguments from inference.
    has_cast: bool,
    /// Whether a function is passed, which needs the class of an array's items to be spelt out.
    has_function: bool,
}

/// The kind of a scalar.
type Leaf = Discriminant<Value>;

/// An expression with its static type.
type Written = (String, Ty);

type Given<'g> = (&'g Input, &'g Operand);

pub fn call(call: &JavaCall, operands: &[Operand], result: &Value) -> Option<Expression> {
    let linker = &call.program.linker;
    let mut printer = Printer::new(linker);
    printer.has_function = call.takes_functions();
    let given: Vec<Given> = call.inputs.iter().zip(operands).collect();
    let sum = printer.sum(call, &given);
    let is_sum = sum.is_some();
    let text = sum.unwrap_or_else(|| applied(&mut printer, call, &given));
    let namer = Namer {
        linker,
        infers: !printer.has_cast && !printer.has_function && is_uniform(call, &given),
    };
    let imports = printer.imports.iter().map(|name| format!("import {name};"));
    (!printer.is_stuck).then(|| Expression {
        text,
        imports: imports.chain(printer.inherited).collect(),
        is_compound: is_sum,
        is_sum,
        ty: namer.name(&call.returns, &[result]),
        value: result.clone(),
    })
}

pub fn literal(linker: &Linker, plain: &Plain, value: &Value) -> PrintedCall {
    let mut printer = Printer::new(linker);
    let (call, _) = printer.value(plain, value);
    let imports = printer.imports.iter().map(|name| format!("import {name};"));
    PrintedCall {
        call,
        imports: imports.collect(),
    }
}

/// Whether all that is passed for type variables is of one kind.
fn is_uniform(call: &JavaCall, given: &[Given]) -> bool {
    let declared = &call.program.linker.signature(call.method).parameters;
    let types = declared
        .iter()
        .rev()
        .map(Some)
        .chain(std::iter::repeat(None));
    let is_generic = |ty: &Ty| ty.contains(&|part| matches!(part, Ty::Var(_)));
    let generic = (given.iter().rev().zip(types)).filter(|(_, ty)| ty.is_none_or(is_generic));
    let kinds: Vec<Leaf> = generic.flat_map(|((_, one), _)| leaves_of(one)).collect();
    kinds
        .first()
        .is_some_and(|first| kinds.iter().all(|kind| kind == first))
}

fn applied(printer: &mut Printer, call: &JavaCall, given: &[Given]) -> String {
    let linker = &call.program.linker;
    let name = &linker.method(call.method).decl().name;
    match (call.origin, given) {
        (Origin::Statements, _) => {
            let assigned = given.iter().map(|(input, value)| {
                format!(
                    "{} = {}",
                    input.name,
                    printer.operand(&input.plain, value).0
                )
            });
            format!("{name}({})", assigned.collect::<Vec<_>>().join(", "))
        }
        (Origin::Given, [(input, value), own @ ..]) => format!(
            "{}.{name}({})",
            widened(printer.receiver(&input.plain, value), call, given, 1),
            printer.arguments(call.method, own)
        ),
        (Origin::Made(maker, count), _) if count <= given.len() => {
            format!(
                "{}.{name}({})",
                widened(
                    printer.made_receiver(maker, &given[..count], &call.gaps),
                    call,
                    given,
                    count
                ),
                printer.arguments(call.method, &given[count..])
            )
        }
        _ => printer.unbound(call.method, given),
    }
}

/// Java infers the type arguments of a receiver before it sees the call, so they are spelt out
/// where the call passes another kind of value for one of them.
fn widened(receiver: String, call: &JavaCall, given: &[Given], count: usize) -> String {
    let linker = &call.program.linker;
    let variables = &linker.class(linker.method(call.method).owner).variables;
    let is_generic =
        |ty: &Ty| ty.contains(&|part| matches!(part, Ty::Var(own) if variables.contains(own)));
    let held: Vec<Leaf> = given[..count]
        .iter()
        .flat_map(|(_, value)| leaves_of(value))
        .collect();
    let own = linker
        .signature(call.method)
        .parameters
        .iter()
        .zip(&given[count..]);
    let mut passed = own
        .filter(|(ty, _)| is_generic(ty))
        .flat_map(|(_, (_, value))| leaves_of(value));
    if held.is_empty() || passed.all(|leaf| held.contains(&leaf)) {
        return receiver;
    }
    match receiver.split_once("<>(") {
        Some((class, rest)) if !class.contains('(') => format!(
            "{class}<{}>({rest}",
            vec!["Object"; variables.len()].join(", ")
        ),
        _ => receiver,
    }
}

fn leaves_of(operand: &Operand) -> Vec<Leaf> {
    let value = operand.value();
    value.map_or_else(Vec::new, |value| leaves(&value.with_lists()))
}

fn leaves(value: &Value) -> Vec<Leaf> {
    match value {
        Value::Null => Vec::new(),
        Value::List(items) | Value::Set(items) => items.iter().flat_map(leaves).collect(),
        Value::Map(entries) => entries
            .iter()
            .flat_map(|(key, value)| [key, value])
            .flat_map(leaves)
            .collect(),
        scalar => vec![discriminant(scalar)],
    }
}

/// For an array of any objects, the array of the one class that these have.
fn exact_array(linker: &Linker, item: &Plain, items: &[Value]) -> Option<Plain> {
    let present = items.iter().filter(|one| **one != Value::Null);
    let mut classes = present.map(|one| Plain::natural(linker, one));
    let first = classes
        .next()
        .filter(|_| matches!(item.kind, Kind::Any(_)))?;
    classes.all(|other| other.ty == first.ty).then(|| Plain {
        ty: first.ty.clone().array(),
        kind: Kind::Array(first.into()),
    })
}

/// The items of a list, unless it is a result.
fn separate(operand: &Operand) -> Option<Vec<Operand>> {
    match operand {
        Operand::Items(items) => Some(items.clone()),
        Operand::Value(Value::Set(_)) | Operand::Omitted | Operand::Result(_) => None,
        Operand::Value(list) => Some(list.items()?.iter().cloned().map(Operand::Value).collect()),
    }
}

/// An argument as what follows a cast, or stands before a dot.
fn bracketed(text: String, operand: &Operand) -> String {
    match operand {
        Operand::Result(result) if result.text == text => result.operand(),
        _ => text,
    }
}

impl<'l> Printer<'l> {
    fn new(linker: &'l Linker<'l>) -> Self {
        Self {
            linker,
            imports: BTreeSet::new(),
            inherited: BTreeSet::new(),
            is_stuck: false,
            has_cast: false,
            has_function: false,
        }
    }

    /// Within a chain, the methods that stand for `+` are written as that.
    fn sum(&mut self, call: &JavaCall, given: &[Given]) -> Option<String> {
        let method = self.linker.method(call.method);
        let name = format!(
            "{}.{}",
            self.linker.qualified_name(method.owner),
            method.decl().name
        );
        let is_chained = given
            .iter()
            .any(|(_, one)| matches!(one, Operand::Result(_)));
        (is_chained && SUMS.contains(&&*name)).then(|| {
            let terms = given
                .iter()
                .map(|(input, one)| self.operand(&input.plain, one).0);
            Vec::from_iter(terms).join(" + ")
        })
    }

    fn made_receiver(&mut self, maker: MethodId, given: &[Given], gaps: &[usize]) -> String {
        let types = &self.linker.signature(maker).parameters;
        let blank = |&gap: &usize| Input {
            name: String::new(),
            plain: Plain {
                ty: self.linker.erasure(&types[gap]),
                kind: Kind::Text,
            },
            is_variadic: false,
        };
        let (blanks, mut all): (Vec<Input>, _) = (gaps.iter().map(blank).collect(), given.to_vec());
        for (&gap, input) in gaps.iter().zip(&blanks) {
            all.insert(gap, (input, &Operand::Omitted));
        }
        self.unbound(maker, &all)
    }

    /// A call of a static method or of a constructor.
    fn unbound(&mut self, id: MethodId, given: &[Given]) -> String {
        let (method, arguments) = (self.linker.method(id), self.arguments(id, given));
        match &*method.decl().name {
            CONSTRUCTOR => format!("new {}({arguments})", self.constructed(method.owner)),
            name if self.linker.class(method.owner).decl.kind == ClassKind::Bare => {
                format!("{name}({arguments})")
            }
            name => format!("{}.{name}({arguments})", self.class(method.owner)),
        }
    }

    fn receiver(&mut self, plain: &Plain, operand: &Operand) -> String {
        match self.operand(plain, operand) {
            (text, ty @ Ty::Primitive(_)) => {
                format!("{}.valueOf({text})", self.ty(&self.linker.boxed(&ty)))
            }
            (text, _) => bracketed(text, operand),
        }
    }

    /// The plainest spelling for which Java chooses this method: with its last arguments spread,
    /// else with them in an array, else with casts too.
    fn arguments(&mut self, method: MethodId, given: &[Given]) -> String {
        let whole: Vec<Written> = given
            .iter()
            .enumerate()
            .map(|(position, given)| self.argument(method, position, *given))
            .collect();
        let spread = match given.last() {
            Some((
                Input {
                    plain:
                        Plain {
                            kind: Kind::Array(item),
                            ..
                        },
                    is_variadic: true,
                    ..
                },
                operand,
            )) => separate(operand).map(|items| {
                let items = items.iter().map(|one| self.operand(item, one));
                whole[..whole.len() - 1]
                    .iter()
                    .cloned()
                    .chain(items)
                    .collect()
            }),
            _ => None,
        };
        let chooses = |written: &Vec<Written>, is_spread| {
            is_chosen(
                self.linker,
                method,
                written.iter().map(|(_, ty)| ty.clone()),
                is_spread,
            )
        };
        let plainest = spread
            .filter(|spread| chooses(spread, true))
            .or_else(|| chooses(&whole, false).then(|| whole.clone()));
        let texts: Vec<String> = match plainest {
            Some(written) => written.into_iter().map(|(text, _)| text).collect(),
            None => whole
                .into_iter()
                .zip(given)
                .map(|((text, ty), (input, one))| {
                    self.cast((bracketed(text, one), ty), &input.plain.ty)
                })
                .collect(),
        };
        texts.join(", ")
    }

    /// A lambda has no type of its own, so it is cast where an overload takes another interface.
    fn argument(&mut self, method: MethodId, position: usize, (input, operand): Given) -> Written {
        let (text, ty) = self.operand(&input.plain, operand);
        if let Kind::Function(functions) = &input.plain.kind
            && has_rival(self.linker, method, position)
            && let Some(stock) = operand.value().and_then(|value| functions.find(&value))
            && let Some(arguments) = functions.type_arguments(self.linker, stock)
        {
            return (format!("({}{arguments}) {text}", self.ty(&ty)), ty);
        }
        (text, ty)
    }

    fn cast(&mut self, (text, own): Written, ty: &Ty) -> String {
        self.has_cast |= own != *ty && ty.is_reference();
        match own == *ty {
            true => text,
            false if text.starts_with('-') => format!("({}) ({text})", self.ty(ty)),
            false => format!("({}) {text}", self.ty(ty)),
        }
    }

    fn operand(&mut self, plain: &Plain, operand: &Operand) -> Written {
        match (operand, &plain.kind) {
            (Operand::Result(result), _) => {
                let Some((passed, ty)) = passed(self.linker, result, plain) else {
                    self.is_stuck = true;
                    return (String::new(), plain.ty.clone());
                };
                self.inherited.extend(passed.imports);
                (passed.text, ty)
            }
            (Operand::Items(items), Kind::Array(item)) => {
                let items = Vec::from_iter(items.iter().map(|one| self.operand(item, one).0));
                let text = format!("new {} {{{}}}", self.ty(&plain.ty), items.join(", "));
                (text, plain.ty.clone())
            }
            _ => self.value(plain, &operand.value().unwrap_or(Value::Null).with_lists()),
        }
    }

    fn value(&mut self, plain: &Plain, value: &Value) -> Written {
        let text = match (&plain.kind, value) {
            (Kind::Optional(_), Value::Null) => format!("{}.empty()", self.ty(&plain.ty)),
            (Kind::Optional(inner), _) => {
                format!("{}.of({})", self.ty(&plain.ty), self.value(inner, value).0)
            }
            (_, Value::Null) => return ("null".into(), Ty::Null),
            (Kind::Any(_), _) => return self.value(&Plain::natural(self.linker, value), value),
            (Kind::Primitive(primitive), _) => {
                return (scalar(*primitive, value), Ty::Primitive(*primitive));
            }
            (Kind::Text, Value::Text(text)) => return (quoted(text, '"'), self.linker.string()),
            (Kind::Made(factory), Value::Text(text)) => format!(
                "{}.{}({})",
                self.owner(factory),
                factory.name,
                quoted(text, '"')
            ),
            (Kind::Function(functions), _) if let Some(stock) = functions.find(value) => {
                self.imports.extend(stock.import());
                stock.text.into()
            }
            (Kind::Array(item), Value::List(items))
                if self.has_function
                    && let Some(exact) = exact_array(self.linker, item, items) =>
            {
                return self.value(&exact, value);
            }
            (Kind::Parsed(class, _), _) => {
                let text = if let Value::Text(text) = value {
                    text.clone()
                } else {
                    value.to_string()
                };
                return self.made(
                    if class.starts_with("Big") {
                        "java.math"
                    } else {
                        "java.lang"
                    },
                    class,
                    &quoted(&text, '"'),
                );
            }
            (Kind::Array(item), Value::List(items) | Value::Set(items)) => format!(
                "new {} {{{}}}",
                self.ty(&plain.ty),
                self.values(item, items)
            ),
            (
                Kind::List(class, item) | Kind::Set(class, item),
                Value::List(items) | Value::Set(items),
            ) => return self.collection(class, item, items),
            (Kind::Set(class, item), _) => return self.collection(class, item, &[]),
            (Kind::Map(class, parts), Value::Map(entries)) => {
                return self.map(class, parts, entries);
            }
            (Kind::Enum(class, _), Value::Text(name)) => format!("{}.{name}", self.class(*class)),
            (Kind::Record(class, fields), Value::Map(entries)) => {
                let fields = fields.iter().map(|(name, field)| {
                    self.value(field, field_of(entries, name).unwrap_or(&Value::Null))
                        .0
                });
                let fields = fields.collect::<Vec<_>>().join(", ");
                format!("new {}({fields})", self.constructed(*class))
            }
            _ => value.to_string(),
        };
        (text, plain.ty.clone())
    }

    fn values(&mut self, plain: &Plain, items: &[Value]) -> String {
        items
            .iter()
            .map(|item| self.value(plain, item).0)
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn collection(&mut self, class: &str, item: &Plain, items: &[Value]) -> Written {
        let mut listed = self.values(item, items);
        // A lone null or array would be taken for all the items.
        if matches!(
            (items, &item.kind),
            ([Value::Null], _) | ([_], Kind::Array(_))
        ) {
            listed = format!("new {}[] {{{listed}}}", self.ty(&item.ty));
        }
        if class.ends_with("Stream") {
            let (name, ty) = self.model("java.util.stream", class);
            return (format!("{name}.of({listed})"), ty);
        }
        let list = match items.contains(&Value::Null) {
            true => format!("{}.asList({listed})", self.model("java.util", "Arrays").0),
            false => format!("{}.of({listed})", self.model("java.util", "List").0),
        };
        match class {
            "Iterator" => (
                format!(
                    "{}.iterator()",
                    self.made("java.util", "ArrayList", &list).0
                ),
                self.model("java.util", class).1,
            ),
            "Stack" => self.filled(class, &format!("addAll({list}); ")),
            _ => self.made("java.util", class, &list),
        }
    }

    /// `Map.of` has no order and takes no null, so only some maps can be written with it.
    fn map(
        &mut self,
        class: &str,
        [keys, values]: &[Plain; 2],
        entries: &[(Value, Value)],
    ) -> Written {
        let pairs: Vec<String> = entries
            .iter()
            .map(|(key, value)| {
                format!(
                    "{}, {}",
                    self.value(keys, key).0,
                    self.value(values, value).0
                )
            })
            .collect();
        let has_null = entries
            .iter()
            .any(|(key, value)| *key == Value::Null || *value == Value::Null);
        if has_null || pairs.len() > if class == "TreeMap" { 10 } else { 1 } {
            return self.filled(
                class,
                &pairs
                    .iter()
                    .map(|pair| format!("put({pair}); "))
                    .collect::<String>(),
            );
        }
        let source = format!(
            "{}.of({})",
            self.model("java.util", "Map").0,
            pairs.join(", ")
        );
        self.made("java.util", class, &source)
    }

    fn filled(&mut self, class: &str, statements: &str) -> Written {
        let (name, ty) = self.model("java.util", class);
        (format!("new {name}<>() {{{{ {statements}}}}}"), ty)
    }

    fn made(&mut self, package: &str, class: &str, argument: &str) -> Written {
        let (name, ty) = self.model(package, class);
        (
            format!(
                "new {name}{}({argument})",
                if package == "java.util" { "<>" } else { "" }
            ),
            ty,
        )
    }

    fn model(&mut self, package: &str, class: &str) -> Written {
        let ty = self
            .linker
            .model(&format!("{package}.{class}"))
            .map_or(Ty::Open, Ty::raw);
        (self.ty(&ty), ty)
    }

    fn owner(&mut self, factory: &Factory) -> String {
        if let Some(class) = factory.owner {
            return self.class(class);
        }
        self.imports.insert(factory.class.clone());
        last_part(&factory.class).to_owned()
    }

    fn constructed(&mut self, class: ClassId) -> String {
        self.class(class)
            + if self.linker.class(class).variables.is_empty() {
                ""
            } else {
                "<>"
            }
    }

    fn ty(&mut self, ty: &Ty) -> String {
        match ty {
            Ty::Class(class, _) => self.class(*class),
            Ty::Array(item) => self.ty(item) + "[]",
            Ty::Unknown(reason) => reason.trim_start_matches("the class ").into(),
            other => self.linker.describe(other),
        }
    }

    fn class(&mut self, class: ClassId) -> String {
        let linker = self.linker;
        if !matches!(&*linker.file_of(class).syntax.package, "" | "java.lang") {
            self.imports.extend(
                linker
                    .enclosing_classes(Some(class))
                    .last()
                    .map(|outermost| linker.qualified_name(outermost)),
            );
        }
        linker.class(class).nested_name.clone()
    }
}
