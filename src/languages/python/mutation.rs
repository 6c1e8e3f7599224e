//! How Python is mutated: which statements commute, and how one loop is written as another.

use super::Python;
use super::read::masked;
use crate::languages::editing::Source;
use crate::languages::grafting::Splice;
use crate::languages::mutation::{
    Change, Effect, Habits, Mutation, Specimen, are_independent, insertion,
};
use crate::languages::support::parse;
use crate::languages::tree::Kind;

static HABITS: Habits = Habits {
    comment: "#",
    joins: true,
    expressions: &[
        "{e} + 1",
        "{e} * {v}",
        "adjust({e})",
        "{e}.get()",
        "{e}[{v}]",
    ],
    operands: &[" + {v}", " - 1", " * {v}", " + len({v})"],
    guards: &["if {v} is not None: {e}", "if {v} % 2 == 0: {e}"],
    binding_words: &[
        "del", "global", "nonlocal", "await", "yield", "break", "continue",
    ],
    divider: None,
};

/// With these, a function can reach its variables without naming them, or has ones that are shared.
const REFLECTIVE: [&str; 7] = [
    "locals",
    "vars",
    "eval",
    "exec",
    "_getframe",
    "global",
    "nonlocal",
];

impl Mutation for Python {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    fn frame(&self, _file: &str, is_indented: bool) -> (String, &'static str) {
        (
            if is_indented { "class Specimen:\n" } else { "" }.into(),
            "",
        )
    }

    fn parses(&self, source: &Source) -> bool {
        let tree = masked(&source.text)
            .and_then(|text| parse(&tree_sitter_python::LANGUAGE.into(), &text));
        tree.is_ok_and(|tree| !tree.root_node().has_error())
    }

    /// Another file may declare another encoding.
    fn may_move(&self, specimen: &Specimen, _host: &str) -> bool {
        specimen.text().is_ascii()
    }

    fn may_break(&self, specimen: &Specimen, token: usize) -> bool {
        let depth = |token| match specimen.source.word(token) {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        };
        (specimen.tokens().start..token).map(depth).sum::<i32>() > 0
    }

    /// It is the first assignment to a variable.
    fn is_declaration(&self, specimen: &Specimen, node: usize) -> bool {
        let source = &specimen.source;
        let is_first = || source.variables.iter().any(|one| one.node == node + 2);
        source.kind(node) == Kind::Statement
            && source.children(node) == [node + 1]
            && source.kind(node + 1) == Kind::Assignment
            && is_first()
    }

    fn commute(&self, specimen: &Specimen, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|node| (node, effect(&specimen.source, node)));
        !is_reflective(specimen) && are_independent(specimen, one, other)
    }

    fn recast(&self, specimen: &Specimen, node: usize) -> Vec<Change> {
        let Some(one) = Loop::at(specimen, node).filter(|_| !is_reflective(specimen)) else {
            return Vec::new();
        };
        match specimen.source.first_word(node) {
            "while" => Vec::from_iter(one.while_as_for()),
            _ => Vec::from_iter(one.counted().or_else(|| one.for_as_while())),
        }
    }
}

fn is_reflective(specimen: &Specimen) -> bool {
    specimen.words().any(|word| REFLECTIVE.contains(&word))
}

/// Any attribute may be a property, and any operator a method, but for a count by a whole number.
fn effect(source: &Source, statement: usize) -> Effect {
    let is_tame = |node: usize| match source.kind(node) {
        Kind::Statement => source.tree.subtree(node).len() > 2 && source.first_word(node) != "del",
        Kind::Assignment | Kind::Number | Kind::Constant => true,
        Kind::Text => source.spelling(node).starts_with(['"', '\'']),
        Kind::Name => source.variable(node).is_some() && !source.word_before(node).starts_with('*'),
        Kind::Collection => {
            !source.is_target(node)
                && (source.first_word(node) != "{" || source.tokens(node).len() == 2)
        }
        Kind::Update => {
            matches!(source.word_after(node + 1), "+=" | "-=")
                && source.tokens(node).len() == 3
                && source.kind(node + 2) == Kind::Number
        }
        Kind::Difference => source.tokens(node).len() == 2 && source.kind(node + 1) == Kind::Number,
        _ => false,
    };
    match source.tree.subtree(statement).all(is_tame) {
        true => Effect::Locals,
        false => Effect::Anything,
    }
}

/// A `for` or a `while` without an `else`, whose body is on lines of its own.
struct Loop<'a> {
    specimen: &'a Specimen,
    node: usize,
    body: usize,
}

