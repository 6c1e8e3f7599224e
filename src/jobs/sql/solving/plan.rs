//! Cuts expressions into what SQLite can compute for each row, and what depends on the holes.

use std::cmp::Ordering;

use sqlparser::ast::{
    BinaryOperator, CaseWhen, DuplicateTreatment, Expr, FunctionArguments, InTarget, Query, Select,
    SelectItem, UnaryOperator, Value,
};

use super::Encoded;
use super::relations::{Encoder, Link};
use super::text::{self, hole_of};
use crate::jobs::sql::syntax::{Node, call, walk};

const AGGREGATES: [&str; 7] = ["count", "sum", "total", "avg", "min", "max", "group_concat"];

#[derive(Clone)]
pub enum Plan {
    /// A column of what is fetched.
    Fetched(usize),
    /// A column of a source that has holes, by the number of the source and its own.
    Linked(usize, usize),
    Hole(usize),
    Apply(Operation, Vec<Plan>),
    /// A function, whether it is DISTINCT, and its argument.
    Aggregate(String, bool, Box<Plan>),
    /// A query, with the columns of the queries around it that it uses.
    Nested(Use, String, Vec<(String, Plan)>),
}

#[derive(Clone)]
pub enum Operation {
    Any,
    Not,
    Compare(Ordering),
    Like,
    IsNull,
    Compute(char),
    Join,
    /// Conditions and their values in turn, and the value for none.
    Case,
    Call(String),
}

#[derive(Clone)]
pub enum Use {
    Value,
    Exists,
    Contains(Box<Plan>),
}

pub struct Planner<'a> {
    pub encoder: &'a Encoder<'a>,
    pub select: &'a Select,
    pub links: &'a [Link],
    /// Whether rows are grouped here and not by SQLite, since holes decide which there are.
    pub groups_here: bool,
    /// What to fetch. A star is followed by an empty text for each further column.
    pub columns: Vec<String>,
    pub has_aggregate: bool,
}

fn not(plan: Plan) -> Plan {
    Plan::Apply(Operation::Not, vec![plan])
}

fn not_if(is_negated: bool, plan: Plan) -> Plan {
    if is_negated { not(plan) } else { plan }
}

fn is_aggregate(expression: &Expr) -> bool {
    call(expression).is_some_and(|(name, arguments)| {
        AGGREGATES.contains(&name.as_str()) && (arguments.len() < 2 || name == "group_concat")
    })
}

/// Outside its subqueries.
pub fn has_aggregate(expression: &Expr, is_it: impl Fn(&Expr) -> bool) -> bool {
    let mut depth = 0;
    let search = walk(expression, &mut |node| {
        match node {
            Node::Query(_) => depth += 1,
            Node::EndOfQuery => depth -= 1,
            Node::Expression(one) if depth == 0 && is_aggregate(one) && is_it(one) => {
                return Some(String::new());
            }
            _ => {}
        }
        None
    });
    search.is_err()
}

impl<'a> Planner<'a> {
    pub fn fetch(&mut self, sql: String) -> Plan {
        let known = self.columns.iter().position(|column| *column == sql);
        Plan::Fetched(known.unwrap_or_else(|| {
            self.columns.push(sql);
            self.columns.len() - 1
        }))
    }

    pub fn linked(&self, qualifier: Option<&str>, name: &str) -> Option<Plan> {
        let mut links = self.links.iter().enumerate();
        links.find_map(|(at, link)| {
            let is_meant = qualifier.is_none_or(|one| one.eq_ignore_ascii_case(&link.alias));
            let column = link
                .relation
                .unknown_columns()
                .find(|(_, own)| own.eq_ignore_ascii_case(name));
            column
                .filter(|_| is_meant)
                .map(|(column, _)| Plan::Linked(at, column))
        })
    }

