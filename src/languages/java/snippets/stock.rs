//! The functions of `satsy.Stock`, and which of them a parameter can take.
//!
//! Types are compared by their simple names. A printed call has to compile, so the type variables
//! of a method must mean the same for its functions as for its other arguments.

use std::sync::LazyLock;

use super::call::{JavaCall, Origin};
use super::plain::{Kind, Plain};
use crate::languages::java::MODELS;
use crate::languages::java::link::{Linker, MethodId, Ty, VarId};
use crate::languages::java::syntax::Primitive;
use crate::symbolic::Stop;
use crate::value::{Type, Value};

/// In the type of a stock function, it stands for any one class.
const ANY: &str = "T";
/// What values of several classes, and collections, are taken for.
const OBJECT: &str = "Object";

pub struct Stock {
    pub method: &'static str,
    pub text: &'static str,
    interface: &'static str,
    arguments: Vec<&'static str>,
}

static STOCK: LazyLock<Vec<Stock>> =
    LazyLock::new(|| source().lines().filter_map(Stock::parse).collect());

pub fn source() -> &'static str {
    let file = MODELS.get_file("satsy/Stock.java");
    file.and_then(|file| file.contents_utf8())
        .unwrap_or_default()
}

/// The classes that type variables stand for.
type Bindings = Vec<(VarId, &'static str)>;

impl Stock {
    fn parse(line: &'static str) -> Option<Self> {
        let (head, text) = line.strip_suffix("; }")?.split_once("() { return ")?;
        let (ty, method) = head.trim().strip_prefix("static ")?.rsplit_once(' ')?;
        let ty = ty.split_once("> ").map_or(ty, |(_, ty)| ty);
        let mut parts = ty
            .split(['<', ',', ' ', '>'])
            .filter(|part| !part.is_empty());
        Some(Self {
            method,
            text,
            interface: parts.next()?,
            arguments: parts.collect(),
        })
    }

    /// Its type arguments as an instance of this interface, if it is one.
    fn arguments_as(&self, interface: &str) -> Option<Vec<&'static str>> {
        match (self.interface, interface) {
            ("UnaryOperator", "Function") => Some(self.arguments.repeat(2)),
            ("BinaryOperator", "BiFunction") => Some(self.arguments.repeat(3)),
            (own, wanted) => (own == wanted).then(|| self.arguments.clone()),
        }
    }

    /// Whether it has this type, given the bindings, which it adds to.
    fn fits(&self, linker: &Linker, ty: &Ty, bindings: &mut Bindings) -> bool {
        let Some(own) = interface(linker, ty).and_then(|name| self.arguments_as(name)) else {
            return false;
        };
        let wanted = ty.arguments().iter().map(Ty::without_wildcard);
        let generic = (wanted.clone().zip(&own)).filter(|(_, own)| **own == ANY);
        let any = generic
            .clone()
            .find_map(|(ty, _)| class(linker, ty, bindings));
        let is_ordered = self.interface != "Comparator" || any != Some(OBJECT);
        own.len() == wanted.len()
            && is_ordered
            && wanted.zip(own.iter().copied()).all(|(ty, own)| {
                let own = if own == ANY { any } else { Some(own) };
                own.is_none_or(|own| unify(linker, ty, own, bindings))
            })
    }

    pub fn import(&self) -> Option<String> {
        let classes = ["Comparator", "Objects"];
        let used = classes.iter().find(|class| self.text.starts_with(*class));
        used.map(|class| format!("java.util.{class}"))
    }
}

fn interface<'l>(linker: &'l Linker, ty: &Ty) -> Option<&'l str> {
    let class = ty.class()?;
    (linker.file_of(class).source.is_model).then(|| &*linker.class(class).nested_name)
}

/// The class that a type argument stands for, if that is settled.
fn class(linker: &Linker, ty: &Ty, bindings: &Bindings) -> Option<&'static str> {
    match ty {
        Ty::Null => None,
        Ty::Var(variable) => {
            let found = bindings.iter().find(|(bound, _)| bound == variable);
            found.map(|(_, class)| *class)
        }
        _ => {
            let known = [
                "String",
                "Integer",
                "Long",
                "Double",
                "Character",
                "Boolean",
            ];
            let named = known
                .into_iter()
                .find(|one| interface(linker, ty) == Some(one));
            named.or(Some(OBJECT))
        }
    }
}

fn unify(linker: &Linker, ty: &Ty, own: &'static str, bindings: &mut Bindings) -> bool {
    match (class(linker, ty, bindings), ty) {
        (Some(settled), _) => settled == own,
        (None, Ty::Var(variable)) => {
            bindings.push((*variable, own));
            true
        }
        (None, _) => true,
    }
}

/// `None` unless it is a functional interface for which the stock has something.
pub fn of_parameter(linker: &Linker, ty: &Ty) -> Option<Plain> {
    let fits = |stock: &&Stock| stock.fits(linker, ty, &mut Bindings::new());
    let fitting: Vec<_> = STOCK.iter().filter(fits).collect();
    (!fitting.is_empty()).then(|| Plain {
        ty: linker.erasure(ty),
        kind: Kind::Function(Functions {
            declared: ty.clone(),
            fitting,
        }),
    })
}

