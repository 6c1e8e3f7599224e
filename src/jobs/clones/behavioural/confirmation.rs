//! Calls the members of a proposed group on fresh inputs, and keeps together those that agree.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::trivial::is_trivial;
use super::{Candidate, Group, Programs, surroundings};
use crate::runtime::inputs::{Inputs, SMALL_CASES, adapt, outline};
use crate::similarity::behaviour::{
    End, Evidence, Examiner, Station, Subject, alike, arguments, drawn, given, mark, orders,
};
use crate::symbolic::{Limit, Stop};
use crate::value::{Type, Value};

/// Another than that of the fingerprints.
const SEED: u64 = 1;
/// The distinct inputs that are wanted around all constants, and the cases drawn to find them.
const INPUTS: usize = 384;
const MOST_CASES: usize = 2_048;
const MOST_CONSTANTS: usize = 64;
const CASES_AROUND_A_CONSTANT: usize = 20;
/// What the evaluator may spend on one call, and on all those of one member in one order.
const STEPS: u64 = 20_000;
const STEPS_IN_ALL: u64 = 400_000;
const CALLS_AT_ONCE: usize = 32;
/// The inputs on which all must give the same value, and those of them that must be
/// [telling](Evidence::telling).
const FEWEST_AGREED: usize = 24;
const FEWEST_TELLING: usize = 8;
/// A proposal that falls into more parts than this has the rest left out.
const MOST_PARTS: usize = 12;

struct Member<'s, 'p, 'a> {
    candidate: Candidate<'a, 's>,
    subject: Subject<'s, 'p>,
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
}

/// What the members of one part did on each case.
struct Consensus {
    /// The first outcome that any of them had.
    ends: Vec<End>,
    /// Whether all of them had it.
    is_unanimous: Vec<bool>,
}

pub(super) fn confirm<'a, 'b>(
    proposal: &[Candidate<'a, 'b>],
    programs: &Programs,
    examiner: &Examiner,
) -> Vec<Group<'a>> {
    let stations = Vec::from_iter(programs.0.iter().map(|_| OnceCell::new()));
    let member = |&candidate: &Candidate<'a, 'b>| {
        let (place, entry) = (
            programs.place(candidate.specimen.root),
            candidate.specimen.entry,
        );
        let (root, program) = &programs.0[place];
        let deadline = examiner.watcher.deadline();
        let station = stations[place]
            .get_or_init(|| Station::new(root, &**program, examiner.runtimes, deadline));
        let mut forms = entry.snippet.forms.iter();
        let form = forms.find(|form| form.key == candidate.reading.form)?;
        let subject = station.subject(entry.file, entry.snippet.key, form).ok()?;
        Some(Member { candidate, subject })
    };
    let mut members = Vec::from_iter(proposal.iter().filter_map(member));
    let trial = Trial::of(&members);
    let mut groups = Vec::new();
    for _ in 0..MOST_PARTS {
        if members.len() > 1 {
            groups.extend(trial.take_part(&mut members));
        }
    }
    groups
}

impl Trial {
    fn of(members: &[Member]) -> Self {
        let types = members.first().map(|one| &one.candidate.reading.types);
        let mut seen = FxHashSet::default();
        let constants = members.iter().flat_map(|one| one.subject.constants());
        let specimens = members.iter().map(|one| one.candidate.specimen);
        let constants = constants.chain(specimens.flat_map(surroundings::numbers));
        let constants = constants.filter(|one| seen.insert(one.to_string()));
        let mut trial = Self {
            outlines: types.into_iter().flatten().filter_map(outline).collect(),
            constants: constants.collect(),
            cases: Vec::new(),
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

    /// Takes out the first member and all that agree with it. They are a group if that means much.
    fn take_part<'a>(&self, members: &mut Vec<Member<'_, '_, 'a>>) -> Option<Group<'a>> {
        let first = members.remove(0);
        let places = self.places(&first).into_iter().next()?;
        let ends = self.call(&first, &places, None)?;
        let mut consensus = Consensus {
            is_unanimous: ends.iter().map(Result::is_ok).collect(),
            ends,
        };
        if is_trivial(&self.agreed(&consensus), &first.subject.constants()) {
            members.clear();
        }
        let mut parameters = vec![first.parameters(&places)];
        let agreeing = members.extract_if(.., |member| {
            let places = self.join(member, &mut consensus);
            places
                .map(|places| parameters.push(member.parameters(&places)))
                .is_some()
        });
        let part = Vec::from_iter([first].into_iter().chain(agreeing));
        let mut evidence = Evidence::default();
        for (values, given) in self.agreed(&consensus) {
            evidence.note(values, given);
        }
        let is_enough = evidence.values >= FEWEST_AGREED && evidence.telling() >= FEWEST_TELLING;
        (part.len() > 1 && is_enough).then(|| Group {
            members: part.iter().map(|one| one.candidate.specimen).collect(),
            parameters,
            agreed: evidence.values,
        })
    }

