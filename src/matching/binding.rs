//! The ways to pass an example's inputs to a form. Every input is used, in any order.

use super::{Argument, Cost, Question, cost};
use crate::languages::{Form, Parameter, Subject};
use crate::value::{Kinds, Type, Value};

/// Every order of five inputs.
const MOST_ORDERS: usize = 120;
const MOST_PLACINGS: usize = 5_000;
/// Of the optional parameters that get no input, so many are invented singly, and so many in pairs.
const SINGLE_OPTIONS: usize = 8;
const PAIRED_OPTIONS: usize = 4;

const TOO_MANY_ORDERS: &str = "the limit on orders of the inputs";
const TOO_MANY_OPTIONS: &str = "the limit on optional arguments invented at once";

/// Why some ways to call a form were left out, if they were.
pub type Gap = Option<&'static str>;

/// Where an argument comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Input(usize),
    /// A list of these inputs, for a variadic parameter. There may be none.
    Gathered(Vec<usize>),
    Hole,
    /// An optional parameter takes its default.
    Omitted,
}

#[derive(Clone, Debug)]
pub struct Binding {
    /// One for each parameter.
    pub sources: Vec<Source>,
    /// Without that of the holes.
    pub cost: Cost,
    /// Whether some input is of a kind that its parameter is not likely to take.
    pub is_unlikely: bool,
}

impl Binding {
    /// The arguments, with these values in the holes.
    pub fn filled(&self, values: &[&Value]) -> Vec<Argument> {
        let mut values = values.iter().map(|&value| Argument::Fixed(value.clone()));
        let argument = |source: &Source| match source {
            Source::Input(input) => Argument::Input(*input),
            Source::Gathered(some) => {
                Argument::Gathered(some.iter().copied().map(Argument::Input).collect())
            }
            Source::Hole => values.next().unwrap_or(Argument::Omitted),
            Source::Omitted => Argument::Omitted,
        };
        self.sources.iter().map(argument).collect()
    }

    /// The argument for a parameter, unless it is a hole or is left out.
    pub fn argument(&self, parameter: usize, inputs: &[Value]) -> Option<Value> {
        match &self.sources[parameter] {
            Source::Input(input) => Some(inputs[*input].clone()),
            Source::Gathered(some) => Some(Value::List(
                some.iter().map(|&input| inputs[input].clone()).collect(),
            )),
            Source::Hole | Source::Omitted => None,
        }
    }
}

/// The bindings, those that keep the inputs in order first. `likely` has the kinds of each parameter.
pub fn bindings(
    form: &Form,
    likely: &[Kinds],
    subject: Subject,
    question: &Question,
) -> (Vec<Binding>, Gap) {
    let inputs = &question.examples[question.gate].inputs;
    if !has_enough_parameters(form, inputs.len()) {
        return (Vec::new(), None);
    }
    let options = (0..inputs.len()).map(|input| options(&form.parameters, question, input));
    let Some(options) = options.collect::<Option<Vec<_>>>() else {
        return (Vec::new(), None);
    };
    let mut placer = Placer {
        parameters: &form.parameters,
        likely,
        subject,
        inputs,
        options: &options,
        sources: vec![Source::Hole; form.parameters.len()],
        found: Vec::new(),
        orders: 0,
        placings: 0,
        gap: None,
    };
    placer.place(0);
    (placer.found, placer.gap)
}

/// Whether each input, taken alone, has a parameter to go to. There is no binding otherwise.
pub fn has_room_for(form: &Form, question: &Question) -> bool {
    let inputs = question.examples[question.gate].inputs.len();
    has_enough_parameters(form, inputs)
        && (0..inputs).all(|input| options(&form.parameters, question, input).is_some())
}

fn has_enough_parameters(form: &Form, inputs: usize) -> bool {
    inputs <= form.parameters.len() || form.parameters.iter().any(|one| one.variadic)
}

/// A parameter that takes an input in every example.
#[derive(Clone, Copy)]
struct Place {
    parameter: usize,
    as_item: bool,
}

fn options(parameters: &[Parameter], question: &Question, input: usize) -> Option<Vec<Place>> {
    let takes = |kind: &Type| {
        let mut values = question.examples.iter().map(|one| &one.inputs[input]);
        values.all(|value| kind.admits_input(value))
    };
    let mut places = Vec::new();
    for (parameter, declared) in parameters.iter().enumerate() {
        let kinds = [(Some(&declared.kind), false), (item_of(declared), true)];
        let fitting = kinds
            .into_iter()
            .filter(|(kind, _)| kind.is_some_and(takes));
        places.extend(fitting.map(|(_, as_item)| Place { parameter, as_item }));
    }
    (!places.is_empty()).then_some(places)
}

