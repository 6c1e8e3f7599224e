//! The ways to pass an example's inputs to a form. Every input is used, in any order.

use super::{Cost, Question, cost};
use crate::languages::{Form, Parameter};
use crate::value::{Type, Value};

/// Every order of five inputs.
const MOST_BINDINGS: usize = 120;
const MOST_PLACINGS: usize = 5_000;

/// Where an argument comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Input(usize),
    /// A list of these inputs, for a variadic parameter. There may be none.
    Gathered(Vec<usize>),
    Hole,
}

#[derive(Clone, Debug)]
pub struct Binding {
    /// One for each parameter.
    pub sources: Vec<Source>,
    /// Without that of the holes.
    pub cost: Cost,
}

impl Binding {
    /// The argument for a parameter, unless it is a hole.
    pub fn argument(&self, parameter: usize, inputs: &[Value]) -> Option<Value> {
        match &self.sources[parameter] {
            Source::Input(input) => Some(inputs[*input].clone()),
            Source::Gathered(some) => Some(Value::List(
                some.iter().map(|&input| inputs[input].clone()).collect(),
            )),
            Source::Hole => None,
        }
    }
}

/// The bindings, those that keep the inputs in order first, and whether there are no others.
pub fn bindings(form: &Form, question: &Question) -> (Vec<Binding>, bool) {
    let inputs = &question.examples[question.gate].inputs;
    let is_variadic = form.parameters.iter().any(|parameter| parameter.variadic);
    if inputs.len() > form.parameters.len() && !is_variadic {
        return (Vec::new(), true);
    }
    let options = (0..inputs.len()).map(|input| options(&form.parameters, question, input));
    let Some(options) = options.collect::<Option<Vec<_>>>() else {
        return (Vec::new(), true);
    };
    let mut placer = Placer {
        parameters: &form.parameters,
        inputs,
        options: &options,
        sources: vec![Source::Hole; form.parameters.len()],
        found: Vec::new(),
        placings: 0,
        complete: true,
    };
    placer.place(0);
    (placer.found, placer.complete)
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
        values.all(|value| kind.admits(value))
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
    inputs: &'a [Value],
    options: &'a [Vec<Place>],
    sources: Vec<Source>,
    found: Vec<Binding>,
    placings: usize,
    complete: bool,
}

impl Placer<'_> {
    fn place(&mut self, input: usize) {
        self.placings += 1;
        if self.found.len() >= MOST_BINDINGS || self.placings > MOST_PLACINGS {
            self.complete = false;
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

    /// A variadic parameter that has no input may be left out, or be invented.
    fn finish(&mut self) {
        let mut omitting = self.sources.clone();
        for (source, parameter) in omitting.iter_mut().zip(self.parameters) {
            if parameter.variadic && *source == Source::Hole {
                *source = Source::Gathered(Vec::new());
            }
        }
        if omitting != self.sources {
            self.add(omitting);
        }
        self.add(self.sources.clone());
    }

    fn add(&mut self, sources: Vec<Source>) {
        let mut order = Vec::new();
        let mut cost = 0;
        for (source, parameter) in sources.iter().zip(self.parameters) {
            // Inputs are mostly converted alike, and for one reason, so only the dearest counts.
            cost = cost.max(match source {
                Source::Input(input) => {
                    order.push(*input);
                    cost::of_conversion(&parameter.kind, &self.inputs[*input])
                }
                Source::Gathered(some) => {
                    order.extend(some);
                    let first = some.first().zip(item_of(parameter));
                    first.map_or(cost::OMITTED_ARGUMENTS, |(input, item)| {
                        cost::GATHERED_INPUTS + cost::of_conversion(item, &self.inputs[*input])
                    })
                }
                Source::Hole => 0,
            });
        }
        cost += Cost::from(!order.is_sorted()) * cost::REORDERED_INPUTS;
        cost += Cost::from(self.invents_subject(&sources)) * cost::INVENTED_SUBJECT;
        self.found.push(Binding { sources, cost });
    }

    fn invents_subject(&self, sources: &[Source]) -> bool {
        let mut pairs = sources.iter().zip(self.parameters);
        let Some((Source::Hole, subject)) = pairs.next() else {
            return false;
        };
        pairs.any(|(source, parameter)| {
            matches!(source, Source::Input(_)) && parameter.kind.main() == subject.kind.main()
        })
    }
}

#[cfg(test)]
mod tests {
    use Source::{Gathered, Hole, Input};

    use super::*;
    use crate::languages::Receiver;
    use crate::value::Example;

    /// A parameter that takes a list is variadic.
    fn sources(kinds: &[Type], example: &str) -> (Vec<Vec<Source>>, bool) {
        let parameter = |kind: &Type| Parameter {
            name: String::new(),
            kind: kind.clone(),
            variadic: matches!(kind, Type::List(_)),
            optional: false,
        };
        let form = Form {
            key: 0,
            receiver: Receiver::Absent,
            parameters: kinds.iter().map(parameter).collect(),
            returns: None,
        };
        let example = Example::parse(example).unwrap();
        let question = Question::new(vec![example.clone()], &example, false);
        let (found, complete) = bindings(&form, &question);
        (found.into_iter().map(|one| one.sources).collect(), complete)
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
    fn too_many_orders_are_cut_short_after_the_given_one() {
        let (found, complete) =
            sources(&vec![Type::Bool; 12], &("true, ".repeat(11) + "true -> 0"));
        assert_eq!(found[0], (0..12).map(Input).collect::<Vec<_>>());
        assert!(!complete);
    }
}
