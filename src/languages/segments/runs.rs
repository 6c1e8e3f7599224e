//! Chooses the runs of a function's statements that are worth searching.
//!
//! A run ends with a statement that gives its output, and starts with one that the output depends
//! on. Any other run computes what a shorter one does.

use std::ops::Range;

use super::flow::{Effect, Flow, Statement, Variable, Variables};
use super::{MOST_INPUTS, MOST_LINES, MOST_PER_FUNCTION};

const MOST_STATEMENTS: usize = 12;

pub struct Run {
    pub bytes: Range<usize>,
    pub lines: (u32, u32),
    pub inputs: Variables,
    /// `None` for the value that it returns.
    pub output: Option<Variable>,
}

/// The runs of a function's body, in the order of the source. `lasting` are the variables whose
/// values can be seen after the function has ended.
pub fn runs(body: &Flow, lasting: &Variables) -> Vec<Run> {
    let mut finder = Finder {
        lasting,
        runs: Vec::new(),
    };
    finder.search(body, &Variables::new());
    let mut runs = finder.runs;
    runs.sort_by_key(|run| run.lines.1 - run.lines.0);
    runs.truncate(MOST_PER_FUNCTION);
    runs.sort_by_key(|run| (run.bytes.start, run.bytes.end));
    runs
}

struct Finder<'a> {
    lasting: &'a Variables,
    runs: Vec<Run>,
}

impl Finder<'_> {
    /// `live` has the variables that may be read afterwards, and perhaps some more.
    fn search(&mut self, flow: &Flow, live: &Variables) {
        match flow {
            Flow::Block(statements) => self.search_block(statements, live.clone()),
            Flow::InTurn(parts) => {
                let mut live = live.clone();
                for part in parts.iter().rev() {
                    self.search(part, &live);
                    live.extend(Effect::of(part).needs);
                }
            }
            Flow::OneOf(branches) => branches.iter().for_each(|one| self.search(one, live)),
            Flow::Repeat(body) => self.search(body, &(live | &Effect::of(body).needs)),
            Flow::Labelled(_, body) => self.search(body, live),
            _ => {}
        }
    }

    fn search_block(&mut self, statements: &[Statement], after: Variables) {
        let effects: Vec<_> = statements.iter().map(|one| Effect::of(&one.flow)).collect();
        let mut live = after.clone();
        for (last, effect) in effects.iter().enumerate().rev() {
            let (statements, effects) = (&statements[..=last], &effects[..=last]);
            let is_seen = |one: &&Variable| live.contains(one) || self.lasting.contains(one);
            let outputs: Vec<_> = match effect.leaves {
                true => Vec::from_iter(effect.returns.then_some(None)),
                false => (effect.affects.iter().filter(is_seen).copied().map(Some)).collect(),
            };
            for output in outputs {
                self.add_ending_with(statements, effects, output);
            }
            self.search(&statements[last].flow, &live);
            live = &(&live - &effect.assigns) | &effect.needs;
            if effect.jumps_out() {
                live.extend(&after);
            }
        }
    }

    /// Adds the runs that end with the last of these statements, by growing one backwards.
    fn add_ending_with(&mut self, all: &[Statement], effects: &[Effect], output: Option<Variable>) {
        let Some(last) = all.last() else { return };
        let mut inputs = Variables::from_iter(output);
        let mut relevant = inputs.clone();
        let mut only_copies = true;
        for (first, effect) in all.iter().zip(effects).rev().take(MOST_STATEMENTS) {
            let escapes = effect.jumps_out() || effect.returns && output.is_some();
            if escapes || effect.is_immovable || last.lines.1 - first.lines.0 >= MOST_LINES {
                return;
            }
            inputs = &(&inputs - &effect.assigns) | &effect.needs;
            if !effect.returns && effect.affects.is_disjoint(&relevant) {
                continue;
            }
            relevant = &(&relevant - &effect.assigns) | &effect.needs;
            only_copies &= first.is_copy;
            if !only_copies && !relevant.is_empty() && inputs.len() <= MOST_INPUTS {
                self.runs.push(Run {
                    bytes: first.bytes.start..last.bytes.end,
                    lines: (first.lines.0, last.lines.1),
                    inputs: inputs.clone(),
                    output,
                });
            }
        }
    }
}