fn item_of(parameter: &Parameter) -> Option<&Type> {
    match parameter.kind.main() {
        Type::List(item) if parameter.variadic => Some(item),
        _ => None,
    }
}

struct Placer<'a> {
    parameters: &'a [Parameter],
    likely: &'a [Kinds],
    subject: Subject,
    inputs: &'a [Value],
    options: &'a [Vec<Place>],
    sources: Vec<Source>,
    found: Vec<Binding>,
    orders: usize,
    placings: usize,
    gap: Gap,
}

impl Placer<'_> {
    fn place(&mut self, input: usize) {
        self.placings += 1;
        if self.orders >= MOST_ORDERS || self.placings > MOST_PLACINGS {
            self.gap = Some(TOO_MANY_ORDERS);
            return;
        }
        let Some(places) = self.options.get(input) else {
            return self.finish();
        };
        for &Place { parameter, as_item } in places {
            let source = match (&self.sources[parameter], as_item) {
                (Source::Hole, false) => Source::Input(input),
                (Source::Hole, true) => Source::Gathered(vec![input]),
                (Source::Gathered(some), true) => Source::Gathered([&some[..], &[input]].concat()),
                _ => continue,
            };
            let before = std::mem::replace(&mut self.sources[parameter], source);
            self.place(input + 1);
            self.sources[parameter] = before;
        }
    }

    /// A parameter that is optional or variadic, and has no input, is left out or invented.
    fn finish(&mut self) {
        self.orders += 1;
        let mut plainest = self.sources.clone();
        let mut spare = Vec::new();
        for (position, parameter) in self.parameters.iter().enumerate() {
            if plainest[position] == Source::Hole && (parameter.variadic || parameter.optional) {
                plainest[position] = left_out(parameter);
                spare.push(position);
            }
        }
        if spare.len() > 2 {
            self.gap = self.gap.or(Some(TOO_MANY_OPTIONS));
        }
        for invented in few_of(&spare) {
            let mut sources = plainest.clone();
            for position in invented {
                sources[position] = Source::Hole;
            }
            self.add(sources);
        }
    }

    fn add(&mut self, sources: Vec<Source>) {
        let order = sources.iter().flat_map(|source| match source {
            Source::Input(input) => std::slice::from_ref(input),
            Source::Gathered(some) => some,
            Source::Hole | Source::Omitted => &[],
        });
        // Inputs are mostly converted alike, and for one reason, so only the dearest counts.
        let passing = sources.iter().enumerate().map(|one| self.cost_of(one));
        let cost = passing.max().unwrap_or(0)
            + Cost::from(!order.is_sorted()) * cost::REORDERED_INPUTS
            + Cost::from(skips_an_option(&sources)) * cost::SKIPPED_OPTION
            + Cost::from(self.invents_subject(&sources)) * cost::INVENTED_SUBJECT
            + Cost::from(self.only_sets_options(&sources)) * cost::INPUTS_AS_OPTIONS;
        let is_unlikely = sources.iter().zip(self.likely).any(|(source, likely)| {
            matches!(source, Source::Input(input) if !likely.cover(&self.inputs[*input]))
        });
        self.found.push(Binding {
            sources,
            cost,
            is_unlikely,
        });
    }

    fn cost_of(&self, (position, source): (usize, &Source)) -> Cost {
        let parameter = &self.parameters[position];
        match source {
            Source::Input(_) if parameter.variadic && parameter.optional => cost::SPREAD_INPUT,
            // What refuses some kinds of value is as good as typed.
            Source::Input(_)
                if parameter.kind == Type::Any && self.likely[position] != Kinds::ALL =>
            {
                0
            }
            Source::Input(input) => cost::of_conversion(&parameter.kind, &self.inputs[*input]),
            Source::Gathered(some) => match some.first().zip(item_of(parameter)) {
                Some((input, item)) => {
                    cost::GATHERED_INPUTS + cost::of_conversion(item, &self.inputs[*input])
                }
                None => Cost::from(!parameter.optional) * cost::OMITTED_ARGUMENTS,
            },
            Source::Hole | Source::Omitted => 0,
        }
    }

    fn only_sets_options(&self, sources: &[Source]) -> bool {
        let pairs = sources.iter().zip(self.parameters);
        let mut required = pairs.filter(|(_, one)| !one.may_be_omitted()).peekable();
        !self.inputs.is_empty()
            && required.peek().is_some()
            && required.all(|(source, _)| *source == Source::Hole)
    }

    fn invents_subject(&self, sources: &[Source]) -> bool {
        let subject = match self.subject {
            Subject::First => 0,
            Subject::Last => sources.len().saturating_sub(1),
        };
        let could_be_subject = |(source, parameter): (&Source, &Parameter)| {
            matches!(source, Source::Input(input) if self.likely[subject].cover(&self.inputs[*input]))
                && parameter.kind.main() == self.parameters[subject].kind.main()
        };
        sources.get(subject) == Some(&Source::Hole)
            && sources.iter().zip(self.parameters).any(could_be_subject)
    }
}

