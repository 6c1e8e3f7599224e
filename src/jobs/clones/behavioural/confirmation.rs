//! Calls the members of a proposed group on fresh inputs, and keeps together those that agree.

use std::time::Instant;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Candidate;
use super::member::Member;
use super::surroundings::Surroundings;
use super::trivial::is_trivial;
use crate::runtime::inputs::{Inputs, SMALL_CASES, outline};
use crate::similarity::behaviour::proof::{Finding, narrower, prove};
use crate::similarity::behaviour::{End, Evidence, Station, alike, given, mark};
use crate::symbolic::{Limit, Stop};
use crate::value::{Type, Value};

/// Another than that of the fingerprints.
const SEED: u64 = 1;
/// The distinct inputs that are wanted around all constants, and the cases drawn to find them.
const INPUTS: usize = 384;
const MOST_CASES: usize = 2_048;
const MOST_CONSTANTS: usize = 64;
const CASES_AROUND_A_CONSTANT: usize = 20;
/// What the evaluator may spend on all the calls of one member in one order.
const STEPS_IN_ALL: u64 = 250_000;
const CALLS_AT_ONCE: usize = 32;
/// The inputs on which all must give the same value, and those of them that must be
/// [telling](Evidence::telling).
const FEWEST_AGREED: usize = 24;
const FEWEST_TELLING: usize = 8;
/// A proposal that falls into more parts than this has the rest left out.
const MOST_PARTS: usize = 12;
/// The inputs on which a member is watched for calls of the others.
const INPUTS_WATCHED: usize = 3;

/// Members that agree.
#[derive(Serialize, Deserialize)]
pub(super) struct Part {
    /// The position of each in the proposal, with the parameters that got the inputs.
    pub members: Vec<(usize, Vec<(String, Type)>)>,
    pub agreed: usize,
    pub is_proved: bool,
}

/// Arguments for the outlines of the types of the proposal's first member.
struct Case {
    values: Vec<Value>,
    is_small: bool,
}

struct Trial {
    outlines: Vec<Type>,
    constants: Vec<Value>,
    cases: Vec<Case>,
    deadline: Option<Instant>,
}

/// What the members of one part did on each case.
struct Consensus {
    /// The first outcome that any of them had.
    ends: Vec<End>,
    /// Whether all of them had it.
    is_unanimous: Vec<bool>,
}

/// Each candidate comes with the station of its root.
pub(super) fn confirm(
    proposal: &[Candidate],
    stations: &[&Station],
    surroundings: &Surroundings,
    deadline: Option<Instant>,
) -> Vec<Part> {
    let member = |position: usize| Member::new(position, proposal[position], stations[position]);
    let mut members = Vec::from_iter((0..proposal.len()).filter_map(member));
    let trial = Trial::of(&members, surroundings, deadline);
    trial.drop_wrappers(&mut members);
    let mut parts = Vec::new();
    for _ in 0..MOST_PARTS {
        if members.len() > 1 {
            parts.extend(trial.take_part(&mut members));
        }
    }
    parts
}

impl Trial {
    fn of(members: &[Member], surroundings: &Surroundings, deadline: Option<Instant>) -> Self {
        let types = members.first().map(|one| &one.candidate.reading.types);
        let mut seen = FxHashSet::default();
        let constants = members.iter().flat_map(|one| one.subject.constants());
        let specimens = members.iter().map(|one| one.candidate.specimen);
        let constants = constants.chain(specimens.flat_map(|one| surroundings.numbers(one)));
        let constants = constants.filter(|one| seen.insert(one.to_string()));
        let mut trial = Self {
            outlines: types.into_iter().flatten().filter_map(outline).collect(),
            constants: constants.collect(),
            cases: Vec::new(),
            deadline,
        };
        trial.draw(members);
        trial
    }

    /// The small cases, then those around each constant, then the rest: slow code gets no further.
    fn draw(&mut self, members: &[Member]) {
        let mut inputs = Inputs::new(SEED).around(self.constants.clone());
        if members
            .windows(2)
            .all(|pair| pair[0].has_arithmetic_of(&pair[1]))
        {
            inputs = inputs.with_extremes();
        }
        let mut seen = FxHashSet::default();
        let mut series = |inputs: &Inputs, numbers: &mut dyn Iterator<Item = usize>, is_small| {
            let cases = numbers.filter_map(|number| inputs.case(&self.outlines, number));
            let cases = cases.filter(|values| seen.insert(format!("{values:?}")));
            Vec::from_iter(cases.take(INPUTS).map(|values| Case { values, is_small }))
        };
        let mut cases = series(&Inputs::new(SEED), &mut (0..SMALL_CASES), true);
        for constant in self.constants.iter().take(MOST_CONSTANTS) {
            let around = Inputs::new(SEED + u64::from(mark(constant))).around([constant.clone()]);
            let mut odd = (0..CASES_AROUND_A_CONSTANT).map(|case| 2 * case + 1);
            cases.extend(series(&around, &mut odd, false));
        }
        cases.extend(series(&inputs, &mut (SMALL_CASES..MOST_CASES), false));
        self.cases = cases;
    }

    /// One that leaves its work to another member repeats nothing.
    fn drop_wrappers(&self, members: &mut Vec<Member>) {
        for member in members.iter_mut() {
            member.places = member
                .dealings(&self.outlines)
                .into_iter()
                .next()
                .unwrap_or_default();
        }
        let is_wrapper = |member| {
            let small = self.cases.iter().filter(|case| case.is_small).rev();
            let calls = small.filter_map(|case| Member::relies_on(member, members, &case.values));
            calls.take(INPUTS_WATCHED).reduce(|all, one| all && one) == Some(true)
        };
        let wrappers = Vec::from_iter(members.iter().map(is_wrapper));
        let mut wrappers = wrappers.into_iter();
        members.retain(|_| wrappers.next() == Some(false));
    }

