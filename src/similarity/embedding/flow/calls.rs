//! Calls: into the code's own functions, to a library, and those that read or only convert.

use std::mem;

use super::Flow;
use super::syntax::Node;
use super::value::{Operation, Origin, Value};
use crate::languages::tree::Kind;
use crate::similarity::embedding::feature::{Family, Part};
use crate::similarity::words::{Sort, Word, hash};

/// A function that is called from deeper still is visited on its own.
const MOST_OPEN_CALLS: u32 = 16;
const MOST_NAMESAKES: usize = 4;
/// They change how a value is held, which each language does at other places.
const CONVERSIONS: &[&str] = &["parse", "float", "str", "list", "map", "strip", "split"];

impl<'a> Flow<'a> {
    pub(super) fn call(&mut self, node: Node<'a>) -> Value {
        let (name, mut operands) = node.call();
        let Some(name) = name else {
            let values = self.evaluate_all(&operands);
            let read = values.iter().copied().find(Value::is_read);
            return read.unwrap_or_else(|| self.operate("call", &values));
        };
        if reads(name.word(), operands.len()) {
            return self.read_from(operands.first());
        }
        operands.retain(|&one| !self.is_noise(one));
        let values = self.evaluate_all(&operands);
        match name.word().sort {
            Sort::Common(word) => self.call_common(word, name, &operands, &values),
            sort => (self.call_own(name.text(), &values)).unwrap_or_else(|| match sort {
                Sort::Noise => converted(&values),
                _ => self.apply(Operation::unknown(name.word().hash), &values),
            }),
        }
    }

    fn call_common(
        &mut self,
        word: &str,
        name: Node,
        nodes: &[Node<'a>],
        values: &[Value],
    ) -> Value {
        match (word, values) {
            ("split", [_, ..]) => converted(&values[..1]).as_line(true),
            _ if CONVERSIONS.contains(&word) => converted(values),
            ("append", &[_, read]) if read.is_read() => {
                self.assign(nodes[0], read);
                Value::default()
            }
            ("[", &[whole, place]) => self.element(whole, place),
            ("range", _) => self.range(values),
            ("sort", &[list, ..]) => {
                let list = self.settle(list);
                self.operate(word, &[list]);
                list
            }
            ("print", _) => {
                self.has_printed = true;
                let is_stream = |one: &Node| one.number < name.number;
                self.operate(word, &values[nodes.partition_point(is_stream)..])
            }
            _ => self.operate(word, values),
        }
    }

    /// The first word that is taken from a line is the input that the line was counted as.
    fn read_from(&mut self, source: Option<&Node>) -> Value {
        let last = Origin::Input(self.inputs.wrapping_sub(1));
        let is_last_line = |one: &Value| one.is_line && one.origin == last;
        if let Some(name) = source.map(|source| source.text())
            && self.variables.get(name).is_some_and(is_last_line)
        {
            self.variables.remove(name);
            self.inputs = self.inputs.saturating_sub(1);
        }
        Value::read()
    }

    /// Whether it only says where a function is, as `Math` does.
    fn is_noise(&self, node: Node) -> bool {
        match node.kind() {
            Kind::Name => {
                node.word().sort == Sort::Noise && !self.variables.contains_key(node.text())
            }
            Kind::Member => node.children().into_iter().all(|part| self.is_noise(part)),
            _ => false,
        }
    }

    /// `None` if the code defines no such function.
    pub(super) fn call_own(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        let namesakes = self.functions.get(name)?.iter().take(MOST_NAMESAKES);
        let namesakes = Vec::from_iter(namesakes.copied());
        let arguments = Vec::from_iter(arguments.iter().map(|&one| self.settle(one)));
        let results = namesakes
            .iter()
            .map(|&one| self.visit(one, Some(&arguments)));
        results.reduce(|first, _| first)
    }

    /// Its parameters are its inputs.
    pub(super) fn visit_uncalled(&mut self, function: Node<'a>) {
        if !self.results.contains_key(&function.number) {
            self.inputs = 0;
            self.visit(function, None);
            self.note(Family::InputCount, self.inputs.into());
        }
    }

    /// What a function returns is like what a program prints.
    pub(super) fn give(&mut self, result: Value) -> Value {
        if !result.is_read() {
            self.operate("print", &[result]);
        }
        if !self.result.is_read() {
            self.result = result;
        }
        Value::default()
    }

    /// Only the first call of a function is followed. The later ones give what that gave.
    fn visit(&mut self, function: Node<'a>, arguments: Option<&[Value]>) -> Value {
        let known = self.results.get(&function.number).copied();
        if known.is_some() || self.open_calls > MOST_OPEN_CALLS {
            return known.unwrap_or_default();
        }
        (self.results).insert(function.number, Value::opaque(hash("recursion")));
        let (features, inputs) = (self.features.len(), self.inputs);
        self.mark(function, self.part);
        let result = self.run(function, arguments);
        if result.is_read() && self.part == Part::Live {
            self.inputs = inputs;
            self.mark(function, Part::Reader);
            (self.features[features..].iter_mut()).for_each(|one| one.part = Part::Reader);
        }
        self.results.insert(function.number, result);
        result
    }

    fn run(&mut self, function: Node<'a>, arguments: Option<&[Value]>) -> Value {
        let outer = mem::take(&mut self.result);
        self.open_calls += 1;
        for part in function.children() {
            match part.kind() {
                Kind::Name => {}
                Kind::Parameters => self.pass(part, arguments),
                _ => _ = self.evaluate(part),
            }
        }
        self.open_calls -= 1;
        mem::replace(&mut self.result, outer)
    }

    /// From the last one back, as there may be a receiver before the arguments.
    fn pass(&mut self, parameters: Node<'a>, arguments: Option<&[Value]>) {
        let mut names = parameters.children();
        names.retain(|one| one.kind() == Kind::Name && one.word().sort != Sort::Noise);
        let Some(arguments) = arguments else {
            self.inputs = 0;
            return (names.into_iter()).for_each(|name| self.assign(name, Value::read()));
        };
        for (&name, &value) in names.iter().rev().zip(arguments.iter().rev()) {
            self.assign(name, value);
        }
    }

    fn mark(&mut self, function: Node, part: Part) {
        let tokens = function.tokens();
        self.parts[tokens.start - self.first_token..][..tokens.len()].fill(part);
    }
}

/// Programs often bring readers of their own, such as `nextToken` or `read_ints`.
fn reads(name: &Word, operands: usize) -> bool {
    let verb = name.parts.first().filter(|_| operands < 2);
    name.sort == Sort::Common("input")
        || verb.is_some_and(|&one| one == hash("next") || one == hash("read"))
}

fn converted(operands: &[Value]) -> Value {
    let read = operands.iter().find(|one| one.is_read());
    read.or(operands.last()).copied().unwrap_or_default()
}