fn left_out(parameter: &Parameter) -> Source {
    if parameter.variadic {
        Source::Gathered(Vec::new())
    } else {
        Source::Omitted
    }
}

/// None of the positions, then each one, then pairs.
fn few_of(positions: &[usize]) -> Vec<Vec<usize>> {
    let mut sets = vec![Vec::new()];
    sets.extend(positions.chunks(1).take(SINGLE_OPTIONS).map(Vec::from));
    for (count, &second) in positions.iter().enumerate().take(PAIRED_OPTIONS) {
        sets.extend(positions[..count].iter().map(|&first| vec![first, second]));
    }
    sets
}

/// The later an optional parameter is, the more seldom it is wanted.
fn skips_an_option(sources: &[Source]) -> bool {
    let mut later = sources
        .iter()
        .skip_while(|source| **source != Source::Omitted);
    later.any(|source| matches!(source, Source::Input(_) | Source::Hole))
}

#[cfg(test)]
mod tests {
    use Source::{Gathered, Hole, Input, Omitted};

    use super::*;
    use crate::languages::Receiver;
    use crate::value::Example;

    /// A parameter that takes a list is variadic, and one that takes anything is optional.
    fn sources(kinds: &[Type], example: &str) -> (Vec<Vec<Source>>, bool) {
        let parameter = |kind: &Type| Parameter {
            name: String::new(),
            kind: kind.clone(),
            variadic: matches!(kind, Type::List(_)),
            optional: *kind == Type::Any,
        };
        let form = Form {
            key: 0,
            receiver: Receiver::Absent,
            parameters: kinds.iter().map(parameter).collect(),
            returns: None,
        };
        let example = Example::parse(example).unwrap();
        let question = Question::new(vec![example.clone()], &example, false);
        let (found, gap) = bindings(
            &form,
            &vec![Kinds::ALL; kinds.len()],
            Subject::First,
            &question,
        );
        (
            found.into_iter().map(|one| one.sources).collect(),
            gap.is_none(),
        )
    }

    #[test]
    fn each_input_goes_wherever_its_type_allows() {
        let (found, _) = sources(&[Type::Text, Type::Int(32), Type::Text], "1, 'a' -> 0");
        let expected = [[Input(1), Input(0), Hole], [Hole, Input(0), Input(1)]];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_variadic_parameter_gathers_inputs_or_is_left_out() {
        let kinds = [Type::Text, Type::List(Box::new(Type::Int(32)))];
        let (gathering, _) = sources(&kinds, "1, 'a', 2 -> 0");
        assert_eq!(gathering, [[Input(1), Gathered(vec![0, 2])]]);
        let (omitting, _) = sources(&kinds, "'a' -> 0");
        assert_eq!(omitting, [[Input(0), Gathered(vec![])], [Input(0), Hole]]);
    }

    #[test]
    fn an_optional_parameter_is_left_out_or_invented_or_takes_an_input() {
        let (found, complete) = sources(&[Type::Text, Type::Any], "'a' -> 0");
        assert_eq!(
            found,
            [[Input(0), Omitted], [Input(0), Hole], [Hole, Input(0)]]
        );
        assert!(complete);
    }

    #[test]
    fn at_most_two_optional_arguments_are_invented_at_once() {
        let (found, complete) = sources(&[Type::Any, Type::Any, Type::Any], "-> 0");
        assert_eq!(found.len(), 1 + 3 + 3);
        assert!(!complete);
    }

    #[test]
    fn too_many_orders_are_cut_short_after_the_given_one() {
        let (found, complete) =
            sources(&vec![Type::Bool; 12], &("true, ".repeat(11) + "true -> 0"));
        assert_eq!(found[0], (0..12).map(Input).collect::<Vec<_>>());
        assert!(!complete);
    }
}
