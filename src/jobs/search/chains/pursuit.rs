//! The search for chains in one language: it explores on a sample of the examples, confirms what
//! arrives on all, and starts again with a larger sample when one of the others refutes that.

use rustc_hash::FxHashSet;

use super::explorer::Explorer;
use super::goal::Goal;
use super::joining::Joiners;
use super::operations::Operation;
use super::terms::{Bank, Call};
use crate::jobs::search::workshop::Workshop;
use crate::languages::PrintedCall;
use crate::matching::{Argument, Caller, Cost, Match, Question, Recipe, Refusal, Step};
use crate::value::{Example, Expected};

const FIRST_SAMPLE: usize = 3;
const LARGEST_SAMPLE: usize = 8;
/// In one round, the cheapest first.
const MOST_CONFIRMATIONS: usize = 40;

pub struct Chain<'a> {
    pub recipe: Recipe<'a>,
    pub fit: Match,
    pub printed: PrintedCall,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub steps: u8,
    /// A chain that costs more is too likely to be an accident.
    pub ceiling: Cost,
    pub unordered: bool,
    /// Whether a chain may leave an input unused.
    pub may_ignore_inputs: bool,
}

pub struct Pursuit<'s, 'a> {
    pub chains: Vec<Chain<'a>>,
    /// Whether it has tried all that it ever will.
    pub is_exhausted: bool,
    explorer: Explorer<'s, 'a>,
    joiners: Option<Joiners>,
    /// Positions of examples.
    sample: Vec<usize>,
    bounds: Bounds,
}

impl<'s, 'a> Pursuit<'s, 'a> {
    /// `None` if no example has both inputs and a value to reach.
    pub fn new(
        operations: &'s [Operation<'a>],
        question: &'s Question,
        bounds: Bounds,
    ) -> Option<Self> {
        let sample = first_sample(question.examples());
        (!sample.is_empty()).then(|| Self {
            chains: Vec::new(),
            is_exhausted: false,
            explorer: explorer(operations, question, &sample, bounds),
            joiners: None,
            sample,
            bounds,
        })
    }

    /// Goes on for about so many of the evaluator's steps.
    pub fn round(&mut self, effort: u64, workshop: &Workshop, has_time: impl Fn() -> bool) {
        let mut caller = Caller::new(workshop.programs(), None);
        let explorer = &mut self.explorer;
        let end = explorer.spent + effort;
        while explorer.spent < end && !self.is_exhausted && has_time() {
            self.is_exhausted = !explorer.advance(&mut caller);
        }
        let find = || Joiners::find(explorer.operations, explorer.question, &mut caller);
        let joiners = self.joiners.get_or_insert_with(find);
        explorer.join(joiners, self.bounds.steps);
        explorer.branch();
        self.is_exhausted &= explorer.is_idle();
        let refuting = self.confirm(&mut caller);
        if let Some(example) = refuting.filter(|_| self.chains.is_empty()) {
            self.restart_with(example);
        }
    }

    /// Gives an example that refuted some arrival.
    fn confirm(&mut self, caller: &mut Caller) -> Option<usize> {
        let (question, mut refuting) = (self.explorer.question, None);
        for recipe in self.arrivals().into_iter().take(MOST_CONFIRMATIONS) {
            match question.confirm(&recipe, caller) {
                Ok(fit) => {
                    let printed =
                        caller.print(&recipe, &question.examples()[self.sample[0]].inputs);
                    let printed =
                        printed.and_then(|_| caller.print(&recipe, &question.examples()[0].inputs));
                    self.chains.extend(printed.map(|printed| Chain {
                        recipe,
                        fit,
                        printed,
                    }));
                }
                Err(Refusal::Fails(example)) => refuting = refuting.or(Some(example)),
                Err(Refusal::Undecided | Refusal::GivenAway) => {}
            }
        }
        refuting
    }

    /// Those that are cheap enough, the cheapest first.
    fn arrivals(&mut self) -> Vec<Recipe<'a>> {
        let calls = std::mem::take(&mut self.explorer.arrivals);
        let Explorer {
            operations,
            question,
            bank,
            ..
        } = &self.explorer;
        let priced = |call: &Call| {
            let mut steps = Vec::new();
            unfold(call, bank, operations, &mut steps);
            let recipe = Recipe { steps };
            let cost = question.price(&recipe)?;
            let unused = recipe.unused_inputs(question.examples()[0].inputs.len());
            let is_allowed = unused.is_empty() || self.bounds.may_ignore_inputs;
            (is_allowed && cost <= self.bounds.ceiling).then_some((cost, recipe))
        };
        let may_end = |call: &&Call| operations[call.operation].may_end || call.pick.is_some();
        let mut recipes: Vec<_> = calls.iter().filter(may_end).filter_map(priced).collect();
        recipes.sort_by_key(|(cost, _)| *cost);
        recipes.into_iter().map(|(_, recipe)| recipe).collect()
    }

    fn restart_with(&mut self, example: usize) {
        let Explorer {
            operations,
            question,
            ..
        } = self.explorer;
        let has_value = matches!(question.examples()[example].output, Expected::Value(_));
        if has_value && self.sample.len() < LARGEST_SAMPLE && !self.sample.contains(&example) {
            self.sample.push(example);
            self.explorer = explorer(operations, question, &self.sample, self.bounds);
            self.is_exhausted = false;
        }
    }
}

