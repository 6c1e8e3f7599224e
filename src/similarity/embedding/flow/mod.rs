//! The tree encoder's features: how values flow from the inputs through the operations.
//!
//! One walk visits each node once, in the order in which it would first run, and a variable stands
//! for the value that it was last given. So names and intermediate variables make no difference.
//! That is a likeness and no semantics: loops take one turn, and all branches are taken.

mod calls;
mod expressions;
mod syntax;
mod value;

use rustc_hash::FxHashMap;

use self::syntax::Node;
use self::value::{Operation, Origin, Value};
use super::feature::{Family, Feature, Part, join};
use crate::languages::tree::Kind;
use crate::similarity::words::Worded;

/// Where a program starts, if not at the top of its file.
const ENTRY: &str = "main";
/// Any further operands count only as part of their operation's result.
const MOST_OPERANDS: usize = 6;

#[derive(Default)]
pub struct Flow<'a> {
    pub features: Vec<Feature>,
    /// For each token, from `first_token` on.
    parts: Vec<Part>,
    first_token: usize,
    functions: FxHashMap<&'a str, Vec<Node<'a>>>,
    /// What each function gave when it was visited, by its node.
    results: FxHashMap<usize, Value>,
    variables: FxHashMap<&'a str, Value>,
    /// What the function that is being visited gives.
    result: Value,
    part: Part,
    inputs: u8,
    open_loops: u32,
    open_calls: u32,
    has_printed: bool,
}

/// Follows a file or a function.
pub fn follow<'a>(file: &'a Worded<'a>, number: usize) -> Flow<'a> {
    let (root, mut flow) = (Node { file, number }, Flow::default());
    (flow.first_token, flow.parts) = (root.tokens().start, vec![Part::Live; root.tokens().len()]);
    let functions = file.tree.functions_in(number);
    let node = |number| Node { file, number };
    for function in functions {
        let namesakes = flow.functions.entry(&function.name).or_default();
        namesakes.push(node(function.node));
    }
    flow.start(root);
    for function in functions {
        flow.visit_uncalled(node(function.node));
    }
    flow
}

impl<'a> Flow<'a> {
    pub fn part_of(&self, token: usize) -> Part {
        self.parts[token - self.first_token]
    }

    /// In a file that prints nothing, such as a library, every function counts as used.
    fn start(&mut self, root: Node<'a>) {
        if root.kind() == Kind::File {
            self.evaluate(root);
            self.call_own(ENTRY, &[]);
        }
        if self.has_printed {
            self.note(Family::InputCount, self.inputs.into());
            self.part = Part::Unused;
        }
    }

    fn note(&mut self, family: Family, hash: u64) {
        self.features.push(Feature::new(family, hash, self.part));
    }

    /// Makes what has been read the next input.
    fn settle(&mut self, value: Value) -> Value {
        if !value.is_read() {
            return value;
        }
        let input = Value::input(self.inputs).as_line(value.is_line);
        self.inputs = self.inputs.saturating_add(1);
        input
    }

    fn operate(&mut self, word: &str, operands: &[Value]) -> Value {
        self.apply(Operation::common(word), operands)
    }

    fn apply(&mut self, operation: Operation, operands: &[Value]) -> Value {
        let operands = Vec::from_iter(operands.iter().map(|&one| self.settle(one)));
        let result = operation.apply(&operands);
        if result.origin != Origin::Number {
            self.describe(operation, &operands, result);
        }
        result
    }

    fn describe(&mut self, operation: Operation, operands: &[Value], result: Value) {
        let shape = operation.with(operands.iter().map(|one| one.label));
        self.note(Family::Operation, operation.label);
        self.note(Family::Result, result.identity);
        self.note(Family::Shape, shape);
        self.note(Family::Dependence, join(result.label, result.inputs.into()));
        for (place, operand) in operands.iter().take(MOST_OPERANDS).enumerate() {
            self.note(Family::Edge, join(operation.at(place), operand.label));
            self.note(Family::Operand, join(operation.at(place), operand.identity));
        }
    }

    fn assign(&mut self, target: Node<'a>, value: Value) {
        match (target.kind(), &target.children()[..]) {
            (Kind::Name, _) => self.name(target, value),
            (Kind::Member, [.., field]) => self.assign(*field, value),
            (Kind::Collection, targets) => {
                (targets.iter()).for_each(|&one| self.assign(one, value.as_line(false)));
            }
            (Kind::Index, [whole, ..]) if value.is_read() => self.assign(*whole, value),
            (Kind::Index, [_, places @ ..]) => {
                let operands = [self.evaluate_all(places), vec![value]].concat();
                self.operate("store", &operands);
            }
            _ => {}
        }
    }

    fn name(&mut self, variable: Node<'a>, value: Value) {
        if value.is_read() {
            let (position, is_many) = (self.inputs.into(), value.is_line || self.open_loops > 0);
            self.note(Family::InputName, join(position, variable.word().hash));
            self.note(Family::InputForm, join(position, is_many.into()));
        }
        let value = self.settle(value);
        self.variables.insert(variable.text(), value);
    }
}
