//! SMT-LIB and z3.
//!
//! z3's answers depend on what its context has seen before. Problems are therefore solved in
//! fixed batches, each in a fresh context and in a fixed order, and effort is bounded by a count.
//! This module knows terms, but not what they were made from: callers replay every model.

mod context;
#[cfg(test)]
mod folding_tests;
mod model;
mod problem;
mod worker;

use std::time::{Duration, Instant};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use context::version;
pub use model::Solution;
pub use problem::{Problem, Unknown};
pub use worker::serve_if_asked;

use crate::symbolic::{PRELUDE, Range, Sort, Term};
use context::Context;

/// A context costs about as much as a few easy checks.
const BATCH: usize = 8;
/// Some of z3's procedures do not count their work, so a clock stands behind the count. It
/// allows for a machine that is many times slower than usual.
const LEAST_TIME: Duration = Duration::from_secs(2);
const TIME_PER_UNIT: Duration = Duration::from_micros(20);

/// z3 rejected its input, or gave a reply that makes no sense.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("z3 failed: {0}")]
pub struct SolverError(String);

/// What one check may use.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// In z3's own units, of which it does about a million a second.
    pub work: u32,
    pub deadline: Option<Instant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A value for each unknown, in their order.
    Satisfied(Vec<Solution>),
    Impossible,
    /// The problem needs more work than was allowed, or is beyond z3.
    TooHard,
    /// A clock stopped it, so another run may answer differently.
    OutOfTime,
    Failed(SolverError),
}

/// The answers, in the order of the problems. They do not depend on the number of threads.
pub fn solve_all(problems: &[&Problem], effort: Effort) -> Vec<Answer> {
    let solve_batch = |batch: &[&Problem]| {
        worker::solve_batch(batch, effort).unwrap_or_else(|| {
            let mut session = None;
            let answers = batch.iter().map(|one| solve(&mut session, one, effort));
            answers.collect()
        })
    };
    let batches = problems.par_chunks(BATCH).with_max_len(1);
    batches.flat_map_iter(solve_batch).collect()
}

/// Solves a small problem over text and integers, to show that the linked z3 works.
pub fn self_check() -> Result<(), SolverError> {
    let text = |text: &str| Term::text(text.chars().map(u32::from).collect());
    let end = Unknown {
        name: "end".into(),
        sort: Sort::Int,
        range: Range::new(0, 14),
        is_character: false,
    };
    let alias = text("susie@mail.com").slice(&Term::int(0), &end.term());
    let problem = Problem::new(vec![end], &alias.equals(&text("susie")));
    let effort = Effort {
        work: 1_000_000,
        deadline: None,
    };
    match solve(&mut None, &problem, effort) {
        Answer::Satisfied(values) if values == [Solution::Int(5)] => Ok(()),
        Answer::Failed(error) => Err(error),
        other => Err(SolverError(format!("a test problem gave {other:?}"))),
    }
}

/// Opens the session if there is none. One that fails or gives up is in an unknown state, and is
/// dropped.
fn solve(session: &mut Option<Session>, problem: &Problem, effort: Effort) -> Answer {
    if effort.time_left().is_zero() {
        return Answer::OutOfTime;
    }
    let open = session.take().map_or_else(|| Session::open(effort), Ok);
    let answer = open.and_then(|mut open| {
        let answer = open.solve(problem)?;
        if matches!(answer, Answer::Satisfied(_) | Answer::Impossible) {
            *session = Some(open);
        }
        Ok(answer)
    });
    answer.unwrap_or_else(|error| match error {
        // Simplifying an assertion counts as work too, and reports its end as an error.
        SolverError(message) if message.contains("resource limit") => Answer::TooHard,
        error => Answer::Failed(error),
    })
}

impl Effort {
    fn until_deadline(self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    /// For one check.
    fn time_left(self) -> Duration {
        let timeout = LEAST_TIME + TIME_PER_UNIT * self.work;
        self.until_deadline().unwrap_or(timeout).min(timeout)
    }
}

struct Session {
    context: Context,
    effort: Effort,
}

impl Session {
    fn open(effort: Effort) -> Result<Self, SolverError> {
        let mut context = Context::new()?;
        context.run(PRELUDE)?;
        Ok(Self { context, effort })
    }

    fn solve(&mut self, problem: &Problem) -> Result<Answer, SolverError> {
        self.context.run("(push)")?;
        self.context.run(&problem.commands())?;
        let mut answer = self.check(&problem.unknowns)?;
        if let Answer::Satisfied(values) = &mut answer {
            self.shrink(&problem.unknowns, values)?;
        }
        self.context.run("(pop)")?;
        Ok(answer)
    }

    fn check(&mut self, unknowns: &[Unknown]) -> Result<Answer, SolverError> {
        let (started, allowed) = (Instant::now(), self.effort.time_left());
        if allowed.is_zero() {
            return Ok(Answer::OutOfTime);
        }
        // The limit on work is lifted afterwards, or it would also stop `push` and `eval`.
        let reply = self.context.run(&format!(
            "(set-option :timeout {})(set-option :reproducible-resource-limit {})\
             (check-sat)(set-option :reproducible-resource-limit 0)",
            allowed.as_millis() + 1,
            self.effort.work,
        ))?;
        Ok(match reply.as_str() {
            "sat" => {
                model::read(&mut self.context, unknowns)?.map_or(Answer::TooHard, Answer::Satisfied)
            }
            "unsat" => Answer::Impossible,
            "unknown" if started.elapsed() >= allowed => Answer::OutOfTime,
            "unknown" => Answer::TooHard,
            _ => return Err(SolverError(reply)),
        })
    }

