//! One SELECT with holes. SQLite joins and filters as far as they allow, and the rest is encoded.

use std::collections::BTreeMap;
use std::rc::Rc;

use sqlparser::ast::{
    BinaryOperator, Distinct, Expr, GroupByExpr, JoinConstraint, JoinOperator, OrderByExpr, Select,
    SelectItem, TableFactor,
};

use super::evaluation::{Context, Member};
use super::plan::{Plan, Planner, has_aggregate};
use super::relations::{Encoder, Link, ROW_NUMBER, Relation, Row};
use super::{Encoded, text};
use crate::jobs::sql::syntax::quoted_name;
use crate::symbolic::Term;

/// A FROM clause without its holes.
struct Sources<'a> {
    sql: String,
    links: Vec<Link>,
    /// Those of WHERE, and those that were taken out of inner joins.
    conditions: Vec<&'a Expr>,
}

/// What to fetch, and what to make of it.
struct Outline {
    sql: String,
    names: Vec<String>,
    filters: Vec<Plan>,
    /// `None` if there are no groups, or if SQLite makes them.
    groups: Option<Vec<Plan>>,
    having: Option<Plan>,
    outputs: Vec<Plan>,
    keys: Vec<Plan>,
}

fn conjuncts(condition: &Expr) -> Vec<&Expr> {
    match condition {
        Expr::BinaryOp {
            left,
            op: BinaryOperator::And,
            right,
        } => [conjuncts(left), conjuncts(right)].concat(),
        Expr::Nested(inner) => conjuncts(inner),
        _ => vec![condition],
    }
}

fn expression_of(item: &SelectItem) -> Option<&Expr> {
    match item {
        SelectItem::UnnamedExpr(expr) | SelectItem::ExprWithAlias { expr, .. } => Some(expr),
        _ => None,
    }
}

/// A key of GROUP BY or ORDER BY, which may be the number of an output.
fn key_of<'a>(key: &'a Expr, select: &'a Select) -> &'a Expr {
    let place = key
        .to_string()
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    place
        .and_then(|at| expression_of(select.projection.get(at)?))
        .unwrap_or(key)
}

fn clause(keyword: &str, parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    let parts = Vec::from_iter(parts).join(separator);
    if parts.is_empty() {
        parts
    } else {
        format!(" {keyword} {parts}")
    }
}

