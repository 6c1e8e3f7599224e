//! Finds out, by trying, what is meant to be passed to parameters that have no type.

use super::pair::{Pair, Trial};
use super::side::Patience;
use crate::runtime::inputs::{Inputs, plausible_types};
use crate::similarity::difference::Reply;
use crate::value::{Kinds, Type, combinations};

const MOST_TRIED: usize = 400;
const MOST_KEPT: usize = 6;
const MIXING: usize = 20;
/// The inputs by which a typing is judged, and the cases in which they are looked for.
const SAMPLES: usize = 12;
const CASES: std::ops::Range<usize> = 12..200;

/// One type for each parameter, with nothing left open.
pub type Typing = Vec<Type>;

struct Judged {
    typing: Typing,
    /// For each side, the samples at which it did not throw.
    taken: [usize; 2],
    is_varied: bool,
}

/// The typings that both functions take, the likeliest first. If there are none, those that one
/// takes, and failing that any.
pub fn typings(pair: &Pair, signature: &[Type], inputs: &Inputs) -> Vec<Typing> {
    let choices: Vec<_> = signature.iter().map(choices).collect();
    let all = combinations(&choices, MOST_TRIED).into_iter();
    let all: Vec<Typing> = all.map(|one| one.into_iter().cloned().collect()).collect();
    if all.len() <= 1 {
        return all;
    }
    let in_time = all.into_iter().take_while(|_| pair.has_time());
    let mut judged: Vec<_> = in_time.map(|one| judge(pair, one, inputs)).collect();
    let is_shared = judged.iter().any(|one| !one.taken.contains(&0));
    let score = |Judged {
                     taken: [left, right],
                     ..
                 }: &Judged| match is_shared {
        true => *left.min(right),
        false => *left.max(right),
    };
    let best = judged.iter().map(score).max().unwrap_or(0);
    judged.retain(|one| 3 * score(one) >= best);
    judged.sort_by_key(|one| (!one.is_varied, rarity(&one.typing, &choices)));
    let mut ranked: Vec<_> = judged.into_iter().map(|one| one.typing).collect();
    let main = ranked.first().cloned().unwrap_or_default();
    ranked.retain(|typing| !is_special_case(typing, &main));
    ranked.truncate(MOST_KEPT);
    ranked
}

/// Truths pass for integers and characters for texts, so they seldom show anything new.
fn is_special_case(typing: &[Type], main: &[Type]) -> bool {
    let mut pairs = typing.iter().zip(main);
    pairs.any(|(kind, usual)| kind != usual && matches!(kind, Type::Bool | Type::Char))
}

/// Mixing integers with floats says little that each alone does not.
fn rarity(typing: &[Type], choices: &[Vec<Type>]) -> usize {
    let rank = |(kind, choices): (&Type, &Vec<Type>)| choices.iter().position(|one| one == kind);
    typing.iter().zip(choices).filter_map(rank).sum::<usize>()
        + MIXING * usize::from(typing.contains(&Type::BigInt) && typing.contains(&Type::Float(64)))
}

fn choices(kind: &Type) -> Vec<Type> {
    let mut types = plausible_types(kind, Kinds::ALL);
    if *kind == Type::Any {
        let items = [Type::Float(64), Type::Tuple(vec![Type::BigInt; 2])];
        types.extend(items.map(|item| Type::List(item.into())));
    }
    match kind {
        Type::Either(kinds) if kinds.contains(&Type::Null) => {
            types.into_iter().map(Type::or_null).collect()
        }
        _ => types,
    }
}

fn judge(pair: &Pair, typing: Typing, inputs: &Inputs) -> Judged {
    let cases = CASES.map_while(|number| inputs.case(&typing, number));
    let samples = cases.filter(|input| pair.admits(input)).take(SAMPLES);
    let mut trials = Vec::new();
    for input in samples {
        trials.push(pair.trial(&input, Patience::GLANCE));
        if trials.len() == SAMPLES / 2 && taken(&trials) == [0, 0] {
            break;
        }
    }
    let mut values = trials.iter().filter_map(|trial| trial.replies[0].value());
    Judged {
        is_varied: values
            .next()
            .is_some_and(|first| values.any(|other| other != first)),
        taken: taken(&trials),
        typing,
    }
}

fn taken(trials: &[Trial]) -> [usize; 2] {
    let is_taken = |reply: &Reply| reply.value().is_some() || reply.is_unfinished();
    [0, 1].map(|side| {
        trials
            .iter()
            .filter(|one| is_taken(&one.replies[side]))
            .count()
    })
}
