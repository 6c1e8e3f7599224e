//! Whether a recipe of several calls fits the examples, and what it costs.

use super::question::{judge, output_of};
use super::{Argument, Caller, Class, Cost, Evidence, Match, Question, Recipe, Step, cost};
use crate::index::{Entry, Origin, Root};
use crate::languages::{Form, Parameter};
use crate::symbolic::{Datum, Limits, Outcome};
use crate::value::{Agreement, Example, Expected, Pick, Value};

/// For each call after the first. It is more than a mark or a small number costs to invent.
const FURTHER_CALL: Cost = 18;
/// Less than in a single call, since the further calls have been paid for.
const INVENTED_ARGUMENT: Cost = 6;
/// For a function that comes with satsy or with the language, and is no staple.
const UNUSUAL_FUNCTION: Cost = 7;
const UNUSED_INPUT: Cost = 16;
/// No output tells more than this, however long it is, since most of it comes from the inputs.
const MOST_FROM_ONE_OUTPUT: Cost = 36;

/// Why a recipe is no answer.
pub enum Refusal {
    /// It fails the example at this position.
    Fails(usize),
    Undecided,
    /// Its constants spell the output.
    GivenAway,
}

impl Question {
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }

    pub fn limits(&self) -> Limits {
        self.hasty
    }

    /// How unlikely it is that a function gives all the outputs by chance, in the units of cost.
    pub fn evidence(&self) -> Cost {
        let mut seen = Vec::new();
        let told = self.examples.iter().take(64).map(|example| {
            let Some(output) = output_of(example) else {
                return 0;
            };
            let is_new = !seen.contains(&output) && !example.inputs.contains(output);
            seen.push(output);
            match output {
                _ if !is_new || cost::is_commonplace(output) => 2,
                Value::Text(_) => 2 * cost::of_value(output),
                _ => cost::of_value(output),
            }
        });
        told.map(|one| one.min(MOST_FROM_ONE_OUTPUT)).sum()
    }

    /// Applies the recipe to every example.
    pub fn confirm(&self, recipe: &Recipe, caller: &mut Caller) -> Result<Match, Refusal> {
        let cost = self.price(recipe).ok_or(Refusal::GivenAway)?;
        let mut gave_set_for_list = false;
        for at in self.order() {
            let Example { inputs, output } = &self.examples[at];
            let end = caller.evaluate(recipe, inputs, self.hasty);
            gave_set_for_list |= matches!(output, Expected::Value(Value::List(_)))
                && matches!(end, Ok(Outcome::Returned(Datum::Known(Value::Set(_)))));
            match judge(end, output, self.unordered) {
                Ok(Agreement::Equal) => {}
                Ok(_) => return Err(Refusal::Fails(at)),
                Err(_) => return Err(Refusal::Undecided),
            }
        }
        let last = recipe.steps.last().ok_or(Refusal::Undecided)?;
        let invented = recipe.steps.iter().flat_map(Step::invented);
        Ok(Match {
            form: last.form,
            arguments: last.arguments.clone(),
            pick: last.pick,
            satisfied: self.examples.clone(),
            invented: (invented.map(|(one, value)| (one.name.clone(), value.clone()))).collect(),
            edits: Vec::new(),
            matched: self.examples.len(),
            missed: 0,
            failure: None,
            close: 0,
            class: Class::Over,
            cost: cost + Cost::from(gave_set_for_list) * self.cost_of_a_set(),
            evidence: Evidence::Evaluated,
            reread: false,
            steps: None,
        })
    }

    /// `None` if its constants spell the output.
    pub fn price(&self, recipe: &Recipe) -> Option<Cost> {
        let invented = Vec::from_iter(recipe.steps.iter().flat_map(Step::invented));
        let values = Vec::from_iter(invented.iter().map(|(_, value)| *value));
        if self.is_spelled_by(&values) {
            return None;
        }
        let each = match recipe.steps.len() {
            1 => cost::INVENTED_ARGUMENT,
            _ => INVENTED_ARGUMENT,
        };
        let of_value = |&(parameter, value): &(&Parameter, &Value)| {
            let given_away = cost::of_giving_away(value, self.outputs())?;
            Some(each + cost::of_argument(&parameter.kind, value) + given_away)
        };
        let unused = recipe.unused_inputs(self.examples[0].inputs.len()).len() as Cost;
        let calls = recipe.steps.iter().map(Step::cost).sum::<Cost>() - FURTHER_CALL;
        let values = invented.iter().map(of_value).sum::<Option<Cost>>()?;
        Some(self.cost + calls + values + unused * UNUSED_INPUT)
    }

    /// Whether all examples have one output, and the texts among the values have most of its letters.
    fn is_spelled_by(&self, values: &[&Value]) -> bool {
        let mut outputs = self.outputs();
        let Some(first @ Value::Text(output)) = outputs.next() else {
            return false;
        };
        let words = |value: &&Value| match value {
            Value::Text(text) => (text.split(|one: char| !one.is_alphanumeric()))
                .filter(|word| output.contains(word))
                .map(str::len)
                .sum(),
            _ => 0,
        };
        let spelled: usize = values.iter().map(words).sum();
        let letters = output.chars().filter(|one| one.is_alphanumeric()).count();
        outputs.all(|other| other == first) && spelled > 0 && 2 * spelled >= letters
    }
}

impl Recipe<'_> {
    /// The positions of those that no step takes, of so many.
    pub fn unused_inputs(&self, count: usize) -> Vec<usize> {
        let arguments = || self.steps.iter().flat_map(|step| &step.arguments);
        let is_unused = |&input: &usize| {
            !(arguments().flat_map(Argument::leaves)).any(|one| *one == Argument::Input(input))
        };
        (0..count).filter(is_unused).collect()
    }
}

pub fn is_staple(root: &Root, entry: &Entry) -> bool {
    let mut staples = root.language.staples().split_whitespace();
    root.origin == Origin::Library && staples.any(|name| name == entry.snippet.name)
}

impl<'a> Step<'a> {
    /// Without its invented arguments.
    fn cost(&self) -> Cost {
        let is_unusual = self.root.origin != Origin::User && !is_staple(self.root, self.entry);
        let form = self
            .called()
            .map(|form| cost::of_form(&self.entry.snippet, form).min(4));
        let pick = match self.pick {
            None => 0,
            Some(Pick::At(0) | Pick::Last) => 4,
            Some(Pick::At(position)) => 3 + 2 * position.min(12) as Cost,
        };
        FURTHER_CALL + form.unwrap_or(0) + pick + UNUSUAL_FUNCTION * Cost::from(is_unusual)
    }

    fn called(&self) -> Option<&'a Form> {
        let mut forms = self.entry.snippet.forms.iter();
        forms.find(|form| form.key == self.form)
    }

    fn invented(&self) -> impl Iterator<Item = (&Parameter, &Value)> {
        let parameters = self.called().into_iter().flat_map(|form| &form.parameters);
        parameters
            .zip(&self.arguments)
            .flat_map(|(parameter, one)| {
                one.leaves().iter().filter_map(move |leaf| match leaf {
                    Argument::Fixed(value) => Some((parameter, value)),
                    _ => None,
                })
            })
    }
}

impl Argument {
    /// Those that it gathers, or else itself.
    pub fn leaves(&self) -> &[Self] {
        match self {
            Self::Gathered(items) => items,
            _ => std::slice::from_ref(self),
        }
    }
}
