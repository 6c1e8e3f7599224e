//! One function of a proposed group, and how the inputs that all get are dealt to its parameters.

use super::Candidate;
use crate::languages::Receiver;
use crate::runtime::inputs::{adapt, outline};
use crate::similarity::behaviour::{End, Station, Subject, arguments, drawn, orders};
use crate::symbolic::Stop;
use crate::value::{Type, Value};

/// What the evaluator may spend on one call.
const STEPS: u64 = 20_000;

pub(super) struct Member<'s, 'p> {
    /// In the proposal.
    pub position: usize,
    pub candidate: Candidate<'s, 's>,
    pub subject: Subject<'s, 'p>,
    /// For each parameter that gets a value, the place of that value in an input.
    pub places: Vec<usize>,
}

impl<'s, 'p> Member<'s, 'p> {
    pub fn new(
        position: usize,
        candidate: Candidate<'s, 's>,
        station: &'s Station<'p>,
    ) -> Option<Self> {
        let entry = candidate.specimen.entry;
        let mut forms = entry.snippet.forms.iter();
        let form = forms.find(|form| form.key == candidate.reading.form)?;
        Some(Self {
            position,
            candidate,
            subject: station.subject(entry.file, entry.snippet.key, form).ok()?,
            places: Vec::new(),
        })
    }

    /// The [`Self::places`] that it may have, for inputs of these outlines.
    pub fn dealings(&self, outlines: &[Type]) -> Vec<Vec<usize>> {
        let types = &self.candidate.reading.types;
        let mut left = Vec::from_iter(outlines.iter().enumerate());
        let take = |kind: &Type| {
            let fits = |(_, one): &(_, &Type)| outline(kind).as_ref() == Some(one);
            Some(left.remove(left.iter().position(fits)?).0)
        };
        let Some(places) = types.iter().map(take).collect::<Option<Vec<_>>>() else {
            return Vec::new();
        };
        let reordered = |order: Vec<usize>| order.iter().map(|&one| places[one]).collect();
        orders(types).into_iter().map(reordered).collect()
    }

    /// Those that get a value, in the order of an input.
    pub fn parameters(&self) -> Vec<(String, Type)> {
        let names = drawn(&self.subject.form).map(|parameter| parameter.name.clone());
        let types = self.candidate.reading.types.iter();
        let parameters = names.zip(types.map(|kind| kind.main().clone()));
        let mut placed = Vec::from_iter(self.places.iter().zip(parameters));
        placed.sort_by_key(|(place, _)| **place);
        placed.into_iter().map(|(_, parameter)| parameter).collect()
    }

    /// Whether extremes would be fair to both: numbers overflow alike, and letters are alike.
    pub fn has_arithmetic_of(&self, other: &Self) -> bool {
        let language = |one: &Self| one.candidate.specimen.root.language.name();
        language(self) == language(other)
            && self.candidate.reading.types == other.candidate.reading.types
    }

    /// Whether its calls are made on a new object, and so say nothing of it on a used one.
    pub fn has_state(&self) -> bool {
        matches!(self.subject.form.receiver, Receiver::Made(_))
    }

    /// An input that its types cannot hold is left undecided.
    pub fn call<'i>(&self, inputs: impl Iterator<Item = &'i [Value]>, last_step: u64) -> Vec<End> {
        let passed: Vec<_> = inputs.map(|input| self.arguments(input)).collect();
        let calls: Vec<_> = passed.iter().flatten().cloned().collect();
        let mut ends = self.subject.call(&calls, STEPS, last_step).into_iter();
        let end = |call: &Option<_>| call.as_ref().and_then(|_| ends.next());
        Vec::from_iter((passed.iter().map(end)).map(|end| end.unwrap_or(Err(Stop::Unfit))))
    }

    /// Whether it calls another of these on the way to its value for this input, if it has one.
    pub fn relies_on(&self, members: &[Self], input: &[Value]) -> Option<bool> {
        let others = members.iter().map(|one| &one.subject);
        self.subject
            .calls_any(others, &self.arguments(input)?, STEPS)
    }

    fn arguments(&self, input: &[Value]) -> Option<Vec<Option<Value>>> {
        let value = |(&place, kind): (&usize, &Type)| {
            let value = &input[place];
            adapt(value, kind).filter(|_| kind.admits(value) || !matches!(value, Value::Int(_)))
        };
        let values = self.places.iter().zip(&self.candidate.reading.types);
        let values: Vec<_> = values.map(value).collect::<Option<_>>()?;
        Some(arguments(&self.subject.form, values))
    }
}
