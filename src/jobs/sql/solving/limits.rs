//! ORDER BY with LIMIT: a row stays if the right number of others come before it.

use std::cmp::Ordering;

use sqlparser::ast::{Expr, OrderByExpr, OrderBySort};

use super::relations::{Encoder, Row};
use super::{Encoded, text};
use crate::symbolic::Term;

/// Each rank is a sum over all the rows before, and z3 writes each out.
const MOST_RANKED: usize = 300;

impl Encoder<'_> {
    pub fn limit(
        &mut self,
        rows: &mut Vec<Row>,
        order: &[OrderByExpr],
        limit: Option<&Expr>,
        offset: Option<&Expr>,
    ) -> Encoded<()> {
        let (limit, offset) = (self.amount(limit, u32::MAX)?, self.amount(offset, 0)?);
        let ranks = self.ranks(rows, order)?;
        self.formula.is_approximate |= ranks.len() < rows.len();
        rows.truncate(ranks.len());
        for (rank, row) in ranks.into_iter().zip(rows) {
            let is_within = format!("(and (<= {offset} {rank}) (< {rank} (+ {offset} {limit})))");
            let present = Term::all([row.present.clone(), self.formula.condition(is_within)]);
            row.present = self.formula.share(present);
        }
        Ok(())
    }

    fn amount(&mut self, amount: Option<&Expr>, default: u32) -> Encoded<String> {
        let written = amount.map_or_else(|| default.to_string(), ToString::to_string);
        match (text::hole_of(&written), written.parse::<u64>()) {
            (Some(hole), _) => Ok(self.formula.number(hole, 0)),
            (_, Ok(number)) => Ok(format!("{number}.0")),
            _ => Err("its LIMIT is computed".into()),
        }
    }

    /// For each row, how many come before it. Rows that tie keep their order, as they may not
    /// in SQLite.
    fn ranks(&mut self, rows: &mut [Row], order: &[OrderByExpr]) -> Encoded<Vec<String>> {
        let has_keys = rows.iter().any(|row| !row.keys.is_empty());
        if (rows.iter().flat_map(|row| &row.keys)).any(|key| key.known().is_none()) {
            self.formula.is_approximate = true;
            return (0..rows.len())
                .map(|at| self.rank(rows, at, order))
                .collect();
        }
        let compare = |one: &Row, other: &Row| {
            let keys = one.keys.iter().zip(&other.keys).zip(order);
            let mut orders = keys.map(|((one, other), key)| match earlier(key) {
                Ordering::Less => one.known().cmp(&other.known()),
                _ => other.known().cmp(&one.known()),
            });
            orders
                .find(|order| order.is_ne())
                .unwrap_or(Ordering::Equal)
        };
        rows.sort_by(compare);
        self.formula.is_approximate |= has_keys
            && rows
                .windows(2)
                .any(|pair| compare(&pair[0], &pair[1]).is_eq());
        let mut before = "0.0".to_owned();
        let rank = |row: &Row| {
            let after = self
                .formula
                .define(format!("(+ {before} (ite {} 1.0 0.0))", row.present));
            std::mem::replace(&mut before, after)
        };
        Ok(rows.iter().take(MOST_RANKED).map(rank).collect())
    }

    fn rank(&mut self, rows: &[Row], own: usize, order: &[OrderByExpr]) -> Encoded<String> {
        let mut before = Vec::new();
        for (at, row) in rows.iter().enumerate().filter(|(at, _)| *at != own) {
            let mut is_before = Term::bool(at < own);
            for ((one, other), key) in row.keys.iter().zip(&rows[own].keys).zip(order).rev() {
                let is_less = self.formula.compare(one, earlier(key), other)?.yes;
                let is_same = self.formula.compare(one, Ordering::Equal, other)?.yes;
                is_before = Term::any([is_less, Term::all([is_same, is_before])]);
            }
            before.push(Term::all([row.present.clone(), is_before]));
        }
        Ok(self.formula.count(before))
    }
}

/// How the key of an earlier row stands to that of a later one.
fn earlier(key: &OrderByExpr) -> Ordering {
    match key.options.sort {
        Some(OrderBySort::Desc) => Ordering::Greater,
        _ => Ordering::Less,
    }
}
