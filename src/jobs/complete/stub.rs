//! A function that is to be filled, and what the tests want of it.

use std::collections::BTreeSet;

use super::jury::Jury;
use crate::languages::grafting::{Kind, Outline, Parameter, Source};
use crate::runtime::suite::Callee;
use crate::value::{Example, Expected};

/// A search gets the smallest. The tests check the others.
const MOST_EXAMPLES: usize = 16;

pub struct Stub {
    /// Its place among the host's definitions.
    pub function: usize,
    /// The constructor whose arguments precede its own in the examples.
    pub constructor: Option<usize>,
    /// All have the same number of inputs.
    pub examples: Vec<Example>,
    pub is_unordered: bool,
    /// The tests that are known to call it.
    pub tests: BTreeSet<usize>,
}

impl Stub {
    pub fn new(host: &Outline, function: usize, jury: &Jury) -> Self {
        let definition = &host[function];
        let callee = Callee {
            class: definition.owner.map(|class| host[class].name.clone()),
            name: definition.name.clone(),
        };
        let (examples, is_unordered) = jury.examples(&callee);
        let mut stub = Self {
            function,
            constructor: None,
            examples: Vec::new(),
            is_unordered,
            tests: jury.tests_of(&callee, definition.lines),
        };
        if definition.kind == Kind::Function {
            stub.adopt(host, examples);
        }
        stub
    }

    /// Keeps the examples that give every parameter a value.
    fn adopt(&mut self, host: &Outline, mut examples: Vec<Example>) {
        let definition = &host[self.function];
        let own = definition.parameters.len();
        let with = |count: usize| {
            examples
                .iter()
                .filter(|one| one.inputs.len() == count + own)
                .count()
        };
        let constructors = host.functions().filter(|(_, one)| {
            one.kind == Kind::Constructor && one.owner == definition.owner && !definition.is_static
        });
        let likeliest = constructors.max_by_key(|(_, one)| with(one.parameters.len()));
        self.constructor = likeliest.map(|(at, _)| at);
        let inputs = self.inputs(host).len();
        examples.retain(|one| one.inputs.len() == inputs);
        // A donor has exceptions of its own, which become the host's when it is grafted.
        let returns = |one: &Example| matches!(one.output, Expected::Value(_));
        if examples.iter().any(returns) {
            examples.retain(returns);
        }
        examples.sort_by_key(|one| one.to_string().len());
        examples.truncate(MOST_EXAMPLES);
        self.examples = examples;
    }

    fn made<'h>(&self, host: &'h Outline) -> &'h [Parameter] {
        self.constructor.map_or(&[], |one| &host[one].parameters)
    }

    /// In the order of an example's inputs.
    pub fn inputs(&self, host: &Outline) -> Vec<Parameter> {
        [self.made(host), &host[self.function].parameters].concat()
    }

    /// Where the stub, or else its constructor, finds an input. `None` if it does not have it.
    pub fn source(&self, host: &Outline, input: usize, kind: Kind) -> Option<Source> {
        let made = self.made(host);
        match (kind, made.get(input)) {
            (Kind::Constructor, found) => found.map(|_| Source::Parameter(input)),
            (_, Some(parameter)) => Some(Source::Field(parameter.name.clone())),
            (_, None) => Some(Source::Parameter(input - made.len())),
        }
    }

    /// A search turns the tuples of an output into lists, but the tests tell them apart.
    pub fn as_tested<'e>(&'e self, example: &'e Example) -> &'e Example {
        let mut own = self.examples.iter();
        own.find(|one| one.inputs == example.inputs)
            .unwrap_or(example)
    }
}
