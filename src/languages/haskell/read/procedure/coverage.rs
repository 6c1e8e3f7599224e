//! Whether patterns leave nothing out, so that no failure is shown which cannot happen.
//!
//! Only the types of the Prelude and of the file itself are known. In doubt, the answer is no.

use std::iter::repeat_n;

use crate::languages::haskell::syntax::{Literal, Module, Pattern, TypeDefinition, built_in};

/// The sets of rows that one question may look at.
const MOST_STEPS: usize = 10_000;

const PRELUDE: [&[(&str, usize)]; 5] = [
    &[(built_in::LIST, 0), (built_in::CONS, 2)],
    &[("False", 0), ("True", 0)],
    &[("Nothing", 0), ("Just", 1)],
    &[("Left", 1), ("Right", 1)],
    &[("LT", 0), ("EQ", 0), ("GT", 0)],
];

/// The constructors of one type, each with the number of its fields.
type Family = Vec<(String, usize)>;

pub struct Families(Vec<Family>);

#[derive(Clone)]
enum Shape {
    Any,
    /// Fields that are left off match anything.
    Made(String, Vec<Shape>),
    /// A literal, or whatever else is not known to cover a constructor.
    Narrow,
}

impl Families {
    pub fn of(module: &Module) -> Self {
        let own = module
            .types
            .iter()
            .filter_map(|declared| match &declared.definition {
                TypeDefinition::Data(data) => Some(Family::from_iter(
                    (data.constructors.iter()).map(|one| (one.name.clone(), one.fields.len())),
                )),
                _ => None,
            });
        let owned = |&(name, fields): &(&str, usize)| (name.to_owned(), fields);
        let prelude = PRELUDE.map(|family| family.iter().map(owned).collect());
        let tuples = (0..8).map(|size| vec![(built_in::tuple(size), size)]);
        Self(own.chain(prelude).chain(tuples).collect())
    }

    /// Whether any values match one of the rows.
    pub fn cover(&self, rows: &[Vec<Pattern>]) -> bool {
        let rows = rows.iter().map(|row| row.iter().map(shape).collect());
        self.cover_shapes(&Vec::from_iter(rows), &mut { MOST_STEPS })
    }

    fn cover_shapes(&self, rows: &[Vec<Shape>], steps: &mut usize) -> bool {
        *steps = steps.saturating_sub(1);
        if rows.is_empty() || *steps == 0 || rows.iter().any(Vec::is_empty) {
            return rows.iter().any(Vec::is_empty);
        }
        match rows.iter().find_map(|row| self.family(&row[0])) {
            Some(family) => (family.iter())
                .all(|(name, fields)| self.cover_shapes(&narrowed(rows, name, *fields), steps)),
            None => self.cover_shapes(&narrowed(rows, "", 0), steps),
        }
    }

    fn family(&self, shape: &Shape) -> Option<&Family> {
        let Shape::Made(name, _) = shape else {
            return None;
        };
        (self.0.iter()).find(|family| family.iter().any(|(own, _)| own == name))
    }
}

/// What is left to match of the rows, if the first value is made by this constructor.
fn narrowed(rows: &[Vec<Shape>], constructor: &str, fields: usize) -> Vec<Vec<Shape>> {
    let narrow = |row: &Vec<Shape>| {
        let given = match &row[0] {
            Shape::Any => &[],
            Shape::Made(name, given) if name == constructor => given.as_slice(),
            _ => return None,
        };
        let padded = given.iter().cloned().chain(repeat_n(Shape::Any, fields));
        Some(
            padded
                .take(fields)
                .chain(row[1..].iter().cloned())
                .collect(),
        )
    };
    rows.iter().filter_map(narrow).collect()
}

fn shape(pattern: &Pattern) -> Shape {
    let cons = |rest, item| Shape::Made(built_in::CONS.into(), vec![shape(item), rest]);
    let empty = || Shape::Made(built_in::LIST.into(), Vec::new());
    match pattern {
        Pattern::Wildcard | Pattern::Variable(_) | Pattern::Lazy(_) => Shape::Any,
        Pattern::As(_, inner) | Pattern::Strict(inner) | Pattern::Typed(inner, _) => shape(inner),
        Pattern::Constructor(name, fields) => {
            Shape::Made(name.text.clone(), fields.iter().map(shape).collect())
        }
        Pattern::Record(name, fields)
            if (fields.given.iter()).all(|(_, field)| matches!(shape(field), Shape::Any)) =>
        {
            Shape::Made(name.text.clone(), Vec::new())
        }
        Pattern::List(items) => items.iter().rfold(empty(), cons),
        Pattern::Literal(Literal::Text(text), _) if text.is_empty() => empty(),
        Pattern::Chain(chain) if chain.operators.iter().all(|one| one.text == built_in::CONS) => {
            let mut operands = chain.operands.iter().map(|operand| &operand.value);
            let last = operands.next_back().map_or(Shape::Narrow, shape);
            operands.rfold(last, cons)
        }
        _ => Shape::Narrow,
    }
}