    /// The names that the SELECT gives, with what they stand for.
    fn aliases(&self) -> impl Iterator<Item = (&'a str, &'a Expr)> + use<'a> {
        self.select
            .projection
            .iter()
            .filter_map(|item| match item {
                SelectItem::ExprWithAlias { expr, alias } => Some((alias.value.as_str(), expr)),
                _ => None,
            })
            .filter(|(alias, expression)| !expression.to_string().eq_ignore_ascii_case(alias))
    }

    pub fn depends_on_holes(&self, sql: &str) -> bool {
        let mut unknown = self
            .links
            .iter()
            .flat_map(|link| link.relation.unknown_columns());
        self.encoder.is_open(sql) || unknown.any(|(_, name)| text::mentions(sql, name))
    }

    /// HAVING, GROUP BY and ORDER BY see the names that the SELECT gives, and what is fetched
    /// does not.
    pub fn plan(&mut self, expression: &Expr, sees_aliases: bool) -> Encoded<Plan> {
        let sql = expression.to_string();
        let is_inner = is_aggregate(expression) || matches!(expression, Expr::Subquery(_));
        let mut aliases = self.aliases().filter(|_| sees_aliases && !is_inner);
        let alias = aliases.find(|(alias, _)| text::mentions_alone(&sql, alias));
        let is_grouped = || self.groups_here && has_aggregate(expression, |_| true);
        match (alias, expression) {
            (Some((_, meant)), Expr::Identifier(_)) => self.plan(meant, false),
            (None, _) if !self.depends_on_holes(&sql) && !is_grouped() => Ok(self.fetch(sql)),
            _ => self.split(expression, sees_aliases),
        }
    }

    fn split(&mut self, expression: &Expr, sees_aliases: bool) -> Encoded<Plan> {
        let mut apply = |operation, operands: &[&Expr]| {
            let operands = operands
                .iter()
                .map(|operand| self.plan(operand, sees_aliases));
            Encoded::Ok(Plan::Apply(operation, operands.collect::<Encoded<_>>()?))
        };
        let unsupported = || format!("it has no model of `{expression}`");
        Ok(match expression {
            Expr::BinaryOp {
                left,
                op: BinaryOperator::And,
                right,
            } => {
                let sides = [
                    apply(Operation::Not, &[left])?,
                    apply(Operation::Not, &[right])?,
                ];
                not(Plan::Apply(Operation::Any, sides.into()))
            }
            Expr::BinaryOp { left, op, right } => {
                let (is_negated, operation) = operation(op).ok_or_else(unsupported)?;
                not_if(is_negated, apply(operation, &[left, right])?)
            }
            Expr::Between {
                expr,
                negated,
                low,
                high,
            } => {
                let below = apply(Operation::Compare(Ordering::Less), &[expr, low])?;
                let above = apply(Operation::Compare(Ordering::Greater), &[expr, high])?;
                not_if(!negated, Plan::Apply(Operation::Any, vec![below, above]))
            }
            Expr::In {
                expr,
                target: InTarget::List(items),
                negated,
                ..
            } => {
                let tests = items
                    .iter()
                    .map(|item| apply(Operation::Compare(Ordering::Equal), &[expr, item]));
                not_if(
                    *negated,
                    Plan::Apply(Operation::Any, tests.collect::<Encoded<_>>()?),
                )
            }
            Expr::Like {
                negated,
                expr,
                pattern,
                escape_char: None,
                ..
            } => not_if(*negated, apply(Operation::Like, &[expr, pattern])?),
            Expr::UnaryOp {
                op: UnaryOperator::Not,
                expr,
            } => apply(Operation::Not, &[expr])?,
            Expr::IsNull(inner) => apply(Operation::IsNull, &[inner])?,
            Expr::IsNotNull(inner) => not(apply(Operation::IsNull, &[inner])?),
            Expr::Case {
                operand: None,
                conditions,
                else_result,
                ..
            } => {
                let cases = conditions
                    .iter()
                    .flat_map(|CaseWhen { condition, result }| [condition, result]);
                apply(
                    Operation::Case,
                    &Vec::from_iter(cases.chain(else_result.as_deref())),
                )?
            }
            Expr::Cast {
                expr, data_type, ..
            } if ["REAL", "FLOAT", "DOUBLE"].contains(&data_type.to_string().as_str()) => {
                apply(Operation::Call("real".to_owned()), &[expr])?
            }
            Expr::Function(_) if !is_aggregate(expression) => {
                let (name, arguments) = call(expression).ok_or_else(unsupported)?;
                apply(Operation::Call(name), &arguments)?
            }
            Expr::Nested(inner) => self.plan(inner, sees_aliases)?,
            _ => self
                .operand(expression, sees_aliases)?
                .ok_or_else(unsupported)?,
        })
    }

    fn operand(&mut self, expression: &Expr, sees_aliases: bool) -> Encoded<Option<Plan>> {
        let sql = || expression.to_string();
        Ok(Some(match expression {
            Expr::Value(value) => match &value.value {
                Value::Placeholder(name) => return Ok(hole_of(name).map(Plan::Hole)),
                _ => self.fetch(sql()),
            },
            Expr::Identifier(name) => {
                (self.linked(None, &name.value)).unwrap_or_else(|| self.fetch(sql()))
            }
            Expr::CompoundIdentifier(path) if path.len() == 2 => (self
                .linked(Some(&path[0].value), &path[1].value))
            .unwrap_or_else(|| self.fetch(sql())),
            Expr::Function(_) => return self.aggregate(expression),
            Expr::Subquery(query) => self.nested(Use::Value, query)?,
            Expr::Exists { subquery, negated } => {
                not_if(*negated, self.nested(Use::Exists, subquery)?)
            }
            Expr::In {
                expr,
                target: InTarget::Subquery(query),
                negated,
                ..
            } => {
                let member = self.plan(expr, sees_aliases)?;
                not_if(*negated, self.nested(Use::Contains(member.into()), query)?)
            }
            _ => return Ok(None),
        }))
    }

    fn aggregate(&mut self, expression: &Expr) -> Encoded<Option<Plan>> {
        let (Expr::Function(function), Some((name, arguments))) = (expression, call(expression))
        else {
            return Ok(None);
        };
        let is_distinct = matches!(&function.args, FunctionArguments::List(list)
            if list.duplicate_treatment == Some(DuplicateTreatment::Distinct));
        let mut argument = match arguments.first() {
            Some(argument) => self.plan(argument, false)?,
            None => self.fetch("1".to_owned()),
        };
        if let Some(filter) = &function.filter {
            argument = Plan::Apply(Operation::Case, vec![self.plan(filter, false)?, argument]);
        }
        self.has_aggregate = true;
        Ok(Some(Plan::Aggregate(name, is_distinct, argument.into())))
    }

    fn nested(&mut self, purpose: Use, query: &Query) -> Encoded<Plan> {
        let sql = query.to_string();
        let outer = self.encoder.outer_columns(&sql)?.into_iter();
        let outer = outer.map(|name| (name.clone(), self.fetch(name))).collect();
        Ok(Plan::Nested(purpose, sql, outer))
    }
}

/// With whether its result is to be negated.
fn operation(operator: &BinaryOperator) -> Option<(bool, Operation)> {
    use BinaryOperator::{
        Divide, Eq, Gt, GtEq, Lt, LtEq, Minus, Modulo, Multiply, NotEq, Or, Plus, StringConcat,
    };
    let operation = match operator {
        Or => Operation::Any,
        Eq | NotEq => Operation::Compare(Ordering::Equal),
        Lt | GtEq => Operation::Compare(Ordering::Less),
        Gt | LtEq => Operation::Compare(Ordering::Greater),
        Plus | Minus | Multiply | Divide | Modulo => {
            Operation::Compute(operator.to_string().pop()?)
        }
        StringConcat => Operation::Join,
        _ => return None,
    };
    Some((matches!(operator, NotEq | GtEq | LtEq), operation))
}
