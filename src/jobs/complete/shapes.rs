//! Donors for stubs whose examples decide nothing: the functions of one file, dealt to the stubs
//! by their signatures. Only the tests can tell whether they are right.

use std::sync::Arc;

use super::plan::{Fill, Manner, Plan};
use super::shelf::File;
use crate::languages::grafting::{Definition, Kind, Outline, Parameter, Source};

/// How unlike a stub and its donor are.
pub type Distance = u32;

const BEAM: usize = 48;
const LEFT_OPEN: Distance = 40;
const OTHER_TYPE: Distance = 9;
const OTHER_NAME: f64 = 8.0;
const OTHER_PARAMETER: Distance = 1;
const SPARE_PARAMETER: Distance = 3;
const LACKING_PARAMETER: Distance = 6;
const HELPER: Distance = 3;
const OUT_OF_ORDER: Distance = 2;
const OTHER_HOME: Distance = 4;

/// A donor's file beside the host's.
pub struct Family<'a> {
    pub host: &'a Outline,
    pub file: File<'a>,
    pub donor: Arc<Outline>,
}

/// A donor for each of some stubs, as pairs of their places.
#[derive(Clone, Default)]
pub struct Deal {
    pub pairs: Vec<(usize, usize)>,
    pub distance: Distance,
}

impl Family<'_> {
    /// The likeliest first. Each has the pairs of `settled`, and at least one more.
    pub fn deals(&self, settled: &[(usize, usize)], stubs: &[usize]) -> Vec<Deal> {
        let mut beam = vec![Deal {
            pairs: settled.into(),
            distance: 0,
        }];
        for &stub in stubs {
            let donors = self.donors(stub);
            beam = beam
                .iter()
                .flat_map(|deal| self.extended(deal, stub, &donors))
                .collect();
            beam.sort_by_key(|deal| deal.distance);
            beam.truncate(BEAM);
        }
        let is_method = |stub: &usize| self.host[*stub].kind == Kind::Function;
        let is_telling = |pair: &(usize, usize)| is_method(&pair.0) || !stubs.iter().any(is_method);
        beam.retain(|deal| deal.pairs[settled.len()..].iter().any(is_telling));
        beam
    }

    /// The functions whose shape fits, the nearest first.
    pub fn donors(&self, stub: usize) -> Vec<(Distance, usize)> {
        let measured = |(donor, _)| Some((self.distance(stub, donor)?, donor));
        let mut donors = Vec::from_iter(self.donor.functions().filter_map(measured));
        donors.sort_unstable();
        donors
    }

    fn extended(&self, deal: &Deal, stub: usize, donors: &[(Distance, usize)]) -> Vec<Deal> {
        let with = |&(distance, donor): &(Distance, usize)| {
            let is_crossed = |pair: &&(usize, usize)| (pair.0 < stub) != (pair.1 < donor);
            let crossings = deal.pairs.iter().filter(is_crossed).count().min(2) as Distance;
            self.can_join(&deal.pairs, stub, donor).then(|| Deal {
                pairs: [&deal.pairs[..], &[(stub, donor)]].concat(),
                distance: deal.distance + distance + crossings * OUT_OF_ORDER,
            })
        };
        let open = Deal {
            pairs: deal.pairs.clone(),
            distance: deal.distance + LEFT_OPEN,
        };
        donors
            .iter()
            .take(BEAM)
            .filter_map(with)
            .chain([open])
            .collect()
    }

    /// A donor fills one stub, and the members of one class fill those of one class.
    pub fn can_join(&self, pairs: &[(usize, usize)], stub: usize, donor: usize) -> bool {
        let classes =
            |stub: usize, donor: usize| self.host[stub].owner.zip(self.donor[donor].owner);
        pairs.iter().all(|&(other, its)| {
            let both = classes(stub, donor).zip(classes(other, its));
            its != donor && both.is_none_or(|(one, other)| (one.0 == other.0) == (one.1 == other.1))
        })
    }

    fn distance(&self, stub: usize, donor: usize) -> Option<Distance> {
        let (ours, theirs) = (&self.host[stub], &self.donor[donor]);
        let is_possible = ours.kind == theirs.kind
            && !theirs.is_stub
            && (theirs.owner.is_none() || ours.owner.is_some())
            && (ours.name == theirs.name || !ours.is_implicit || !theirs.is_implicit);
        let sources = sources(ours, theirs).filter(|_| is_possible)?;
        let of_parameter = |(source, theirs): (&Source, &Parameter)| {
            let Parameter { name, declared, .. } = theirs;
            let Source::Parameter(position) = source else {
                return theirs
                    .default
                    .as_ref()
                    .map_or(LACKING_PARAMETER, |_| SPARE_PARAMETER);
            };
            let Some(own) = ours.parameters.get(*position) else {
                return OTHER_PARAMETER;
            };
            of_types(&own.declared, declared) + OTHER_PARAMETER * Distance::from(own.name != *name)
        };
        let parameters = sources.iter().zip(&theirs.parameters);
        let unlikeness = 1.0 - strsim::sorensen_dice(&ours.name, &theirs.name);
        Some(
            parameters.map(of_parameter).sum::<Distance>()
                + of_types(&ours.declared, &theirs.declared)
                + (OTHER_NAME * unlikeness) as Distance
                + HELPER * Distance::from(self.donor.is_helper(donor))
                + OTHER_HOME * Distance::from(ours.owner.is_some() != theirs.owner.is_some()),
        )
    }

    pub fn plan(&self, pairs: &[(usize, usize)], manner: Manner) -> Plan {
        let fill = |&(stub, donor): &(usize, usize)| {
            let (ours, theirs) = (&self.host[stub], &self.donor[donor]);
            let mut gift = self.file.gift(&self.donor, donor, sources(ours, theirs)?);
            let is_of_use = match manner {
                Manner::Inline => true,
                Manner::Called => ours.kind == Kind::Function && !has_same_types(ours, theirs),
                Manner::Retyped => {
                    ours.signature.is_some()
                        && theirs.signature.is_some()
                        && !theirs.signs_parameters
                }
                Manner::Widened => theirs.is_wider_than(ours) && is_in_order(&gift.arguments),
            };
            if is_of_use {
                gift.manner = manner;
            }
            Some((stub, Fill::Gift(gift)))
        };
        Plan(pairs.iter().filter_map(fill).collect())
    }
}

