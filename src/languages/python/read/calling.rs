//! Notes which parameters a body uses as functions. It goes by names, and resolves none.

use crate::languages::python::link::last_name;
use crate::languages::python::syntax::{Calling, Expr, Keyword, Literal, Parameter};

/// Well-known functions that take one: at which position, and with how many arguments it is called.
const TAKERS: &[(&str, usize, Option<u8>)] = &[
    ("accumulate", 1, Some(2)),
    ("cmp_to_key", 0, Some(2)),
    ("dropwhile", 0, Some(1)),
    ("filter", 0, Some(1)),
    ("filterfalse", 0, Some(1)),
    ("map", 0, None),
    ("reduce", 0, Some(2)),
    ("starmap", 0, Some(2)),
    ("takewhile", 0, Some(1)),
];
/// Those whose argument `key` is a function.
const KEYED: &[&str] = &[
    "groupby",
    "max",
    "merge",
    "min",
    "nlargest",
    "nsmallest",
    "sort",
    "sorted",
];
const TYPE_TESTS: &[&str] = &["callable", "hasattr", "isinstance", "type"];

/// What a body does with the parameters of its function, and of those around it.
#[derive(Default)]
pub struct Calls(Vec<Watched>);

#[derive(Default)]
struct Watched {
    name: String,
    calling: Option<Calling>,
    is_tested: bool,
    is_assigned: bool,
}

impl Calls {
    pub fn enter(&mut self, parameters: &[Parameter]) {
        self.0.extend(parameters.iter().map(|parameter| Watched {
            name: parameter.name.clone(),
            ..Watched::default()
        }));
    }

    /// A parameter that is replaced may come as a plain value, unless it only lacks a default.
    pub fn leave(&mut self, parameters: &mut [Parameter]) {
        let own = self.0.drain(self.0.len() - parameters.len()..);
        for (parameter, watched) in parameters.iter_mut().zip(own) {
            let is_unset = matches!(parameter.default, Some(Expr::Literal(Literal::None, _)));
            let is_replaced = watched.is_assigned && !is_unset;
            parameter.calling = watched.calling.map(|calling| Calling {
                is_certain: !watched.is_tested && !is_replaced,
                ..calling
            });
        }
    }

    pub fn note_binding(&mut self, name: &str) {
        if let Some(watched) = self.named(name) {
            watched.is_assigned = true;
        }
    }

    pub fn note_call(&mut self, callee: &Expr, arguments: &[Expr], keywords: &[Keyword]) {
        let is_spread = arguments.iter().any(|one| matches!(one, Expr::Starred(_)));
        self.note_called(callee, (!is_spread).then_some(arguments.len() as u8));
        let name = last_name(callee).unwrap_or_default();
        if let Some((function, arity)) = handed_on(name, callee, arguments, keywords) {
            self.note_called(function, arity);
        } else if let Some(Expr::Name(subject)) = arguments.first()
            && TYPE_TESTS.contains(&name)
            && let Some(watched) = self.named(subject)
        {
            watched.is_tested = true;
        }
    }

    fn note_called(&mut self, function: &Expr, arity: Option<u8>) {
        if let Expr::Name(name) = function
            && let Some(watched) = self.named(name)
        {
            watched.calling = Some(Calling {
                arity: watched.calling.and_then(|known| known.arity).or(arity),
                is_certain: true,
            });
        }
    }

    fn named(&mut self, name: &str) -> Option<&mut Watched> {
        self.0.iter_mut().rfind(|watched| watched.name == name)
    }
}

/// The argument that the callee will call, with its arity.
fn handed_on<'e>(
    name: &str,
    callee: &Expr,
    arguments: &'e [Expr],
    keywords: &'e [Keyword],
) -> Option<(&'e Expr, Option<u8>)> {
    let key = (keywords.iter()).find(|keyword| keyword.name.as_deref() == Some("key"));
    if let Some(key) = key.filter(|_| KEYED.contains(&name)) {
        return Some((&key.value, Some(1)));
    }
    let &(_, position, arity) = TAKERS.iter().find(|(taker, ..)| *taker == name)?;
    let is_standard = match callee {
        Expr::Attribute(owner, _) => matches!(last_name(owner), Some("functools" | "itertools")),
        _ => true,
    };
    let has_items = arguments.len() > 1 || name == "cmp_to_key";
    let is_counted = arguments.iter().all(|one| !matches!(one, Expr::Starred(_)));
    let mapped = is_counted.then(|| arguments.len().saturating_sub(1) as u8);
    let function = arguments.get(position)?;
    (is_standard && has_items).then_some((function, arity.or(mapped)))
}
