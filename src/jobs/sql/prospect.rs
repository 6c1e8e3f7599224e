//! A statement whose outputs may be the expected columns, before it is mapped.

use std::collections::BTreeSet;

use anyhow::Result;

use super::candidate::Candidate;
use super::example::Example;
use super::is_before;
use super::mapping::Mapping;
use super::search::Search;
use super::statement::{Source, Template};
use super::syntax::loosely;
use super::tally::{OUT_OF_EFFORT, OUT_OF_TIME};
use crate::value::Cell;

/// Gives the mappings of a prospect, the cheapest first, and whether they are all.
pub type Map<'a> = &'a (dyn Fn(&Prospect) -> (Vec<Mapping>, bool) + Sync);

pub struct Prospect<'a> {
    /// The place of its statement in the catalogue.
    pub statement: usize,
    pub template: &'a Template,
    pub example: &'a Example<'a>,
    /// The output that goes in each expected column, if the statement lists its outputs.
    pub arrangement: Vec<usize>,
}

impl<'a> Prospect<'a> {
    /// `SELECT ?` is none, as it would only repeat the expected table.
    pub fn new(statement: usize, template: &'a Template, example: &'a Example<'a>) -> Option<Self> {
        let has_placeholder = template.holes.iter().any(|hole| hole.original.is_none());
        let is_echo = template.tables.is_empty() && has_placeholder;
        Some(Self {
            statement,
            template,
            example,
            arrangement: arrangement(template, example).filter(|_| !is_echo)?,
        })
    }

    /// With the reason why there may be more, if there is one.
    pub fn candidates(
        &self,
        map: Map,
        search: &Search,
    ) -> Result<(Vec<Candidate<'a>>, Option<String>)> {
        if !is_before(search.deadline) {
            return Ok((Vec::new(), Some(OUT_OF_TIME.to_owned())));
        }
        let (mut mappings, is_complete) = map(self);
        let could_matter = |mapping: &Mapping| search.tally.admits(mapping.cost);
        let lacks_some = !is_complete && mappings.last().is_none_or(could_matter);
        let (mut candidates, mut doubt) =
            (Vec::new(), lacks_some.then(|| OUT_OF_EFFORT.to_owned()));
        mappings.retain(could_matter);
        for mapping in mappings {
            let is_renamed = mapping.cost > 0;
            match (search.databases).with(|database| Candidate::new(self, mapping, database))? {
                Ok(candidate) => candidates.extend(candidate),
                Err(failure) => doubt = failure.reason(is_renamed).or(doubt),
            }
        }
        Ok((candidates, doubt))
    }
}

/// The output for each expected column, or none for a star. `None` if the outputs cannot fit.
fn arrangement(template: &Template, example: &Example) -> Option<Vec<usize>> {
    let Some(outputs) = &template.outputs else {
        return Some(Vec::new());
    };
    example.goal.admits_width(outputs.len()).then_some(())?;
    let names: Vec<_> = outputs.iter().map(|output| loosely(&output.name)).collect();
    let arrangement = example.goal.arrange(&names);
    let can_give = |(&output, wanted): (&usize, &BTreeSet<Cell>)| {
        let is_whole = |cell: &Cell| cell.number().is_some_and(|number| number.fract() == 0.0);
        match outputs[output].source {
            Source::Count => wanted.iter().all(is_whole),
            Source::Number => wanted.last().is_none_or(|cell| cell.text().is_none()),
            _ => true,
        }
    };
    (arrangement.iter().zip(&example.wanted).all(can_give)).then_some(arrangement)
}
