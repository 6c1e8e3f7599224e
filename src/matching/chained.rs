//! Whether a recipe of several calls fits the examples, and what it costs.

use super::question::judge;
use super::{Argument, Caller, Class, Cost, Evidence, Match, Question, Recipe, Step, cost};
use crate::languages::Parameter;
use crate::symbolic::Limits;
use crate::value::{Agreement, Example, Value};

/// For each call after the first. It is more than a mark or a small number costs to invent.
const FURTHER_CALL: Cost = 18;
const PICK: Cost = 4;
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
            let Some(output) = super::question::output_of(example) else {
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
        for at in self.order() {
            let Example { inputs, output } = &self.examples[at];
            let end = caller.evaluate(recipe, inputs, self.hasty);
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
            cost,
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
        let of_value = |&(parameter, value): &(&Parameter, &Value)| {
            let given_away = cost::of_giving_away(value, self.outputs())?;
            Some(cost::INVENTED_ARGUMENT + cost::of_argument(&parameter.kind, value) + given_away)
        };
        let of_step = |step: &Step| {
            let form = step
                .called()
                .map(|form| cost::of_form(&step.entry.snippet, form));
            FURTHER_CALL + form.unwrap_or(0) + PICK * Cost::from(step.pick.is_some())
        };
        let unused = recipe.unused_inputs(self.examples[0].inputs.len()).len() as Cost;
        let calls = recipe.steps.iter().map(of_step).sum::<Cost>() - FURTHER_CALL;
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

impl<'a> Step<'a> {
    fn called(&self) -> Option<&'a crate::languages::Form> {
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
