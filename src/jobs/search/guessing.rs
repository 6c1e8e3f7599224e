//! Rounds of concrete calls, each allowing dearer guesses than the last.

use super::{Candidate, Search};
use crate::matching::{Attempt, Bench, Cost, Round};

struct Plan {
    ceiling: Cost,
    /// The evaluator's steps, which the attempts share. A small scope is searched more deeply.
    steps: u64,
    patient: bool,
}

const fn plan(ceiling: Cost, steps: u64, patient: bool) -> Plan {
    Plan {
        ceiling,
        steps,
        patient,
    }
}

/// The first round tries what needs nothing invented, or one mark or small number.
const ROUNDS: [Plan; 5] = [
    plan(15, 1_000_000, false),
    plan(22, 2_000_000, false),
    plan(30, 4_000_000, false),
    plan(40, 8_000_000, true),
    plan(Cost::MAX, 8_000_000, true),
];
const LITERAL_ROUND: Plan = plan(26, 2_000_000, false);

/// What one attempt gets in a round, however many there are.
const SHARE: std::ops::RangeInclusive<u64> = 2_000..=400_000;
/// One example is weak evidence, so the search goes on this far beyond its best match.
const MARGIN: Cost = 6;
/// With this many matches, whatever else might be found would hardly be looked at.
const ENOUGH: usize = 3;

impl<'s, 'a: 's> Search<'s, 'a> {
    pub(super) fn guess(&mut self) {
        for plan in &ROUNDS {
            self.play(plan, false);
            let within = |ceiling| self.scores().filter(move |&score| score <= ceiling).count();
            let is_settled = within(plan.ceiling - MARGIN) > 0 || within(plan.ceiling) >= ENOUGH;
            if is_settled && !self.query.thorough {
                break;
            }
        }
    }

    pub(super) fn guess_literals(&mut self) {
        self.play(&LITERAL_ROUND, true);
    }

    fn play(&mut self, plan: &Plan, relaxed: bool) {
        let players = |candidate: &Candidate| {
            let plays = |attempt: &&Attempt| candidate.ceiling(attempt, plan, relaxed).is_some();
            candidate.attempts.iter().filter(plays).count() as u64
        };
        let share = plan.steps / self.candidates.iter().map(players).sum::<u64>().max(1);
        let round = Round {
            ceiling: plan.ceiling,
            steps: share.clamp(*SHARE.start(), *SHARE.end()),
            patient: plan.patient,
            deadline: self.query.deadline,
        };
        let playing = self.candidates.iter_mut().filter(|one| players(one) > 0);
        self.workshop.each(playing, |candidate, bench| {
            candidate.play(bench, plan, round, relaxed);
        });
    }
}

impl<'q, 'a: 'q> Candidate<'q, 'a> {
    /// The most that a match from this attempt may cost, if it has guesses that cost no more.
    fn ceiling(&self, attempt: &Attempt, plan: &Plan, relaxed: bool) -> Option<Cost> {
        let to_beat = self.cost_to_beat(relaxed).unwrap_or(Cost::MAX);
        let ceiling = plan.ceiling.saturating_add(self.relevance);
        let ceiling = ceiling.min(to_beat.checked_sub(1)?);
        (attempt.is_relaxed() == relaxed && attempt.has_guesses(ceiling)).then_some(ceiling)
    }

    fn play(&mut self, bench: &mut Bench, plan: &Plan, round: Round, relaxed: bool) {
        for position in 0..self.attempts.len() {
            if let Some(ceiling) = self.ceiling(&self.attempts[position], plan, relaxed) {
                let found = self.attempts[position].guess(bench, Round { ceiling, ..round });
                self.offer(position, found);
            }
        }
    }
}
