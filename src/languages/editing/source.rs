//! A text with its generic tree and its variables.

use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::{Editing, Idiom, Sort};
use crate::languages::Language;
use crate::languages::tree::{Kind, Tree};

pub struct Source {
    pub text: String,
    pub tree: Tree,
    pub editing: &'static dyn Editing,
    pub idiom: &'static Idiom,
    pub variables: Vec<Variable>,
    /// The positions of the variables that have each name.
    namesakes: FxHashMap<String, Vec<usize>>,
    parents: Vec<usize>,
    /// For each node, whether it is a name that binds a variable.
    binds: Vec<bool>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub sort: Sort,
    pub declared: Option<String>,
    /// The tokens among which it can be read.
    pub scope: Range<usize>,
    /// The name that first binds it.
    pub node: usize,
    /// The names that read it.
    pub reads: Vec<usize>,
}

impl Source {
    /// `None` if it is beyond the language's limits.
    pub fn read(language: &dyn Language, path: &Path, text: String) -> Option<Self> {
        let tree = language.tree(path, &text).ok()?;
        let mut parents = vec![0; tree.nodes.len()];
        for node in 0..tree.nodes.len() {
            tree.children(node).for_each(|child| parents[child] = node);
        }
        let mut source = Self {
            binds: vec![false; parents.len()],
            editing: language.editing(),
            idiom: language.editing().idiom(),
            variables: Vec::new(),
            namesakes: FxHashMap::default(),
            text,
            tree,
            parents,
        };
        source.find_variables();
        source.infer_sorts();
        Some(source)
    }

    fn find_variables(&mut self) {
        let names = Vec::from_iter(self.nodes_of(0, Kind::Name));
        for &node in &names {
            self.bind(node);
        }
        for node in names {
            if let Some(read) = self.position_of(node).filter(|_| !self.binds[node]) {
                self.variables[read].reads.push(node);
            }
        }
    }

    fn bind(&mut self, node: usize) {
        let Some(binding) = self.editing.binding(self, node) else {
            return;
        };
        self.binds[node] = true;
        let name = self.spelling(node).to_owned();
        let is_known = self
            .named(&name)
            .any(|(_, one)| one.scope.end == binding.scope.end);
        if name != "_" && !is_known {
            self.namesakes
                .entry(name.clone())
                .or_default()
                .push(self.variables.len());
            let declared = binding.declared.as_deref();
            self.variables.push(Variable {
                sort: declared.map_or(Sort::Unknown, |one| self.editing.sort_of(one)),
                declared: binding.declared,
                scope: binding.scope,
                reads: Vec::new(),
                name,
                node,
            });
        }
    }

    fn position_of(&self, node: usize) -> Option<usize> {
        if self.kind(node) != Kind::Name || self.is_member(node) || self.is_label(node) {
            return None;
        }
        let (name, at) = (self.spelling(node), self.tokens(node).start);
        let is_meant = |(_, one): &(_, &Variable)| one.node == node || one.scope.contains(&at);
        Some(self.named(name).filter(is_meant).last()?.0)
    }

    fn named(&self, name: &str) -> impl Iterator<Item = (usize, &Variable)> {
        let positions = self.namesakes.get(name).into_iter().flatten();
        positions.map(|&position| (position, &self.variables[position]))
    }

    /// The one that a name reads or binds.
    pub fn variable(&self, node: usize) -> Option<&Variable> {
        Some(&self.variables[self.position_of(node)?])
    }

    /// Whether a variable of this name can be read at a token.
    pub fn is_bound_at(&self, name: &str, token: usize) -> bool {
        self.named(name).any(|(_, one)| one.scope.contains(&token))
    }

    pub fn kind(&self, node: usize) -> Kind {
        self.tree.nodes[node].kind
    }

    /// The file is its own parent.
    pub fn parent(&self, node: usize) -> usize {
        self.parents[node]
    }

    pub fn children(&self, node: usize) -> Vec<usize> {
        self.tree.children(node).collect()
    }

    /// From its parent outwards, without the file.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let all = std::iter::successors(Some(self.parent(node)), |&one| Some(self.parent(one)));
        all.take_while(|&one| one != 0)
    }

    /// The nearest ancestor of one of these kinds, or else the file.
    pub fn around(&self, node: usize, kinds: &[Kind]) -> usize {
        let mut ancestors = self.ancestors(node);
        (ancestors.find(|&one| kinds.contains(&self.kind(one)))).unwrap_or(0)
    }

    /// Among a node and its descendants.
    pub fn nodes_of(&self, node: usize, kind: Kind) -> impl Iterator<Item = usize> + '_ {
        (self.tree.subtree(node)).filter(move |&one| self.kind(one) == kind)
    }

    pub fn tokens(&self, node: usize) -> Range<usize> {
        self.tree.nodes[node].tokens()
    }

    pub fn spelling(&self, node: usize) -> &str {
        self.text.get(self.tree.bytes(node)).unwrap_or_default()
    }

    /// Empty beyond either end of the file.
    pub fn word(&self, token: usize) -> &str {
        (self.tree.tokens.get(token)).map_or("", |token| self.tree.text(token))
    }

    pub fn first_word(&self, node: usize) -> &str {
        self.word(self.tokens(node).start)
    }

    pub fn word_before(&self, node: usize) -> &str {
        self.word(self.tokens(node).start.wrapping_sub(1))
    }

    pub fn word_after(&self, node: usize) -> &str {
        self.word(self.tokens(node).end)
    }

    pub fn binds(&self, node: usize) -> bool {
        self.binds[node]
    }
}