/// Whether an overload differs from the method at this position, and might take a function there.
pub fn has_rival(linker: &Linker, method: MethodId, position: usize) -> bool {
    let (own, types) = (linker.method(method), &linker.signature(method).parameters);
    let is_rival = |&other: &MethodId| {
        let others = &linker.signature(other).parameters;
        others.len() == types.len()
            && linker.erasure(&others[position]) != linker.erasure(&types[position])
            && Plain::of(linker, &others[position]).is_none()
    };
    let is_overload = |other: &&MethodId| linker.method(**other).decl().name == own.decl().name;
    let all = linker.declared_methods(own.owner).iter();
    all.filter(is_overload).any(is_rival)
}

/// What one parameter can take.
#[derive(Clone)]
pub struct Functions {
    declared: Ty,
    fitting: Vec<&'static Stock>,
}

impl Functions {
    pub fn values(&self) -> Type {
        Type::Function(self.fitting.iter().map(|one| one.text.into()).collect())
    }

    pub fn find(&self, value: &Value) -> Option<&'static Stock> {
        let is_it = |stock: &&Stock| matches!(value, Value::Text(text) if text == stock.text);
        self.fitting.iter().copied().find(is_it)
    }

    /// For the worker: each text, followed by the name of its method.
    pub fn methods(&self) -> Value {
        let pair = |stock: &&Stock| [stock.text, stock.method].map(Value::from);
        Value::List(self.fitting.iter().flat_map(pair).collect())
    }

    /// What follows the name of the interface in a cast. `None` for a generic function.
    pub fn type_arguments(&self, linker: &Linker, stock: &Stock) -> Option<String> {
        let arguments = stock.arguments_as(interface(linker, &self.declared)?)?;
        (!arguments.contains(&ANY)).then(|| match arguments.is_empty() {
            true => String::new(),
            false => format!("<{}>", arguments.join(", ")),
        })
    }
}

impl JavaCall<'_> {
    pub(super) fn takes_functions(&self) -> bool {
        let mut kinds = self.inputs.iter().map(|input| &input.plain.kind);
        kinds.any(|kind| matches!(kind, Kind::Function(_)))
    }

    /// There is no such call unless its functions take the values that they would get.
    pub(super) fn check_functions(&self, arguments: &[Option<&Value>]) -> Result<(), Stop> {
        let linker = &self.program.linker;
        let mut bindings = Bindings::new();
        for (ty, value) in self.declared_types().iter().zip(arguments) {
            value.inspect(|value| bind(linker, ty, value, &mut bindings));
        }
        let mut given = self.inputs.iter().zip(arguments);
        let agree = given.all(|(input, value)| match (&input.plain.kind, value) {
            (Kind::Function(functions), Some(value)) => {
                let subject = functions.declared.arguments().first();
                let subject = subject.map(|ty| class(linker, ty.without_wildcard(), &bindings));
                let fits = |stock: &Stock| stock.fits(linker, &functions.declared, &mut bindings);
                subject != Some(None) && functions.find(value).is_some_and(fits)
            }
            _ => true,
        });
        agree.then_some(()).ok_or(Stop::Unfit)
    }

    fn declared_types(&self) -> Vec<Ty> {
        let linker = &self.program.linker;
        let receiver = match self.origin {
            Origin::Given => vec![linker.own_type(linker.method(self.method).owner)],
            Origin::Made(maker, count) if self.gaps.is_empty() => {
                linker.signature(maker).parameters[..count].to_vec()
            }
            Origin::Made(_, count) => vec![Ty::Open; count],
            Origin::Static | Origin::Statements => Vec::new(),
        };
        [&receiver[..], &linker.signature(self.method).parameters].concat()
    }
}

/// Notes the classes that Java would infer for the type variables from a literal of the value.
fn bind(linker: &Linker, ty: &Ty, value: &Value, bindings: &mut Bindings) {
    match (ty.without_wildcard(), value) {
        (_, Value::Null) => {}
        (Ty::Var(variable), _) => {
            let own = literal_class(linker, value);
            match bindings.iter_mut().find(|(bound, _)| bound == variable) {
                Some((_, earlier)) if *earlier != own => *earlier = OBJECT,
                Some(_) => {}
                None => bindings.push((*variable, own)),
            }
        }
        (ty, Value::Map(entries)) if let [keys, values] = ty.arguments() => {
            for (key, value) in entries {
                bind(linker, keys, key, bindings);
                bind(linker, values, value, bindings);
            }
        }
        (ty, _) => {
            let items = value.items().unwrap_or_default();
            if let Some(inner) = ty.item().or(ty.arguments().first()) {
                (items.iter()).for_each(|item| bind(linker, inner, item, bindings));
            }
        }
    }
}

fn literal_class(linker: &Linker, value: &Value) -> &'static str {
    match Plain::natural(linker, value).kind {
        Kind::Text => "String",
        Kind::Primitive(Primitive::Int) => "Integer",
        Kind::Primitive(Primitive::Long) => "Long",
        Kind::Primitive(Primitive::Double) => "Double",
        Kind::Primitive(Primitive::Boolean) => "Boolean",
        _ => OBJECT,
    }
}