impl Encoder<'_> {
    pub fn select(&mut self, select: &Select, order: &[OrderByExpr]) -> Encoded<Relation> {
        let sources = self.sources(select)?;
        let outline = self.outline(select, &sources, order)?;
        let (links, mut rows) = (&sources.links, Vec::new());
        for (present, members) in self.groups(&outline, links)? {
            rows.extend(self.row(
                &outline,
                present,
                Context {
                    members: &members,
                    links,
                },
            )?);
        }
        if select.distinct == Some(Distinct::Distinct) {
            self.formula.is_approximate |= !order.is_empty();
            rows = self.distinct(rows)?;
        }
        let names = outline.names;
        Ok(Relation { names, rows })
    }

    fn sources<'a>(&mut self, select: &'a Select) -> Encoded<Sources<'a>> {
        let mut sources = Sources {
            sql: clause("FROM", select.from.iter().map(ToString::to_string), ", "),
            links: Vec::new(),
            conditions: select.selection.iter().flat_map(conjuncts).collect(),
        };
        for from in &select.from {
            self.link(&from.relation, &mut sources)?;
            for join in &from.joins {
                use JoinOperator::{CrossJoin, Inner, Join};
                let (Join(constraint) | Inner(constraint) | CrossJoin(constraint)) =
                    &join.join_operator
                else {
                    (!self.is_open(&join.to_string()))
                        .then_some(())
                        .ok_or("it has a value in an outer join")?;
                    continue;
                };
                self.link(&join.relation, &mut sources)?;
                if let JoinConstraint::On(condition) = constraint {
                    let mut open = conjuncts(condition);
                    open.retain(|one| text::has_hole(&one.to_string()));
                    open.iter().for_each(|one| {
                        sources.sql = sources.sql.replacen(&one.to_string(), "1", 1)
                    });
                    sources.conditions.extend(open);
                }
            }
        }
        Ok(sources)
    }

    fn link(&mut self, factor: &TableFactor, sources: &mut Sources) -> Encoded<()> {
        let (alias, relation) = match factor {
            TableFactor::Table { name, alias, .. } => {
                let name = name.to_string().trim_matches('"').to_lowercase();
                let Some(relation) = self.open_definitions.get(&name) else {
                    return Ok(());
                };
                (
                    alias.as_ref().map_or(name, |one| one.name.value.clone()),
                    relation.clone(),
                )
            }
            TableFactor::Derived {
                subquery, alias, ..
            } if self.is_open(&subquery.to_string()) => {
                let unnamed = || format!("satsy_source_{}", sources.links.len());
                let alias = alias
                    .as_ref()
                    .map_or_else(unnamed, |one| one.name.value.clone());
                let relation = Rc::new(self.query(subquery)?);
                let numbered = format!("({}) AS {}", relation.sql(), quoted_name(&alias));
                sources.sql = sources.sql.replacen(&factor.to_string(), &numbered, 1);
                (alias, relation)
            }
            _ => return Ok(()),
        };
        sources.links.push(Link { alias, relation });
        Ok(())
    }

    fn outline(
        &self,
        select: &Select,
        sources: &Sources,
        order: &[OrderByExpr],
    ) -> Encoded<Outline> {
        let number = |link: &Link| format!("{}.{ROW_NUMBER}", quoted_name(&link.alias));
        let mut planner = Planner {
            encoder: self,
            select,
            links: &sources.links,
            groups_here: false,
            columns: sources
                .links
                .iter()
                .map(number)
                .chain(["1".to_owned()])
                .collect(),
            has_aggregate: false,
        };
        let (open, closed): (Vec<&Expr>, Vec<&Expr>) =
            (sources.conditions.iter()).partition(|one| planner.depends_on_holes(&one.to_string()));
        let mut computed = select
            .projection
            .iter()
            .filter_map(expression_of)
            .chain(&select.having);
        planner.groups_here = !open.is_empty()
            || !sources.links.is_empty()
            || computed.any(|one| has_aggregate(one, |call| self.is_open(&call.to_string())));
        if planner.groups_here
            && select
                .projection
                .iter()
                .any(|item| item.to_string().contains(" OVER "))
        {
            return Err("it has no model of windows".into());
        }
        let filter = clause(
            "WHERE",
            closed.iter().map(|one| format!("({one})")),
            " AND ",
        );
        planner.outline(&format!("{}{filter}", sources.sql), &open, order)
    }

    /// Each with the condition that it is there. Without groups, each row is one.
    fn groups(&mut self, outline: &Outline, links: &[Link]) -> Encoded<Vec<(Term, Vec<Member>)>> {
        let members = self.members(outline, links)?;
        let keys = match &outline.groups {
            None => {
                return Ok(members
                    .into_iter()
                    .map(|one| (one.present.clone(), vec![one]))
                    .collect());
            }
            Some(keys) if keys.is_empty() => return Ok(vec![(Term::bool(true), members)]),
            Some(keys) => keys,
        };
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for member in members {
            let context = Context {
                members: &[],
                links,
            }
            .only(&member);
            let cell = |key| {
                self.value(key, context)?
                    .known()
                    .cloned()
                    .ok_or("it groups by what its values compute".into())
            };
            let cells = keys.iter().map(cell).collect::<Encoded<Vec<_>>>()?;
            groups.entry(cells).or_default().push(member);
        }
        let group = |members: Vec<Member>| {
            (
                self.formula
                    .share(Term::any(members.iter().map(|one| one.present.clone()))),
                members,
            )
        };
        Ok(groups.into_values().map(group).collect())
    }

    fn members(&mut self, outline: &Outline, links: &[Link]) -> Encoded<Vec<Member>> {
        let mut members = Vec::new();
        for cells in self.fetch(&outline.sql)? {
            let linked = links
                .iter()
                .zip(&cells)
                .map(|(link, number)| Ok(link.row_of(number)?.present.clone()));
            let mut conditions = linked.collect::<Encoded<Vec<_>>>()?;
            let present = Term::bool(true);
            let mut member = Member { present, cells };
            for filter in &outline.filters {
                conditions.push(
                    self.holds(
                        filter,
                        Context {
                            members: &[],
                            links,
                        }
                        .only(&member),
                    )?,
                );
            }
            member.present = self.formula.share(Term::all(conditions));
            members.extend((member.present.as_bool() != Some(false)).then_some(member));
        }
        Ok(members)
    }

    fn row(&mut self, outline: &Outline, present: Term, context: Context) -> Encoded<Option<Row>> {
        let having = outline
            .having
            .as_ref()
            .map(|having| self.holds(having, context));
        let present = self
            .formula
            .share(Term::all(having.transpose()?.into_iter().chain([present])));
        if present.as_bool() == Some(false) {
            return Ok(None);
        }
        let mut values = |plans: &[Plan]| {
            plans
                .iter()
                .map(|plan| self.value(plan, context))
                .collect::<Encoded<_>>()
        };
        let (cells, keys) = (values(&outline.outputs)?, values(&outline.keys)?);
        Ok(Some(Row {
            present,
            cells,
            keys,
        }))
    }
}