    /// Takes out the first member and all that agree with it. They are a part if that means much.
    fn take_part(&self, members: &mut Vec<Member>) -> Option<Part> {
        let mut first = members.remove(0);
        first.places = first.dealings(&self.outlines).into_iter().next()?;
        let mut consensus = Consensus::new(self.call(&first, None)?);
        if is_trivial(&self.agreed(&consensus), &first.subject.constants()) {
            members.clear();
        }
        let mut proved = FxHashSet::from_iter([first.position]);
        let agreeing = members.extract_if(.., |member| {
            let is_proved = self.join(member, &first, &mut consensus);
            proved.extend((is_proved == Some(true)).then_some(member.position));
            is_proved.is_some()
        });
        let mut part = Vec::from_iter(agreeing);
        part.insert(0, first);
        let agreed = self.agreed(&consensus);
        (part.len() > 1 && is_enough(&agreed)).then(|| Part {
            members: Vec::from_iter(part.iter().map(|one| (one.position, one.parameters()))),
            agreed: agreed.len(),
            is_proved: part.iter().all(|one| proved.contains(&one.position)),
        })
    }

    /// Gives a member the first places with which it agrees, if any, and tells if that is proved.
    fn join<'s, 'p>(
        &self,
        member: &mut Member<'s, 'p>,
        first: &Member<'s, 'p>,
        consensus: &mut Consensus,
    ) -> Option<bool> {
        member
            .dealings(&self.outlines)
            .into_iter()
            .find_map(|places| {
                member.places = places;
                let ends = self.call(member, Some(consensus))?;
                let is_proved = match self.prove([first, member]) {
                    Finding::Suspect(input) if differ([first, member], &input) => return None,
                    finding => matches!(finding, Finding::Proved),
                };
                consensus.add(ends);
                Some(is_proved)
            })
    }

    fn prove(&self, pair: [&Member; 2]) -> Finding {
        if pair.iter().any(|one| one.has_state()) {
            return Finding::Open;
        }
        let [ours, theirs] = pair.map(Member::parameters);
        let types = ours.iter().zip(&theirs);
        let types = Vec::from_iter(types.map(|(one, other)| narrower(&one.1, &other.1).clone()));
        let dealt = pair.map(|one| (&one.subject, &one.places[..]));
        prove(dealt, &types, self.deadline)
    }

    /// One end for each case, or `None` as soon as one contradicts the consensus.
    fn call(&self, member: &Member, consensus: Option<&Consensus>) -> Option<Vec<End>> {
        let last_step = member.subject.steps_taken() + STEPS_IN_ALL;
        let mut ends = Vec::new();
        for cases in self.cases.chunks(CALLS_AT_ONCE) {
            let inputs = cases.iter().map(|case| &case.values[..]);
            for (case, end) in cases.iter().zip(member.call(inputs, last_step)) {
                if consensus.is_some_and(|known| case.tells_apart(&known.ends[ends.len()], &end)) {
                    return None;
                }
                ends.push(end);
            }
        }
        Some(ends)
    }

    /// The cases for which all gave the same value, with that value.
    fn agreed<'c>(&'c self, consensus: &'c Consensus) -> Vec<(&'c [Value], &'c Value)> {
        let cases = self.cases.iter().zip(&consensus.ends);
        let cases = cases.zip(&consensus.is_unanimous).filter(|(_, all)| **all);
        let value = |((case, end), _): ((&'c Case, &'c End), _)| {
            Some((&case.values[..], given(end.as_ref().ok()?)?))
        };
        cases.filter_map(value).collect()
    }
}

fn is_enough(agreed: &[(&[Value], &Value)]) -> bool {
    let mut evidence = Evidence::default();
    for (input, given) in agreed {
        evidence.note(input, given);
    }
    evidence.values >= FEWEST_AGREED && evidence.telling() >= FEWEST_TELLING
}

/// z3 knows no modesty, so its input counts only where extremes are fair.
fn differ(pair: [&Member; 2], input: &[Value]) -> bool {
    let [ours, theirs] = pair.map(|one| one.call([input].into_iter(), u64::MAX).remove(0));
    pair[0].has_arithmetic_of(pair[1]) && alike(&ours, &theirs) == Some(false)
}

impl Case {
    /// Code that finds no end on a small input where other code gives a value is not shown to
    /// differ, but it is not fit to be reported as the same.
    fn tells_apart(&self, one: &End, other: &End) -> bool {
        let is_endless = |end: &End| matches!(end, Err(Stop::Limit(Limit::Steps | Limit::Depth)));
        let gives = |end: &End| end.as_ref().is_ok_and(|outcome| given(outcome).is_some());
        let only_one_ends = (is_endless(one) && gives(other)) || (gives(one) && is_endless(other));
        alike(one, other) == Some(false) || (self.is_small && only_one_ends)
    }
}

impl Consensus {
    fn new(ends: Vec<End>) -> Self {
        let is_unanimous = ends.iter().map(Result::is_ok).collect();
        Self { ends, is_unanimous }
    }

    fn add(&mut self, ends: Vec<End>) {
        for ((known, all), end) in self.ends.iter_mut().zip(&mut self.is_unanimous).zip(ends) {
            *all &= end.is_ok();
            if known.is_err() && end.is_ok() {
                *known = end;
            }
        }
    }
}
