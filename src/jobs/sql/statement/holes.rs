//! Finds a statement's placeholders, the literals that may be changed, and what its expressions
//! ask of its columns.

use rustc_hash::FxHashMap;
use sqlparser::ast::{BinaryOperator as Operator, Expr, InTarget, Query, SelectItem};

use super::clauses::{Clause, Position};
use super::dialect::Word;
use super::lexer::Kind;
use super::names::{Names, first_select};
use super::{Hole, Output, Role, Source, place_of};
use crate::jobs::sql::syntax::{Node, call, walk};

const NUMERIC_FUNCTIONS: [&str; 5] = ["sum", "avg", "total", "round", "abs"];

#[derive(Default)]
pub struct Holes {
    pub holes: Vec<Hole>,
    /// The hole at the place of each word that is one.
    pub places: FxHashMap<usize, usize>,
    /// Columns that are computed with.
    pub numeric: Vec<usize>,
    /// Columns that are compared with each other.
    pub links: Vec<(usize, usize)>,
    pub outputs: Option<Vec<Output>>,
}

struct Finder<'a> {
    words: &'a [Word],
    names: &'a Names,
    /// What each value is for, by its place, and the column that it is compared with.
    uses: FxHashMap<usize, (Role, Option<usize>)>,
    found: Holes,
}

pub fn find(query: &Query, words: &[Word], clauses: &[Position], names: &Names) -> Holes {
    let mut finder = Finder {
        words,
        names,
        uses: FxHashMap::default(),
        found: Holes::default(),
    };
    let _ = walk(query, &mut |node| {
        if let Node::Expression(expression) = node {
            finder.study(expression);
        }
        None
    });
    for (place, position) in clauses.iter().enumerate() {
        finder.add_hole(place, position.clause);
    }
    let items = first_select(&query.body).map(|select| select.projection.iter());
    finder.found.outputs = items.and_then(|items| items.map(|item| finder.output(item)).collect());
    finder.found
}

fn is_arithmetic(operator: &Operator) -> bool {
    use Operator::{Divide, Minus, Modulo, Multiply, Plus};
    matches!(operator, Plus | Minus | Multiply | Divide | Modulo)
}

/// The operands of a computation, or else the expression itself.
fn leaves(expression: &Expr) -> Vec<&Expr> {
    match (expression, call(expression)) {
        (
            Expr::Nested(inner)
            | Expr::UnaryOp { expr: inner, .. }
            | Expr::Cast { expr: inner, .. },
            _,
        ) => leaves(inner),
        (Expr::BinaryOp { left, op, right }, _)
            if is_arithmetic(op) || *op == Operator::StringConcat =>
        {
            [leaves(left), leaves(right)].concat()
        }
        (_, Some((name, arguments))) if arguments.len() == 1 && name != "count" => {
            leaves(arguments[0])
        }
        _ => vec![expression],
    }
}

