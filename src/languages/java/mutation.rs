//! How Java is mutated: which statements commute, and how one loop is written as another.

use std::ops::Range;

use super::Java;
use super::read::is_well_formed;
use crate::languages::editing::{Sort, Source};
use crate::languages::grafting::Splice;
use crate::languages::mutation::{
    Change, Effect, Habits, Mutation, Specimen, are_independent, insertion,
};
use crate::languages::tree::Kind;

static HABITS: Habits = Habits {
    comment: "//",
    joins: true,
    expressions: &[
        "{e} + 1",
        "{e} * {v}",
        "adjust({e})",
        "{e}.get()",
        "{e}[{v}]",
    ],
    operands: &[" + {v}", " - 1", " * {v}", " + size({v})"],
    guards: &["if ({v} != null) {e}", "if ({v} % 2 == 0) {e}"],
    binding_words: &["yield"],
    divider: None,
};

/// With these, an operation can neither throw nor call a method.
const PLAIN_TYPES: [&str; 9] = [
    "boolean", "byte", "char", "short", "int", "long", "float", "double", "String",
];

impl Mutation for Java {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    fn frame(&self, _file: &str, _is_indented: bool) -> (String, &'static str) {
        ("class Specimen {\n".into(), "}\n")
    }

    fn parses(&self, source: &Source) -> bool {
        is_well_formed(&source.text)
    }

    fn may_move(&self, specimen: &Specimen, _host: &str) -> bool {
        !is_constructor(specimen)
    }

    fn may_rename(&self, specimen: &Specimen) -> bool {
        !is_constructor(specimen)
    }

    fn may_break(&self, _: &Specimen, _token: usize) -> bool {
        true
    }

    fn is_declaration(&self, specimen: &Specimen, node: usize) -> bool {
        let source = &specimen.source;
        let mut parts = source.tree.children(node);
        source.kind(node) == Kind::Statement && parts.any(|one| source.kind(one) == Kind::Type)
    }

    fn commute(&self, specimen: &Specimen, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|node| (node, effect(&specimen.source, node)));
        are_independent(specimen, one, other)
    }

    fn recast(&self, specimen: &Specimen, node: usize) -> Vec<Change> {
        let recast = Loop::at(specimen, node).and_then(|one| match one.parts.len() {
            _ if specimen.source.first_word(node) == "while" => Some(one.while_as_for()),
            3 => one.for_as_while(),
            _ => one.each_as_for(),
        });
        Vec::from_iter(recast)
    }
}

/// It has no type before its name.
fn is_constructor(specimen: &Specimen) -> bool {
    let source = &specimen.source;
    let head = source.tree.children(specimen.function().node);
    let mut head = head.take_while(|&one| source.kind(one) != Kind::Name);
    !head.any(|one| source.kind(one) == Kind::Type && source.first_word(one) != "<")
}

fn effect(source: &Source, statement: usize) -> Effect {
    let effects = source
        .tree
        .subtree(statement)
        .map(|node| own_effect(source, node));
    effects.max().unwrap_or(Effect::Anything)
}

/// Without that of its children.
fn own_effect(source: &Source, node: usize) -> Effect {
    let (parent, variable) = (source.kind(source.parent(node)), source.variable(node));
    let declared = variable.and_then(|one| one.declared.as_deref());
    // Anywhere else a value may be cast, or be asked for its text.
    let is_copied = parent == Kind::Assignment && source.word_before(node) != ")";
    let is_own_field = source.first_word(node) == "this" && source.tokens(node).len() == 3;
    match source.kind(node) {
        Kind::Statement | Kind::Type | Kind::Assignment => Effect::Locals,
        Kind::Number | Kind::Text | Kind::Constant => Effect::Locals,
        Kind::Name if declared.is_some_and(|name| PLAIN_TYPES.contains(&name)) => Effect::Locals,
        Kind::Name if is_copied && variable.is_some() && source.is_target(node) => Effect::Locals,
        Kind::Name if is_copied || parent == Kind::Member => Effect::Fields,
        Kind::Member if is_copied && is_own_field => Effect::Fields,
        Kind::Quotient | Kind::Remainder => Effect::Anything,
        Kind::Update if matches!(source.word_after(node + 1), "/=" | "%=") => Effect::Anything,
        kind if kind == Kind::Update || kind.is_operation() => Effect::Locals,
        _ => Effect::Anything,
    }
}

/// A `for` or a `while` whose body is a block.
struct Loop<'a> {
    specimen: &'a Specimen,
    node: usize,
    body: usize,
    /// The tokens between its brackets, cut at the semicolons.
    parts: Vec<Range<usize>>,
}

impl<'a> Loop<'a> {
    fn at(specimen: &'a Specimen, node: usize) -> Option<Self> {
        let source = &specimen.source;
        if source.kind(node) != Kind::Loop || source.first_word(node) == "do" {
            return None;
        }
        let body = source.tree.children(node).last()?;
        let head = source.tokens(node).start + 2..source.tokens(body).start - 1;
        let mut parts = vec![head.clone()];
        for token in head.clone().filter(|&token| source.word(token) == ";") {
            parts.last_mut()?.end = token;
            parts.push(token + 1..head.end);
        }
        let has_block_in_head = head.clone().any(|token| source.word(token) == "{");
        (source.kind(body) == Kind::Block && !has_block_in_head).then_some(Self {
            specimen,
            node,
            body,
            parts,
        })
    }

