//! The statements that a module or a class runs, and what their text alone shows of them.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::super::syntax::{Comparison, Expr, Literal, Statement, UnaryOperator};
use super::usage::{Names, Usage, root};

const VERSION: [i64; 2] = [3, 11];

/// Calls that give a value which nothing can change.
const IMMUTABLE_RESULTS: &[&str] = &[
    "object",
    "frozenset",
    "float",
    "int",
    "str",
    "ord",
    "chr",
    "len",
    "range",
    "re.compile",
    "namedtuple",
    "collections.namedtuple",
];

/// Calls whose result is not a place to keep data.
const TOOLS: &[&str] = &[
    "TypeVar",
    "attrgetter",
    "field",
    "getLogger",
    "hasattr",
    "itemgetter",
    "partial",
    "property",
    "tuple",
];

/// Where each name of a module or a class is bound.
#[derive(Default)]
pub struct Bindings {
    /// The positions of the steps that bind each name, in order.
    pub steps: FxHashMap<String, Vec<usize>>,
    /// In the order in which they are first bound.
    pub names: Vec<String>,
    /// The positions of the star imports.
    pub stars: Vec<usize>,
    /// The names that have an attribute or an item assigned, or a method called for its effect.
    pub altered: Names,
    /// Whether it may bind names that it does not spell.
    pub is_opaque: bool,
}

impl Bindings {
    pub fn of(steps: &[&Statement]) -> Self {
        let mut bindings = Self::default();
        for (position, &step) in steps.iter().enumerate() {
            match step {
                Statement::ImportFrom { names, .. } if names.is_empty() => {
                    bindings.stars.push(position)
                }
                Statement::AnnotatedAssign { value: None, .. } => {}
                _ => bindings.add(position, step),
            }
        }
        bindings
    }

    fn add(&mut self, position: usize, step: &Statement) {
        let usage = Usage::of([step]);
        self.is_opaque |= usage.is_opaque;
        self.altered.extend(usage.altered);
        self.altered.extend(changed_by_call(step).map(String::from));
        for name in usage.bound {
            let steps = self.steps.entry(name.clone()).or_default();
            if steps.is_empty() {
                self.names.push(name);
            }
            steps.push(position);
        }
    }

    pub fn of_name(&self, name: &str) -> &[usize] {
        self.steps.get(name).map_or(&[], Vec::as_slice)
    }
}

/// `x` in `x.register(…)` or `setattr(x, …)`.
fn changed_by_call(step: &Statement) -> Option<&str> {
    let Statement::Expr(Expr::Call(callee, arguments, _)) = step else {
        return None;
    };
    match &**callee {
        Expr::Name(name) if name == "setattr" => root(arguments.first()?),
        Expr::Attribute(owner, _) => root(owner),
        _ => None,
    }
}

/// The statements of a block, with the branch that is taken in the place of each settled `if`.
pub fn steps(block: &[Statement]) -> Vec<&Statement> {
    let mut found = Vec::with_capacity(block.len());
    for statement in block {
        match settled_branch(statement) {
            Some(branch) => found.extend(steps(branch)),
            None => found.push(statement),
        }
    }
    found
}

fn settled_branch(statement: &Statement) -> Option<&[Statement]> {
    let Statement::If(condition, then, otherwise) = statement else {
        return None;
    };
    Some(if settled_condition(condition)? {
        then
    } else {
        otherwise
    })
}

/// Where a step stands: the positions of the settled `if`s around it, and its own.
pub type Route = (Vec<usize>, usize);

/// One for each of [`steps`].
pub fn routes(block: &[Statement]) -> Vec<Route> {
    let mut found = Vec::new();
    for (position, statement) in block.iter().enumerate() {
        let lengthen = |(around, own): Route| ([&[position], &*around].concat(), own);
        match settled_branch(statement) {
            Some(branch) => found.extend(routes(branch).into_iter().map(lengthen)),
            None => found.push((Vec::new(), position)),
        }
    }
    found
}

pub fn follow<'b>(block: &'b [Statement], (around, own): &Route) -> &'b Statement {
    let enter = |block: &'b [Statement], &at: &usize| settled_branch(&block[at]).unwrap_or(block);
    &around.iter().fold(block, enter)[*own]
}

/// The value of a test of how, or on which version, a module is run.
pub fn settled_condition(condition: &Expr) -> Option<bool> {
    match condition {
        Expr::Unary(UnaryOperator::Not, inner) => settled_condition(inner).map(|holds| !holds),
        Expr::And(parts) => settled_condition(parts.first()?).filter(|holds| !holds),
        Expr::Compare(left, rest) => match rest.as_slice() {
            [(comparison, right)] => holds(*comparison, settled_order(left, right)?),
            _ => None,
        },
        _ => (last_name(condition)? == "TYPE_CHECKING").then_some(false),
    }
}

