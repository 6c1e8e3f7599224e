//! Rounds of concrete calls, each allowing dearer guesses than the last.

use std::collections::BTreeSet;

use super::{Candidate, FITS_WELL, Search};
use crate::matching::{Attempt, Bench, Cost, Question, Round};

/// By their names.
type Languages = BTreeSet<&'static str>;

/// When an attempt may guess, if not all can. Less is sooner.
type Turn = i64;

struct Plan {
    ceiling: Cost,
    /// If the examples are demanding, a match of up to this cost ends the search.
    convincing: Cost,
    /// The evaluator's steps, which the attempts share, so a small scope is searched more deeply.
    steps: u64,
    /// What each attempt gets. Unless the search is thorough, the dearest wait if there are many.
    least: u64,
}

const fn plan(ceiling: Cost, convincing: Cost, steps: u64, least: u64) -> Plan {
    Plan {
        ceiling,
        convincing,
        steps,
        least,
    }
}

/// The first round tries the plainest calls, and the second one invented mark or small number.
const ROUNDS: [Plan; 6] = [
    plan(2, 2, 500_000, 2_000),
    plan(15, 15, 500_000, 2_000),
    plan(22, FITS_WELL, 1_000_000, 1_000),
    plan(30, FITS_WELL, 1_500_000, 1_000),
    plan(40, FITS_WELL, 4_000_000, 2_500),
    plan(Cost::MAX, FITS_WELL, 1_000_000, 1_000),
];
const HASTY_ROUNDS: usize = 1;
const LITERAL_ROUND: Plan = plan(26, 0, 1_000_000, 400);
/// So many attempts take part in a round, whatever its steps.
const FEWEST_PLAYERS: u64 = 1_000;
/// What an attempt that is barren waits.
const BARREN: Cost = 20;
/// Slow calls get their turn in the first round with such a ceiling.
const PATIENT_FROM: Cost = 40;
/// From the round with this ceiling on, guessing is dearer than running the user's own code.
const AFTER_RUNNING: Cost = 30;
/// Chains that the user asks for come before the round with this ceiling, which is the dearest.
const AFTER_CHAINS: Cost = 40;
const MOST_FOR_GUESSES: u64 = 400_000;
/// The steps that slow calls share. In a thorough search, each gets them all.
const PATIENCE: u64 = 10_000_000;
/// A short example asks for long work only by a number. Without one, a slow call is mostly endless.
const PATIENCE_WITHOUT_NUMBERS: u64 = 2_000_000;

/// However good the answers in another language are, one with none is searched this far.
const OWED_TO_EACH_LANGUAGE: Cost = 22;
/// One example is weak evidence, so the search goes on this far beyond its best match.
const MARGIN: Cost = 6;
/// With this many matches, whatever else might be found would hardly be looked at.
const ENOUGH: usize = 3;

impl<'s, 'a: 's> Search<'s, 'a> {
    /// Each language is searched until it has its own answers, or until it is clearly behind.
    pub(super) fn guess(&mut self, likeliest: &Question) {
        let all = self.languages();
        let mut open = all.clone();
        let rounds = if self.query.is_hasty {
            HASTY_ROUNDS
        } else {
            ROUNDS.len()
        };
        for plan in &ROUNDS[..rounds] {
            if plan.ceiling == AFTER_CHAINS && self.query.steps.is_some() {
                self.chain(likeliest);
                if self.chains.is_convincing && !self.query.thorough {
                    break;
                }
            }
            if plan.ceiling == AFTER_RUNNING && !self.fits_well() {
                self.execute_plain_calls();
                if self.is_convinced() {
                    break;
                }
            }
            self.play(plan, false, &open);
            open.retain(|language| self.query.thorough || !self.is_settled(plan, language));
            if open.is_empty() || (open != all && plan.ceiling >= OWED_TO_EACH_LANGUAGE) {
                break;
            }
        }
    }

    fn languages(&self) -> Languages {
        self.candidates.iter().map(|one| one.language).collect()
    }

    fn is_settled(&self, plan: &Plan, language: &str) -> bool {
        let own = self
            .candidates
            .iter()
            .filter(|one| one.language == language);
        let scores = own.filter_map(Candidate::score);
        let within = |ceiling| scores.clone().filter(|&score| score <= ceiling).count();
        if self.is_demanding {
            return within(plan.convincing) > 0;
        }
        let is_past_first = plan.ceiling > ROUNDS[0].ceiling;
        is_past_first && (within(plan.ceiling - MARGIN) > 0 || within(plan.ceiling) >= ENOUGH)
    }

    pub(super) fn guess_literals(&mut self) {
        self.play(&LITERAL_ROUND, true, &self.languages());
    }

    /// The number of attempts that get to guess in a round, and the last turn among them.
    fn admit(&self, mut turns: Vec<Turn>, plan: &Plan) -> (u64, Turn) {
        if !self.query.thorough {
            turns.sort_unstable();
            let room = (plan.steps / plan.least).max(FEWEST_PLAYERS) as usize;
            if let Some(&last) = turns.get(room) {
                return (turns.partition_point(|&turn| turn <= last) as u64, last);
            }
        }
        (turns.len().max(1) as u64, Turn::MAX)
    }

    fn play(&mut self, plan: &Plan, relaxed: bool, languages: &Languages) {
        let takes_part = |candidate: &Candidate| languages.contains(candidate.language);
        let players = |with_holes: bool| {
            let taking_part = self.candidates.iter().filter(|one| takes_part(one));
            Vec::from_iter(taking_part.flat_map(|one| one.turns(plan, relaxed, with_holes)))
        };
        let plain = players(false).len().max(1) as u64;
        let (guessing, last_turn) = self.admit(players(true), plan);
        let patience = match (self.query.thorough, self.has_numbers) {
            (true, _) => PATIENCE,
            (false, true) => PATIENCE / plain,
            (false, false) => PATIENCE_WITHOUT_NUMBERS / plain,
        };
        let round = Round {
            ceiling: plan.ceiling,
            steps: (plan.steps / guessing).clamp(plan.least, MOST_FOR_GUESSES),
            patience: (plan.ceiling >= PATIENT_FROM).then_some(patience),
            deadline: self.query.deadline,
        };
        self.workshop
            .each(&mut self.candidates, |candidate, bench| {
                if takes_part(candidate) {
                    candidate.play(bench, plan, round, relaxed, last_turn);
                }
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

    fn turn(&self, attempt: &Attempt) -> Turn {
        let wait = attempt.priority() + Cost::from(attempt.is_barren()) * BARREN + self.remoteness;
        Turn::from(wait) - Turn::from(self.relevance)
    }

    /// Those of its attempts that have something to try in a round.
    fn turns(&self, plan: &Plan, relaxed: bool, with_holes: bool) -> impl Iterator<Item = Turn> {
        let plays = move |attempt: &&Attempt| {
            attempt.has_holes() == with_holes && self.ceiling(attempt, plan, relaxed).is_some()
        };
        self.attempts.iter().filter(plays).map(|one| self.turn(one))
    }

    fn play(&mut self, bench: &mut Bench, plan: &Plan, round: Round, relaxed: bool, last: Turn) {
        for position in 0..self.attempts.len() {
            let attempt = &self.attempts[position];
            if let Some(ceiling) = self.ceiling(attempt, plan, relaxed)
                && (!attempt.has_holes() || self.turn(attempt) <= last)
            {
                self.reached.evaluator = true;
                let found = self.attempts[position].guess(bench, Round { ceiling, ..round });
                self.offer(position, found);
            }
        }
    }
}