fn is_in_order(sources: &[Source]) -> bool {
    let mut numbered = sources.iter().enumerate();
    numbered.all(|(at, source)| [Source::Default, Source::Parameter(at)].contains(source))
}

fn has_same_types(ours: &Definition, theirs: &Definition) -> bool {
    let mut pairs = ours.parameters.iter().zip(&theirs.parameters);
    of_types(&ours.declared, &theirs.declared) == 0
        && pairs.all(|(one, other)| of_types(&one.declared, &other.declared) == 0)
}

fn of_types(ours: &str, theirs: &str) -> Distance {
    match ours.is_empty() || theirs.is_empty() {
        true => 0,
        false => (f64::from(OTHER_TYPE) * (1.0 - strsim::normalized_levenshtein(ours, theirs)))
            .ceil() as Distance,
    }
}

/// The stub's parameters in their order, unless their names or their types ask for another.
fn sources(ours: &Definition, theirs: &Definition) -> Option<Vec<Source>> {
    let count = ours.parameters.len();
    if ours.has_unknown_arity || theirs.has_unknown_arity {
        return Some(
            (0..theirs.parameters.len())
                .map(Source::Parameter)
                .collect(),
        );
    }
    let (given, spare) = theirs.parameters.split_at_checked(count)?;
    let by = |key: fn(&Parameter) -> &str| {
        let mut order = Vec::new();
        for wanted in given {
            let fits =
                |at: &usize| !order.contains(at) && key(&ours.parameters[*at]) == key(wanted);
            order.push((0..count).find(fits)?);
        }
        Some(order)
    };
    let order = by(|one| &one.name).or_else(|| by(|one| &one.declared));
    let passed = order.unwrap_or_else(|| (0..count).collect());
    let defaults = spare
        .iter()
        .map(|one| (one.default.is_some() || theirs.signs_parameters).then_some(Source::Default));
    (passed
        .into_iter()
        .map(|at| Some(Source::Parameter(at)))
        .chain(defaults))
    .collect()
}