impl<'a> Loop<'a> {
    fn at(specimen: &'a Specimen, node: usize) -> Option<Self> {
        let source = &specimen.source;
        if source.kind(node) != Kind::Loop || !matches!(source.first_word(node), "for" | "while") {
            return None;
        }
        let body = source
            .tree
            .children(node)
            .find(|&one| source.kind(one) == Kind::Block)?;
        let is_plain = source.tokens(body).end == source.tokens(node).end
            && specimen.starts_line(source.tokens(body).start);
        is_plain.then_some(Self {
            specimen,
            node,
            body,
        })
    }

    fn margins(&self) -> [&str; 2] {
        [self.node, self.body].map(|node| {
            self.specimen
                .margin(self.specimen.source.tokens(node).start)
        })
    }

    /// Replaces all up to the colon and the colon, if the built-in functions that it uses are at hand.
    fn headed(&self, head: String, uses: &[&str]) -> Option<Change> {
        let source = &self.specimen.source;
        let old = self
            .specimen
            .span(source.tokens(self.node).start..source.tokens(self.body).start);
        let is_hidden = source
            .variables
            .iter()
            .any(|one| uses.contains(&one.name.as_str()));
        (!is_hidden).then(|| vec![Splice::new(old, head)])
    }

    /// What follows a token, up to the colon.
    fn rest(&self, token: usize) -> &str {
        (self.specimen).spelling(token + 1..self.specimen.source.tokens(self.body).start - 1)
    }

    fn while_as_for(&self) -> Option<Change> {
        let [outer, inner] = self.margins();
        let step = inner.strip_prefix(outer)?;
        let condition = self.rest(self.specimen.source.tokens(self.node).start);
        let head = format!(
            "for {} in iter(int, 1):",
            self.specimen.unused(&["_", "_turn"])
        );
        let test = match condition {
            "True" | "1" => String::new(),
            _ => format!("\n{inner}if not ({condition}):\n{inner}{step}break"),
        };
        self.headed(head + &test, &["iter", "int"])
    }

    fn for_as_while(&self) -> Option<Change> {
        let (specimen, source) = (self.specimen, &self.specimen.source);
        let [outer, inner] = self.margins();
        let step = inner.strip_prefix(outer)?;
        let tokens = source.tokens(self.node);
        let keyword = tokens.clone().find(|&token| source.word(token) == "in")?;
        let (target, cursor) = (
            specimen.spelling(tokens.start + 1..keyword),
            specimen.unused(&["items", "cursor"]),
        );
        let last = source
            .tree
            .children(self.node)
            .take_while(|&one| one != self.body)
            .last()?;
        let items = match source.kind(last) {
            Kind::Collection => format!("({})", self.rest(keyword)),
            _ => self.rest(keyword).to_owned(),
        };
        let head = format!(
            "{cursor} = iter({items})\n{outer}while True:\n{inner}try:\n{inner}{step}{target} = next({cursor})\n\
             {inner}except StopIteration:\n{inner}{step}break"
        );
        self.headed(head, &["iter", "next", "StopIteration"])
    }

    /// A loop over a `range` with one or two bounds counts for itself, if nothing else sees the counter.
    fn counted(&self) -> Option<Change> {
        let (specimen, source) = (self.specimen, &self.specimen.source);
        let &[counter, call, _] = source.children(self.node).as_slice() else {
            return None;
        };
        let (name, [outer, inner]) = (source.spelling(counter), self.margins());
        let is_private = source.kind(counter) == Kind::Name
            && !(specimen.mentions_outside(self.node, name) || specimen.captures(name))
            && !(specimen.assigns(self.body, name)
                || specimen.mentions(source.tokens(self.body), "continue"));
        let (first, end) = self.bounds(call).filter(|_| is_private)?;
        let limit = specimen.unused(&["end", "stop"]);
        let head =
            format!("{name} = {first}\n{outer}{limit} = {end}\n{outer}while {name} < {limit}:");
        let mut change = self.headed(head, &["range"])?;
        let last = source.tree.bytes(self.body).end;
        change.push(insertion(last, format!("\n{inner}{name} += 1")));
        Some(change)
    }

    fn bounds(&self, call: usize) -> Option<(&str, &str)> {
        let source = &self.specimen.source;
        let is_range = source.kind(call) == Kind::Call && source.spelling(call + 1) == "range";
        let is_bare = |&one: &usize| {
            matches!(source.word_before(one), "(" | ",") && !source.spelling(one).contains('\n')
        };
        match *source.children(call).as_slice() {
            [_, end] if is_range && is_bare(&end) => Some(("0", source.spelling(end))),
            [_, first, end] if is_range && [first, end].iter().all(is_bare) => {
                Some((source.spelling(first), source.spelling(end)))
            }
            _ => None,
        }
    }
}