fn settled_order(left: &Expr, right: &Expr) -> Option<Ordering> {
    let is_main = |name: &Expr, text: &Expr| {
        name.dotted().as_deref() == Some("__name__") && text.as_text() == Some("__main__")
    };
    if is_main(left, right) || is_main(right, left) {
        return Some(Ordering::Greater);
    }
    let is_version = |expr: &Expr| expr.dotted().as_deref() == Some("sys.version_info");
    match (left, right) {
        (_, Expr::Tuple(parts)) if is_version(left) => {
            let wanted: Vec<_> = parts.iter().map(integer).collect::<Option<_>>()?;
            let is_about_patch = wanted.len() > 2 && wanted[..2] == VERSION;
            (!is_about_patch).then(|| VERSION[..].cmp(&wanted).then(Ordering::Greater))
        }
        _ if last_name(left) == Some("hexversion") => {
            let wanted = integer(right)?;
            Some(VERSION.cmp(&[wanted >> 24, wanted >> 16 & 0xFF])).filter(|order| order.is_ne())
        }
        (Expr::Subscript(owner, index), _) if is_version(owner) => {
            let part = VERSION.get(integer(index)? as usize)?;
            Some(part.cmp(&integer(right)?))
        }
        _ => None,
    }
}

fn holds(comparison: Comparison, order: Ordering) -> Option<bool> {
    Some(match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::NotEqual => order.is_ne(),
        Comparison::Less => order.is_lt(),
        Comparison::LessOrEqual => order.is_le(),
        Comparison::Greater => order.is_gt(),
        Comparison::GreaterOrEqual => order.is_ge(),
        _ => return None,
    })
}

fn integer(expr: &Expr) -> Option<i64> {
    match expr {
        Expr::Literal(Literal::Int(value), _) => Some(*value),
        _ => None,
    }
}

/// `c` in `c`, `a.b.c` or `a.b.c(…)`.
pub fn last_name(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Name(name) | Expr::Attribute(_, name) => Some(name),
        Expr::Call(callee, ..) => last_name(callee),
        _ => None,
    }
}

/// Whether CPython's compiler folds it into one value.
pub fn is_constant(expr: &Expr) -> bool {
    match expr {
        Expr::Literal(..) => true,
        Expr::Unary(_, operand) => is_constant(operand),
        Expr::Binary(_, left, right) => is_constant(left) && is_constant(right),
        Expr::Tuple(items) => items.iter().all(is_constant),
        _ => false,
    }
}

pub fn is_immutable(expr: &Expr) -> bool {
    match expr {
        Expr::Call(callee, ..) => callee
            .dotted()
            .is_some_and(|name| IMMUTABLE_RESULTS.contains(&name.as_str())),
        Expr::Unary(_, operand) => is_immutable(operand),
        Expr::Joined(_) => true,
        _ => is_constant(expr),
    }
}

/// Whether a statement gives an ordinary name a container, or another object that may be filled.
pub fn assigns_data(statement: &Statement) -> bool {
    let is_data = |value: &Expr| match value {
        Expr::List(_) | Expr::Set(_) | Expr::Dict(_) | Expr::Comprehension(_) => true,
        Expr::Call(..) => {
            !is_immutable(value) && !last_name(value).is_some_and(|it| TOOLS.contains(&it))
        }
        _ => false,
    };
    let is_ordinary = |name: &String| !name.ends_with("__");
    assigned_value(statement).is_some_and(is_data)
        && Usage::of([statement]).bound.iter().any(is_ordinary)
}

/// The value that a statement assigns, if it assigns only to plain names.
pub fn assigned_value(statement: &Statement) -> Option<&Expr> {
    let is_name = |target: &Expr| matches!(target, Expr::Name(_));
    match statement {
        Statement::Assign { targets, value, .. } if targets.iter().all(is_name) => Some(value),
        Statement::AnnotatedAssign { target, value, .. } if is_name(target) => value.as_ref(),
        _ => None,
    }
}

/// The names in a display of texts, or in one text that spaces or commas divide.
pub fn listed_names(expr: &Expr) -> Option<Vec<&str>> {
    match expr {
        Expr::Tuple(items) | Expr::List(items) => items.iter().map(Expr::as_text).collect(),
        _ => {
            let words = expr.as_text()?.split([' ', ',', '\n', '\t']);
            Some(words.filter(|word| !word.is_empty()).collect())
        }
    }
}