impl Finder<'_> {
    fn study(&mut self, expression: &Expr) {
        use Operator::{Eq, Gt, GtEq, Lt, LtEq, NotEq};
        match expression {
            Expr::BinaryOp {
                left,
                op: Eq | NotEq,
                right,
            } => self.compare(Role::Equal, &[left, right]),
            Expr::BinaryOp {
                left,
                op: Lt | LtEq | Gt | GtEq,
                right,
            } => {
                self.compare(Role::Bound, &[left, right]);
            }
            Expr::BinaryOp { left, op, right } if is_arithmetic(op) => self.compute(&[left, right]),
            Expr::Between {
                expr, low, high, ..
            } => self.compare(Role::Bound, &[expr, low, high]),
            Expr::Like { expr, pattern, .. } => self.compare(Role::Pattern, &[expr, pattern]),
            Expr::In {
                expr,
                target: InTarget::List(items),
                ..
            } => {
                self.compare(
                    Role::Equal,
                    &Vec::from_iter([&**expr].into_iter().chain(items)),
                );
            }
            _ => match call(expression) {
                Some((name, arguments)) if NUMERIC_FUNCTIONS.contains(&name.as_str()) => {
                    self.compute(&arguments);
                }
                _ => {}
            },
        }
    }

    fn compute(&mut self, operands: &[&Expr]) {
        let columns = operands.iter().filter_map(|one| self.names.column(one));
        self.found.numeric.extend(columns);
    }

    fn compare(&mut self, role: Role, sides: &[&Expr]) {
        let leaves: Vec<_> = sides.iter().flat_map(|side| leaves(side)).collect();
        let place = |leaf: &&Expr| match leaf {
            Expr::Value(value) => (value.span.start.line as usize).checked_sub(1),
            _ => None,
        };
        let places: Vec<_> = leaves.iter().filter_map(place).collect();
        let subject = leaves.iter().find_map(|leaf| self.names.column(leaf));
        // Changing `1 = 1` would only switch a filter off.
        if places.len() < leaves.len() {
            (self.uses).extend(places.into_iter().map(|place| (place, (role, subject))));
        }
        if let [one, other] = sides {
            (self.found.links).extend(self.names.column(one).zip(self.names.column(other)));
        }
    }

    fn add_hole(&mut self, place: usize, clause: Clause) {
        let word = &self.words[place];
        let is_joined = |at: usize| self.words.get(at).is_some_and(|next| next.sql == "||");
        let (role, subject) = match (clause, self.uses.get(&place)) {
            (Clause::Limit, _) => (Role::Limit, None),
            (Clause::Offset, _) => (Role::Offset, None),
            (_, Some(&(role, subject))) if word.kind == Kind::Parameter => (role, subject),
            _ if is_joined(place + 1) || is_joined(place.wrapping_sub(1)) => (Role::Other, None),
            (Clause::Filter, Some(&known)) => known,
            _ => (Role::Other, None),
        };
        let original = word.literal();
        let is_literal = original.is_some() && (role != Role::Other || word.may_be_name);
        if is_literal || word.kind == Kind::Parameter {
            let hole = self.intern(Hole {
                written: if is_literal { &word.sql } else { &word.value }.clone(),
                line: word.line,
                original,
                role,
                subject,
                may_be_name: word.may_be_name,
            });
            self.found.places.insert(place, hole);
        }
    }

    /// Placeholders with one name have one value.
    fn intern(&mut self, new: Hole) -> usize {
        let holes = &mut self.found.holes;
        let is_same = |old: &Hole| old.name().is_some() && old.name() == new.name();
        let Some(known) = holes.iter().position(is_same) else {
            holes.push(new);
            return holes.len() - 1;
        };
        if holes[known].role == Role::Other {
            holes[known] = new;
        }
        known
    }

    /// `None` for a star.
    fn output(&self, item: &SelectItem) -> Option<Output> {
        let (expression, alias) = match item {
            SelectItem::UnnamedExpr(expression) => (expression, None),
            SelectItem::ExprWithAlias { expr, alias } => (expr, Some(alias)),
            _ => return None,
        };
        let name = match expression {
            Expr::Identifier(name) => alias.or(Some(name)),
            Expr::CompoundIdentifier(path) => alias.or(path.last()),
            _ => alias,
        };
        let name = name
            .and_then(place_of)
            .map(|at| self.words[at].value.clone());
        Some(Output {
            name: name.unwrap_or_else(|| expression.to_string()),
            source: self.source(expression),
        })
    }

    fn source(&self, expression: &Expr) -> Source {
        let column = |one| self.names.column(one).map_or(Source::Any, Source::Column);
        let Some((name, arguments)) = call(expression) else {
            return column(expression);
        };
        match (name.as_str(), arguments.as_slice()) {
            ("min" | "max", [only]) => column(only),
            ("count", _) => Source::Count,
            (name, _) if NUMERIC_FUNCTIONS.contains(&name) => Source::Number,
            _ => Source::Any,
        }
    }
}
