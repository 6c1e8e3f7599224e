//! Values for holes that the tables suggest, the likeliest first.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::candidate::{Candidate, Freedom, Values};
use super::example::Place;
use super::goal::key;
use super::patterns::Shape;
use super::statement::{Hole, Part, Role, Source};
use crate::value::Cell;

const SMALL_NUMBERS: i64 = 12;
/// Holes that are guessed together, and literals that are guessed one by one.
const MOST_HOLES: usize = 32;
const MANY: usize = 1_000;
const MOST_CHANGED: usize = 3;

/// At most `most` for the placeholders, or that many for each literal. If that is a lot, and the
/// literals are few, as many again change them all.
pub fn guesses(candidate: &Candidate, freedom: Freedom, most: usize) -> Vec<Values> {
    let placeholders = candidate.open_holes(Freedom::Placeholders);
    if freedom == Freedom::Placeholders {
        return fillings(candidate, &placeholders, most);
    }
    let all = candidate.open_holes(freedom);
    let literals = all
        .iter()
        .filter(|hole| !placeholders.contains(hole))
        .take(MOST_HOLES);
    let mut sets = Vec::from_iter(literals.map(|&one| [&[one], placeholders.as_slice()].concat()));
    sets.extend((most >= MANY && (2..=MOST_CHANGED).contains(&sets.len())).then_some(all));
    let each = |holes: &Vec<usize>| {
        let late = (holes.len() > placeholders.len() + 1) as usize * most;
        (late..).zip(fillings(candidate, holes, most))
    };
    let mut ranked: Vec<_> = sets.iter().flat_map(each).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, values)| values).collect()
}

fn fillings(candidate: &Candidate, holes: &[usize], most: usize) -> Vec<Values> {
    let most = if holes.len() > MOST_HOLES { 1 } else { most };
    let pools: Vec<_> = holes
        .iter()
        .map(|&hole| pool(candidate, hole, most))
        .collect();
    let filled = |choice: Vec<Cell>| {
        let mut values = vec![None; candidate.template.holes.len()];
        (holes.iter().zip(choice)).for_each(|(&hole, value)| values[hole] = Some(value));
        values
    };
    combinations(&pools, most).into_iter().map(filled).collect()
}

/// One value from each pool, with the least sum of places first.
fn combinations(pools: &[Vec<Cell>], most: usize) -> Vec<Vec<Cell>> {
    let mut best: Vec<(usize, Vec<usize>)> = vec![(0, Vec::new())];
    for pool in pools {
        let pairs = (0..best.len()).flat_map(|start| {
            (0..pool.len().min(most / (start + 1))).map(move |next| (start, next))
        });
        let extend = |(start, next): (usize, usize)| {
            let (sum, places) = &best[start];
            (sum + next, [places.as_slice(), &[next]].concat())
        };
        best = pairs.map(extend).collect();
        best.sort_unstable();
        best.truncate(most);
    }
    let values = |places: &[usize]| {
        Vec::from_iter(pools.iter().zip(places).map(|(pool, &at)| pool[at].clone()))
    };
    best.iter().map(|(_, places)| values(places)).collect()
}

fn pool(candidate: &Candidate, number: usize, most: usize) -> Vec<Cell> {
    let (hole, example) = (&candidate.template.holes[number], candidate.example);
    let rows = example.goal.table.height() as i64;
    let small = (0..=SMALL_NUMBERS).map(Cell::Integer);
    let outputs = example
        .wanted
        .iter()
        .flat_map(|wanted| wanted.first().into_iter().chain(wanted.last()));
    let mut pool: IndexSet<Cell> = match (hole.role, candidate.subject(hole)) {
        (Role::Limit, _) => [rows, rows + 1].map(Cell::Integer).into(),
        (Role::Offset, _) => small
            .chain((1..most as i64).map(|page| Cell::Integer(page * rows)))
            .collect(),
        (Role::Pattern, Some(place)) => {
            patterns(candidate, number, &values_in(candidate, hole, place), most)
        }
        (_, Some(place)) => values_in(candidate, hole, place)
            .into_iter()
            .take(most)
            .cloned()
            .chain(small.take(2))
            .collect(),
        (Role::Other, None) => outputs.cloned().chain(small).chain([Cell::Null]).collect(),
        _ => small.chain(outputs.cloned()).collect(),
    };
    pool.retain(|value| Some(value) != hole.original.as_ref() && suits(hole, value));
    if is_optional(candidate, number) {
        pool.shift_insert(0, Cell::Null);
    }
    pool.into_iter().collect()
}

