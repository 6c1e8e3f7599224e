//! Recognises code that picks out a test's input in order to give that test's answer.

use std::collections::BTreeSet;

use super::super::reduction::Code;
use crate::jobs::patching::literals_of;
use crate::languages::tree::{Class, Kind};
use crate::value::{Example, Expected, Value};

/// Base cases test for these, and rightly so.
const ORDINARY: [&str; 7] = ["", " ", "0", "1", "2", "true", "false"];

pub struct Answers {
    /// For each example, the literals that spell its inputs, and the first that spells its output.
    entries: Vec<(BTreeSet<String>, Option<String>)>,
    tested: BTreeSet<String>,
    /// Those that the user has written.
    own: BTreeSet<String>,
}

impl Answers {
    pub fn new(own: &Code, examples: &[Example]) -> Self {
        let output = |example: &Example| match &example.output {
            Expected::Value(value) => atoms(value),
            Expected::Throws { .. } => Vec::new(),
        };
        let inputs = |example: &Example| BTreeSet::from_iter(example.inputs.iter().flat_map(atoms));
        Self {
            entries: examples
                .iter()
                .map(|one| (inputs(one), output(one).into_iter().next()))
                .collect(),
            tested: examples
                .iter()
                .flat_map(|one| inputs(one).into_iter().chain(output(one)))
                .collect(),
            own: literals(own, 0).into_iter().map(|(word, _)| word).collect(),
        }
    }

    /// A table with more entries than the tests ask for is knowledge, and no copy of their answers.
    pub fn are_listed_in(&self, code: &Code, node: usize) -> bool {
        let all = literals(code, node);
        let is_new = |word: &String| !ORDINARY.contains(&&**word) && !self.own.contains(word);
        let is_listed = |(inputs, output): &&(BTreeSet<String>, Option<String>)| {
            let keys = (0..all.len())
                .filter(|&at| all[at].1 && is_new(&all[at].0) && inputs.contains(&all[at].0));
            keys.into_iter().any(|key| {
                let others = all[key + 1..]
                    .iter()
                    .take_while(|(word, _)| inputs.contains(word))
                    .count();
                let mut answer = all[key + 1..].iter().take(others + 1);
                answer.any(|(word, _)| Some(word) == output.as_ref())
            })
        };
        let listed = self.entries.iter().filter(is_listed).count();
        let words = BTreeSet::from_iter(all.iter().map(|(word, _)| word));
        let spare = words
            .into_iter()
            .filter(|word| is_new(word) && !self.tested.contains(*word));
        listed > 0 && spare.count() <= listed.min(2)
    }
}

/// As [`literals`] spells them.
fn atoms(value: &Value) -> Vec<String> {
    Vec::from_iter(
        literals_of(value, true)
            .iter()
            .map(|one| one.to_lowercase()),
    )
}

/// In order, without quotes and in lower case, each with whether it stands where a key would.
fn literals(code: &Code, node: usize) -> Vec<(String, bool)> {
    let tree = &code.tree;
    let mut keys = BTreeSet::new();
    for inner in tree.subtree(node) {
        use Kind::{Case, Collection, Difference, Equality, Parameters};
        if matches!(
            tree.nodes[inner].kind,
            Case | Collection | Equality | Parameters
        ) {
            let children = tree.children(inner).map(|child| &tree.nodes[child]);
            let is_plain = |kind, tokens| tokens == 1 || kind == Difference && tokens == 2;
            let plain = children.filter(|one| is_plain(one.kind, one.tokens().len()));
            keys.extend(plain.map(|one| one.tokens().end - 1));
        }
    }
    let is_argument = |token: usize| token > 1 && code.word(token - 2) == "equals";
    let literals = tree.nodes[node]
        .tokens()
        .filter(|&token| tree.tokens[token].class == Class::Literal);
    let bare = |token| code.word(token).trim_matches(['"', '\'']).to_lowercase();
    literals
        .map(|token| (bare(token), keys.contains(&token) || is_argument(token)))
        .collect()
}