fn explorer<'s, 'a>(
    operations: &'s [Operation<'a>],
    question: &'s Question,
    sample: &[usize],
    bounds: Bounds,
) -> Explorer<'s, 'a> {
    let sample = Vec::from_iter(sample.iter().map(|&at| &question.examples()[at]));
    let goal = Goal::new(&sample, bounds.unordered);
    Explorer::new(operations, question, &sample, goal, bounds.steps)
}

/// Examples that differ in shape say the most, and one whose output is an input the least.
fn first_sample(examples: &[Example]) -> Vec<usize> {
    let mut shapes = FxHashSet::default();
    let mut ranked = Vec::new();
    for (position, example) in examples.iter().enumerate() {
        if let Expected::Value(output) = &example.output
            && !example.inputs.is_empty()
        {
            let spelled = output.to_string();
            let is_plain = example.inputs.contains(output)
                || matches!(&*spelled, "\"\"" | "[]" | "0" | "false" | "null");
            let shape = (example.to_string().len(), spelled.len());
            ranked.push((!shapes.insert(shape), is_plain, position));
        }
    }
    ranked.sort_unstable();
    let first = ranked.into_iter().take(FIRST_SAMPLE);
    first.map(|(.., position)| position).collect()
}

/// Adds the steps that lead to a call, and then the call.
fn unfold<'a>(call: &Call, bank: &Bank, operations: &[Operation<'a>], steps: &mut Vec<Step<'a>>) {
    let arguments = call.arguments.iter();
    let arguments = arguments
        .map(|one| unfolded(one, bank, operations, steps))
        .collect();
    let Operation {
        root, entry, form, ..
    } = operations[call.operation];
    steps.push(Step {
        root,
        entry,
        form: form.key,
        arguments,
        pick: call.pick,
    });
}

fn unfolded<'a>(
    argument: &Argument,
    bank: &Bank,
    operations: &[Operation<'a>],
    steps: &mut Vec<Step<'a>>,
) -> Argument {
    match argument {
        &Argument::Result(term) => match &bank.terms[term].call {
            None => Argument::Input(term),
            Some(call) => {
                unfold(call, bank, operations, steps);
                Argument::Result(steps.len() - 1)
            }
        },
        Argument::Gathered(items) => Argument::Gathered(
            items
                .iter()
                .map(|one| unfolded(one, bank, operations, steps))
                .collect(),
        ),
        other => other.clone(),
    }
}