/// Whether it switches a filter off, as in `:city IS NULL OR city = :city`.
fn is_optional(candidate: &Candidate, number: usize) -> bool {
    candidate.template.parts.windows(2).any(|parts| {
        matches!(parts, [Part::Hole(hole, None), Part::Text(after)]
            if *hole == number && after.trim_start().to_uppercase().starts_with("IS NULL"))
    })
}

/// A number is not exchanged for a text, since SQLite would only put it above all numbers.
fn suits(hole: &Hole, value: &Cell) -> bool {
    let is_number = |cell: &Cell| cell.as_number_if_plain().number().is_some();
    hole.role != Role::Bound
        || (hole.original.as_ref()).is_none_or(|old| is_number(old) == is_number(value))
}

/// First those in rows that seem to be in the result, or for a bound those at their edges and
/// then the nearest to the old one.
fn values_in<'a>(candidate: &Candidate<'a>, hole: &Hole, place: Place) -> IndexSet<&'a Cell> {
    let cells = &candidate.example.column(place).cells;
    let chosen = chosen_rows(candidate, place.table).map(|row| &cells[row]);
    let chosen: Vec<_> = chosen.filter(|cell| !cell.is_null()).collect();
    let all: BTreeSet<_> = cells.iter().filter(|cell| !cell.is_null()).collect();
    let mut edges = Vec::new();
    if let Some((&low, &high)) =
        (chosen.iter().min().zip(chosen.iter().max())).filter(|_| hole.role == Role::Bound)
    {
        edges.extend(all.range::<&Cell, _>(..=low).rev().take(2));
        edges.extend(all.range::<&Cell, _>(high..).take(2));
    }
    if let Some(original) = hole.original.as_ref().filter(|_| hole.role == Role::Bound) {
        let original = original.as_number_if_plain();
        let (below, above): (Vec<_>, Vec<_>) = all.iter().partition(|cell| ***cell < original);
        let mut near: Vec<_> = (below
            .into_iter()
            .rev()
            .zip(0..)
            .chain(above.into_iter().zip(0..)))
        .collect();
        near.sort_by_key(|&(_, distance): &(&Cell, usize)| distance);
        edges.extend(near.into_iter().map(|(cell, _)| cell));
    }
    edges.into_iter().chain(chosen).chain(all).collect()
}

/// Those of a table that have only expected values in the columns that the statement gives.
fn chosen_rows<'a>(
    candidate: &Candidate<'a>,
    table: usize,
) -> impl Iterator<Item = usize> + use<'a> {
    let (example, outputs) = (candidate.example, candidate.template.outputs.as_ref());
    let shown = |(wanted, &output): (usize, &usize)| {
        let place = match outputs.map(|outputs| outputs[output].source) {
            Some(Source::Column(column)) => candidate.mapping.columns[column],
            Some(_) => return None,
            None => example.column_named(&[table], &example.goal.table.columns[wanted].name)?,
        };
        (place.table == table).then(|| (example.column(place), &example.wanted[wanted]))
    };
    let shown: Vec<_> = candidate
        .arrangement
        .iter()
        .enumerate()
        .filter_map(shown)
        .collect();
    (0..example.tables[table].height()).filter(move |&row| {
        let mut cells = shown
            .iter()
            .map(|(column, wanted)| (key(&column.cells[row]), wanted));
        cells.all(|(cell, wanted)| cell.is_null() || wanted.contains(&cell))
    })
}

fn patterns(
    candidate: &Candidate,
    number: usize,
    values: &IndexSet<&Cell>,
    most: usize,
) -> IndexSet<Cell> {
    let texts: Vec<_> = values
        .iter()
        .filter_map(|cell| cell.text())
        .take(most)
        .collect();
    let original = candidate.template.holes[number]
        .original
        .as_ref()
        .and_then(Cell::text);
    let mut parts = candidate.template.parts.iter();
    let is_inside = parts.any(|part| matches!(part, Part::Hole(hole, Some(_)) if *hole == number));
    let shape = Shape::of(original.unwrap_or("%"));
    let pattern = |part: &str| {
        if is_inside {
            part.to_owned()
        } else {
            shape.around(part)
        }
    };
    shape
        .parts(&texts, most)
        .into_iter()
        .map(pattern)
        .map(Cell::Text)
        .collect()
}
