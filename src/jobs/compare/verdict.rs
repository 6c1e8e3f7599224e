//! What may be claimed at the end of a hunt.

use std::collections::BTreeMap;

use super::counterexample::{Counterexample, hint};
use super::domain::{describe, exclusions, plural};
use super::effects::unlike_changes;
use super::hunt::{Hunt, Kind};
use super::pair::Pair;
use crate::languages::Receiver;
use crate::value::Type;

const NEW_OBJECT: &str = "for one call on a new object, whose state afterwards is not compared";
const OUT_OF_TIME: &str = "the budget ran out";

pub struct Comparison {
    pub verdict: Verdict,
    /// What else the user should know to rely on the verdict.
    pub notes: Vec<String>,
    /// The inputs for which both gave the same value.
    pub agreed: usize,
    pub both_threw: usize,
    /// How many inputs were left undecided, by the reason.
    pub undecided: BTreeMap<String, usize>,
    /// On runtimes that were needed and could not be used.
    pub advice: Vec<String>,
    pub cut_short: bool,
}

pub enum Verdict {
    /// With the inputs that the proof covers, in words, for each typing.
    Equivalent(Vec<String>),
    Agree(Agreement),
    Differ(Box<Counterexample>),
    /// With the reason.
    Unknown(String),
}

pub struct Agreement {
    domain: Vec<String>,
    /// What stood in the way of a proof.
    pub gap: String,
}

impl Comparison {
    pub fn unknown(reason: String) -> Self {
        Self {
            verdict: Verdict::Unknown(reason),
            notes: Vec::new(),
            agreed: 0,
            both_threw: 0,
            undecided: BTreeMap::new(),
            advice: Vec::new(),
            cut_short: false,
        }
    }

    pub fn out_of_time() -> Self {
        Self {
            cut_short: true,
            ..Self::unknown(OUT_OF_TIME.to_owned())
        }
    }
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Equivalent(_) => "equivalent",
            Self::Agree(_) => "agree",
            Self::Differ(_) => "differ",
            Self::Unknown(_) => "unknown",
        }
    }

    pub fn domain(&self) -> &[String] {
        match self {
            Self::Equivalent(domain) | Self::Agree(Agreement { domain, .. }) => domain,
            Self::Differ(_) | Self::Unknown(_) => &[],
        }
    }

    /// Why no more can be said.
    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Agree(Agreement { gap: reason, .. }) | Self::Unknown(reason) => Some(reason),
            Self::Equivalent(_) | Self::Differ(_) => None,
        }
    }
}

pub fn reach(pair: &Pair, signatures: &[Vec<Type>]) -> Comparison {
    let mut hunt = Hunt::new(pair, signatures);
    let (verdict, notes) = match hunt.run() {
        Some(difference) => {
            let notes = Vec::from_iter(hint(pair, &difference.trial.input));
            (
                Verdict::Differ(Counterexample::new(pair, difference).into()),
                notes,
            )
        }
        None => without_difference(pair, &hunt),
    };
    let mut advice: Vec<_> = pair.sides.iter().filter_map(|side| side.advice()).collect();
    advice.dedup();
    Comparison {
        verdict,
        notes,
        agreed: hunt.tally.agreed,
        both_threw: hunt.tally.both_threw,
        undecided: hunt.tally.undecided,
        advice: advice.into_iter().map(str::to_owned).collect(),
        cut_short: !pair.has_time(),
    }
}

fn without_difference(pair: &Pair, hunt: &Hunt) -> (Verdict, Vec<String>) {
    let changes = unlike_changes(pair, &hunt.samples());
    let mut main = hunt.kinds.iter().filter(|kind| kind.is_main);
    let gap = main
        .find_map(|kind| kind.gap.clone())
        .or_else(|| (!pair.has_time()).then(|| "the budget".to_owned()))
        .or_else(|| {
            changes
                .as_ref()
                .map(|_| "changes to the arguments".to_owned())
        });
    let verdict = match (lack_of_evidence(pair, hunt, gap.is_none()), gap) {
        (Some(reason), _) => Verdict::Unknown(reason),
        (None, Some(gap)) => Verdict::Agree(Agreement {
            domain: Vec::from_iter(hunt.kinds.iter().map(|kind| describe(pair, &kind.typing))),
            gap,
        }),
        (None, None) => return equivalent(pair, &hunt.kinds),
    };
    (verdict, Vec::from_iter(changes))
}

fn equivalent(pair: &Pair, kinds: &[Kind]) -> (Verdict, Vec<String>) {
    let (proved, tested): (Vec<_>, Vec<_>) = kinds.iter().partition(|kind| kind.gap.is_none());
    let covered = |kind: &&Kind| match exclusions(pair, &kind.typing).join(" and ") {
        none if none.is_empty() => describe(pair, &kind.typing),
        excluded => format!("{}; but not {excluded}", describe(pair, &kind.typing)),
    };
    let mut forms = pair.sides.iter().map(|side| side.form);
    let has_object = forms.any(|form| matches!(form.receiver, Receiver::Made(_)));
    let notes = only_tested(&proved, &tested)
        .into_iter()
        .chain(has_object.then(|| NEW_OBJECT.to_owned()));
    (
        Verdict::Equivalent(proved.iter().map(covered).collect()),
        notes.collect(),
    )
}

fn only_tested(proved: &[&Kind], tested: &[&Kind]) -> Option<String> {
    let mut others = Vec::new();
    for kind in tested.iter().flat_map(|kind| &kind.typing) {
        let is_new = !proved.iter().any(|one| one.typing.contains(kind));
        others.extend(Some(plural(kind)).filter(|name| is_new && !others.contains(name)));
    }
    (!others.is_empty()).then(|| format!("only tested with {}", others.join(", ")))
}

fn lack_of_evidence(pair: &Pair, hunt: &Hunt, is_proved: bool) -> Option<String> {
    let tally = &hunt.tally;
    let commonest = tally.undecided.iter().max_by_key(|(_, count)| **count);
    Some(match (&hunt.doubt, commonest, tally.only_value()) {
        (Some(doubt), ..) => format!("they gave {doubt}"),
        _ if tally.agreed == 0 && !pair.has_time() => OUT_OF_TIME.to_owned(),
        _ if tally.tried() == 0 && pair.assumptions.is_empty() => {
            "no input could be made for them".to_owned()
        }
        _ if tally.tried() == 0 => "no input was found that satisfies the assumptions".to_owned(),
        (_, Some((reason, _)), _) if tally.agreed == 0 => {
            format!("no call ended on both sides, because of {reason}")
        }
        _ if tally.agreed == 0 => "both threw on every input that was tried".to_owned(),
        _ if !tally.has_results && tally.both_threw == 0 => {
            "neither returned anything or changed an argument, and other effects are not compared"
                .to_owned()
        }
        (.., Some(value)) if !is_proved => {
            format!("both gave {value} for every input that was tried")
        }
        _ => return None,
    })
}
