//! Writes a call as Java source that compiles, and that picks the overload which was evaluated.

mod values;

use std::collections::BTreeSet;
use std::mem::{Discriminant, discriminant};

use super::call::{Input, JavaCall, Origin};
use super::passing::passed;
use super::plain::{Kind, Plain};
use super::result_type::Namer;
use super::stock::has_rival;
use crate::languages::java::link::{Linker, MethodId, Ty};
use crate::languages::java::lower::is_chosen;
use crate::languages::java::syntax::{CONSTRUCTOR, ClassKind};
use crate::languages::{Expression, Operand, PrintedCall};
use crate::value::Value;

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
}