    /// The first of a member's [`Self::places`] with which it agrees, if there is one.
    fn join(&self, member: &Member, consensus: &mut Consensus) -> Option<Vec<usize>> {
        self.places(member).into_iter().find(|places| {
            let ends = self.call(member, places, Some(consensus));
            ends.map(|ends| consensus.add(ends)).is_some()
        })
    }

    /// The ways to deal a case to a member's parameters, as the place that each takes its value from.
    fn places(&self, member: &Member) -> Vec<Vec<usize>> {
        let types = &member.candidate.reading.types;
        let mut left = Vec::from_iter(self.outlines.iter().enumerate());
        let take = |kind: &Type| {
            let found = left
                .iter()
                .position(|(_, one)| outline(kind).as_ref() == Some(one));
            Some(left.remove(found?).0)
        };
        let Some(places) = types.iter().map(take).collect::<Option<Vec<_>>>() else {
            return Vec::new();
        };
        let reordered = |order: Vec<usize>| order.iter().map(|&one| places[one]).collect();
        orders(types).into_iter().map(reordered).collect()
    }

    /// One end for each case, or `None` as soon as one contradicts the consensus.
    fn call(
        &self,
        member: &Member,
        places: &[usize],
        consensus: Option<&Consensus>,
    ) -> Option<Vec<End>> {
        let last_step = member.subject.steps_taken() + STEPS_IN_ALL;
        let mut ends = Vec::new();
        for cases in self.cases.chunks(CALLS_AT_ONCE) {
            for (case, end) in cases.iter().zip(member.call(cases, places, last_step)) {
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

impl Member<'_, '_, '_> {
    /// Those that get a value, in the order of a case.
    fn parameters(&self, places: &[usize]) -> Vec<(String, Type)> {
        let names = drawn(&self.subject.form).map(|parameter| parameter.name.clone());
        let types = self
            .candidate
            .reading
            .types
            .iter()
            .map(|kind| kind.main().clone());
        let mut placed = Vec::from_iter(places.iter().zip(names.zip(types)));
        placed.sort_by_key(|(place, _)| **place);
        placed.into_iter().map(|(_, parameter)| parameter).collect()
    }

    /// Whether extremes would be fair to both: numbers overflow alike, and letters are alike.
    fn has_arithmetic_of(&self, other: &Self) -> bool {
        let language = |one: &Self| one.candidate.specimen.root.language.name();
        language(self) == language(other)
            && self.candidate.reading.types == other.candidate.reading.types
    }

    /// A case that its types cannot hold is left undecided.
    fn call(&self, cases: &[Case], places: &[usize], last_step: u64) -> Vec<End> {
        let passed = |case: &Case| {
            let values = places
                .iter()
                .zip(&self.candidate.reading.types)
                .map(|(&place, kind)| {
                    let value = &case.values[place];
                    adapt(value, kind)
                        .filter(|_| kind.admits(value) || !matches!(value, Value::Int(_)))
                });
            Some(arguments(
                &self.subject.form,
                values.collect::<Option<Vec<_>>>()?,
            ))
        };
        let passed: Vec<_> = cases.iter().map(passed).collect();
        let calls: Vec<_> = passed.iter().flatten().cloned().collect();
        let mut ends = self.subject.call(&calls, STEPS, last_step).into_iter();
        let end = |call: &Option<_>| call.as_ref().and_then(|_| ends.next());
        passed
            .iter()
            .map(end)
            .map(|end| end.unwrap_or(Err(Stop::Unfit)))
            .collect()
    }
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
    fn add(&mut self, ends: Vec<End>) {
        for ((known, all), end) in self.ends.iter_mut().zip(&mut self.is_unanimous).zip(ends) {
            *all &= end.is_ok();
            if known.is_err() && end.is_ok() {
                *known = end;
            }
        }
    }
}