    /// From its keyword to its closing bracket.
    fn head(&self) -> Range<usize> {
        let source = &self.specimen.source;
        (self.specimen).span(source.tokens(self.node).start..source.tokens(self.body).start)
    }

    fn margin(&self) -> &str {
        self.specimen
            .margin(self.specimen.source.tokens(self.node).start)
    }

    fn inner_margin(&self) -> &str {
        self.specimen
            .margin(self.specimen.source.tokens(self.body).start + 1)
    }

    fn while_as_for(&self) -> Change {
        let condition = self.specimen.spelling(self.parts[0].clone());
        vec![Splice::new(self.head(), format!("for (; {condition}; )"))]
    }

    fn for_as_while(&self) -> Option<Change> {
        let (specimen, source, margin) = (self.specimen, &self.specimen.source, self.margin());
        let is_listed = source.kind(source.parent(self.node)) == Kind::Block;
        if !is_listed
            || specimen.mentions(source.tokens(self.body), "continue")
            || !self.reaches_its_end()
        {
            return None;
        }
        let start = String::from_iter(
            self.statements(0)
                .iter()
                .map(|one| format!("{one};\n{margin}")),
        );
        let steps = self
            .statements(2)
            .into_iter()
            .map(|one| format!("\n{}{one};", self.inner_margin()));
        let condition =
            Some(specimen.spelling(self.parts[1].clone())).filter(|one| !one.is_empty());
        let (open, close) = match self.leaks_a_name() {
            true => (format!("{{\n{margin}"), format!("\n{margin}}}")),
            false => Default::default(),
        };
        let last = source.tokens(self.body).end - 1;
        Some(vec![
            Splice::new(
                self.head(),
                format!("{open}{start}while ({})", condition.unwrap_or("true")),
            ),
            insertion(specimen.gap(last).start, String::from_iter(steps)),
            insertion(specimen.bytes(last).end, close),
        ])
    }

    /// Java refuses a statement that cannot be reached.
    fn reaches_its_end(&self) -> bool {
        can_complete(&self.specimen.source, self.body)
    }

    /// Whether a variable of the loop would clash with a later name, if it outlived the loop.
    fn leaks_a_name(&self) -> bool {
        let source = &self.specimen.source;
        let later = source.tokens(self.node).end..source.tokens(source.parent(self.node)).end;
        let mut own = (self.node..self.body).filter(|&node| source.binds(node));
        own.any(|name| self.specimen.mentions(later.clone(), source.spelling(name)))
    }

    /// Those of the first or the last part of the head.
    fn statements(&self, part: usize) -> Vec<&str> {
        let (source, tokens) = (&self.specimen.source, &self.parts[part]);
        let inside = source
            .tree
            .children(self.node)
            .filter(|&one| tokens.contains(&source.tokens(one).start));
        inside
            .map(|one| source.spelling(one).trim_end_matches(';'))
            .collect()
    }

    /// Only over a variable, since its type tells an array from an `Iterable`.
    fn each_as_for(&self) -> Option<Change> {
        let (specimen, source) = (self.specimen, &self.specimen.source);
        let items = source
            .variable(self.body - 1)
            .filter(|_| source.word_before(self.body - 1) == ":")?;
        let (name, head) = (&items.name, &self.parts[0]);
        let (header, item) = match items.sort {
            _ if specimen.assigns(self.body, name)
                || source.tokens(self.body - 1).end != head.end =>
            {
                return None;
            }
            Sort::Unknown => return None,
            Sort::Array => {
                let at = specimen.unused(&["i", "j", "index"]);
                (
                    format!("int {at} = 0; {at} < {name}.length; {at}++"),
                    format!("{name}[{at}]"),
                )
            }
            _ => {
                let cursor = specimen.unused(&["it", "iterator"]);
                (
                    format!("var {cursor} = {name}.iterator(); {cursor}.hasNext(); "),
                    format!("{cursor}.next()"),
                )
            }
        };
        let variable = specimen.spelling(head.start..head.end - 2);
        let first = format!("\n{}{variable} = {item};", self.inner_margin());
        let opening = specimen.bytes(source.tokens(self.body).start).end;
        Some(vec![
            Splice::new(self.head(), format!("for ({header})")),
            insertion(opening, first),
        ])
    }
}

/// Errs towards no.
fn can_complete(source: &Source, statement: usize) -> bool {
    let mut parts = source.tree.children(statement);
    match source.kind(statement) {
        Kind::Block => parts.last().is_none_or(|last| can_complete(source, last)),
        Kind::If => parts.all(|one| source.word_before(one) != "else" || can_complete(source, one)),
        Kind::Loop => {
            !source
                .tokens(statement)
                .any(|token| source.word(token) == "true")
                && source.first_word(statement) != "do"
        }
        kind => kind == Kind::Statement,
    }
}