impl Planner<'_> {
    /// `from` is the FROM clause, with the conditions that have no holes.
    fn outline(mut self, from: &str, open: &[&Expr], order: &[OrderByExpr]) -> Encoded<Outline> {
        let select = self.select;
        let filters = self.plan_all(open.iter().copied(), false)?;
        let outputs = select
            .projection
            .iter()
            .map(|item| self.outputs(item, from));
        let (names, outputs) = outputs
            .collect::<Encoded<Vec<_>>>()?
            .into_iter()
            .flatten()
            .unzip();
        let having = self.plan_all(&select.having, true)?.pop();
        let keys = self.plan_all(order.iter().map(|key| key_of(&key.expr, select)), true)?;
        let grouped = match &select.group_by {
            GroupByExpr::Expressions(keys, _) => {
                keys.iter().map(|key| key_of(key, select)).collect()
            }
            GroupByExpr::All(_) => Vec::new(),
        };
        let groups = self.plan_all(grouped, true)?;
        let number = |key: &Plan| match key {
            Plan::Fetched(column) if !self.groups_here => Some((column + 1).to_string()),
            _ => None,
        };
        let group_by = clause("GROUP BY", groups.iter().filter_map(number), ", ");
        self.columns.retain(|column| !column.is_empty());
        let is_grouped = self.groups_here && (self.has_aggregate || !groups.is_empty());
        Ok(Outline {
            sql: format!("SELECT {}{from}{group_by}", self.columns.join(", ")),
            groups: is_grouped.then_some(groups),
            names,
            filters,
            having,
            outputs,
            keys,
        })
    }

    fn plan_all<'e>(
        &mut self,
        expressions: impl IntoIterator<Item = &'e Expr>,
        sees_aliases: bool,
    ) -> Encoded<Vec<Plan>> {
        expressions
            .into_iter()
            .map(|one| self.plan(one, sees_aliases))
            .collect()
    }

    /// With their names. A star has several.
    fn outputs(&mut self, item: &SelectItem, from: &str) -> Encoded<Vec<(String, Plan)>> {
        let Some(expression) = expression_of(item) else {
            return self.star(item.to_string(), from);
        };
        let name = match (item, expression) {
            (SelectItem::ExprWithAlias { alias, .. }, _) | (_, Expr::Identifier(alias)) => {
                alias.value.clone()
            }
            (_, Expr::CompoundIdentifier(path)) => path[path.len() - 1].value.clone(),
            _ => expression.to_string(),
        };
        Ok(vec![(name, self.plan(expression, false)?)])
    }

    fn star(&mut self, star: String, from: &str) -> Encoded<Vec<(String, Plan)>> {
        let names = self.encoder.header(&format!("SELECT {star}{from}"))?;
        let start = self.columns.len();
        self.columns.push(star);
        self.columns.resize(start + names.len(), String::new());
        let shown = names
            .into_iter()
            .zip(start..)
            .filter(|(name, _)| !name.starts_with(ROW_NUMBER));
        let output = |(name, column): (String, usize)| {
            let plan = self.linked(None, &name).unwrap_or(Plan::Fetched(column));
            (name, plan)
        };
        Ok(shown.map(output).collect())
    }
}