    /// Moves each value in turn towards a small integer or a short printable text.
    fn shrink(
        &mut self,
        unknowns: &[Unknown],
        values: &mut Vec<Solution>,
    ) -> Result<(), SolverError> {
        for (index, unknown) in unknowns.iter().enumerate() {
            for wishes in [model::plainer, model::printable] {
                for wish in wishes(unknown, &values[index]) {
                    if let Some(plainer) = self.grant(&wish, unknowns)? {
                        *values = plainer;
                        break;
                    }
                }
            }
            let settled = unknown.term().equals(&values[index].term());
            self.context.run(&format!("(assert {settled})"))?;
        }
        Ok(())
    }

    /// A model in which `wish` holds too.
    fn grant(
        &mut self,
        wish: &str,
        unknowns: &[Unknown],
    ) -> Result<Option<Vec<Solution>>, SolverError> {
        self.context.run(&format!("(push)(assert {wish})"))?;
        let answer = self.check(unknowns)?;
        self.context.run("(pop)")?;
        Ok(match answer {
            Answer::Satisfied(values) => Some(values),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{IntKind, IntOperator};

    const EFFORT: Effort = Effort {
        work: 2_000_000,
        deadline: None,
    };

    fn unknown(name: &str, sort: Sort, range: Range) -> Unknown {
        Unknown {
            name: name.into(),
            sort,
            range,
            is_character: false,
        }
    }

    fn integer(name: &str) -> Unknown {
        unknown(name, Sort::Int, Range::of(IntKind::I32))
    }

    fn units(text: &str) -> Vec<u32> {
        text.chars().map(u32::from).collect()
    }

    fn answer(unknowns: &[&Unknown], condition: &Term, effort: Effort) -> Answer {
        let unknowns = unknowns.iter().copied().cloned().collect();
        solve(&mut None, &Problem::new(unknowns, condition), effort)
    }

    #[test]
    fn the_self_check_passes() {
        assert_eq!(self_check(), Ok(()));
        assert_eq!(version().split('.').count(), 3);
    }

    #[test]
    fn wrapping_arithmetic_is_solved_with_small_values() {
        let (factor, offset) = (integer("factor"), integer("offset"));
        let gives = |x: i64, y: i64| {
            let product =
                Term::int(x).arithmetic(IntOperator::Multiply, IntKind::I32, &factor.term());
            let sum = product
                .unwrap()
                .arithmetic(IntOperator::Add, IntKind::I32, &offset.term());
            sum.unwrap().equals(&Term::int(y))
        };
        for (x, y) in [(8, 8931), (7, 8720)] {
            let both = Term::all([gives(3, 7876), gives(x, y)]);
            assert_eq!(
                answer(&[&factor, &offset], &both, EFFORT),
                Answer::Satisfied(vec![Solution::Int(211), Solution::Int(7243)])
            );
        }
    }

    #[test]
    fn awkward_text_survives_the_round_trip() {
        let text = unknown("text", Sort::Text, Range::LENGTH);
        let awkward = units("\") (assert false) \\u{41} \0 \n é \u{ffff}");
        let condition = text.term().equals(&Term::text(awkward.as_slice().into()));
        let expected = Answer::Satisfied(vec![Solution::Text(awkward)]);
        assert_eq!(answer(&[&text], &condition, EFFORT), expected);
    }

    #[test]
    fn free_text_comes_out_short_and_printable() {
        let text = unknown("text", Sort::Text, Range::LENGTH);
        let condition = Term::int(1).less(&text.term().length());
        let Answer::Satisfied(values) = answer(&[&text], &condition, EFFORT) else {
            panic!("a text of two units exists");
        };
        let plain = |units: &[u32]| units.len() <= 3 && units.iter().all(|u| (32..127).contains(u));
        assert!(
            matches!(&values[0], Solution::Text(units) if plain(units)),
            "{values:?}"
        );
    }

    #[test]
    fn a_faulty_problem_is_an_error_and_spoils_no_other() {
        let faulty = Problem::new(
            vec![],
            &Term::opaque("(undeclared 1)", Sort::Bool, Range::LENGTH),
        );
        let impossible = Problem::new(vec![], &Term::bool(false));
        let answers = solve_all(&[&faulty, &impossible], EFFORT);
        assert!(
            matches!(answers[..], [Answer::Failed(_), Answer::Impossible]),
            "{answers:?}"
        );
    }

    #[test]
    fn the_limit_on_work_holds_for_one_problem_at_a_time() {
        let (x, y) = (integer("x"), integer("y"));
        let factors = "(and (> x 1) (> y 1) (= (* x y) 1000036000099))";
        let hard = Problem::new(
            vec![x.clone(), y],
            &Term::opaque(factors, Sort::Bool, Range::LENGTH),
        );
        let easy = Problem::new(vec![x.clone()], &x.term().equals(&Term::int(-4)));
        let effort = Effort {
            work: 2_000,
            ..EFFORT
        };
        let solved = Answer::Satisfied(vec![Solution::Int(-4)]);
        assert_eq!(
            solve_all(&[&hard, &easy], effort),
            [Answer::TooHard, solved]
        );
    }

    #[test]
    fn a_past_deadline_leaves_the_problem_open() {
        let effort = Effort {
            deadline: Some(Instant::now()),
            ..EFFORT
        };
        assert_eq!(answer(&[], &Term::bool(true), effort), Answer::OutOfTime);
    }
}
