//! Source as nested parts that know their place in the text, which is what gets aligned.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::{FxHashSet, FxHasher};

use crate::languages::tree::{Kind, Tree};

/// Deeper nodes are not looked into, which bounds all recursion over parts.
const DEEPEST: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Token,
    /// What stands in round brackets, with them.
    Group,
    Node(Kind),
}

/// A token, a bracket or a node. Its parts cover all its tokens, unless it has none.
#[derive(Clone)]
pub struct Part {
    pub sort: Sort,
    pub bytes: Range<usize>,
    /// With the brackets around it that mean nothing.
    pub outer: Range<usize>,
    /// Those of `outer`.
    pub tokens: Range<usize>,
    /// Equal for code that differs only in layout, quotes, and brackets that mean nothing.
    pub hash: u64,
    pub parts: Vec<Part>,
}

impl Part {
    /// The `anonymous` tokens all count as one word.
    pub fn of(tree: &Tree, node: usize, anonymous: &FxHashSet<usize>) -> Self {
        Builder { tree, anonymous }.node(node, 0)
    }

    pub fn size(&self) -> usize {
        self.tokens.len()
    }

    pub fn kind(&self) -> Option<Kind> {
        match self.sort {
            Sort::Node(kind) => Some(kind),
            Sort::Token | Sort::Group => None,
        }
    }

    /// Whether its parts can come and go one by one, as statements can.
    pub fn is_list(&self) -> bool {
        matches!(self.kind(), Some(Kind::File | Kind::Block | Kind::Class))
    }

    /// Itself and all within it, each before its own parts.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.parts.iter().rev());
            Some(next)
        })
    }

    fn around(sort: Sort, parts: Vec<Self>) -> Self {
        let (first, last) = (&parts[0], &parts[parts.len() - 1]);
        let bytes = first.outer.start..last.outer.end;
        Self {
            sort,
            outer: bytes.clone(),
            bytes,
            tokens: first.tokens.start..last.tokens.end,
            hash: match (sort, &parts[..]) {
                (Sort::Node(Kind::Block), [only]) => only.hash,
                (Sort::Node(Kind::Block), [open, only, _]) if open.sort == Sort::Token => only.hash,
                _ => hash(parts.iter().map(|part| part.hash)),
            },
            parts,
        }
    }
}

struct Builder<'a> {
    tree: &'a Tree,
    anonymous: &'a FxHashSet<usize>,
}

impl Builder<'_> {
    fn node(&self, node: usize, depth: usize) -> Part {
        let (kind, tokens) = (self.tree.nodes[node].kind, self.tree.nodes[node].tokens());
        let is_leaf = tokens.len() == 1 && self.tree.children(node).next().is_none();
        if is_leaf || tokens.is_empty() || depth > DEEPEST {
            return self.whole(Sort::Node(kind), tokens);
        }
        let (mut parts, mut next) = (Vec::new(), tokens.start);
        let token = |token| self.whole(Sort::Token, token..token + 1);
        for child in self.tree.children(node) {
            let inner = self.tree.nodes[child].tokens();
            parts.extend((next..inner.start).map(token));
            parts.push(self.node(child, depth + 1));
            next = inner.end;
        }
        parts.extend((next..tokens.end).map(token));
        Part::around(Sort::Node(kind), self.grouped(parts, kind))
    }

    fn whole(&self, sort: Sort, tokens: Range<usize>) -> Part {
        let all = &self.tree.tokens[tokens.clone()];
        let ends = all.first().zip(all.last());
        let bytes = ends.map_or(0..0, |(first, last)| first.bytes().start..last.bytes().end);
        Part {
            sort,
            outer: bytes.clone(),
            bytes,
            hash: hash(tokens.clone().map(|token| self.word(token))),
            tokens,
            parts: Vec::new(),
        }
    }

    fn word(&self, token: usize) -> u64 {
        let plain = |byte| u64::from(if byte == b'\'' { b'"' } else { byte });
        match self.anonymous.contains(&token) {
            true => 0,
            false => hash(self.text(token).bytes().map(plain)),
        }
    }

    fn text(&self, token: usize) -> &str {
        self.tree.text(&self.tree.tokens[token])
    }

    /// Gathers what stands in the outermost brackets, so that none is changed without its mate.
    fn grouped(&self, parts: Vec<Part>, parent: Kind) -> Vec<Part> {
        let (mut all, mut start, mut open) = (Vec::new(), 0, 0);
        for part in parts {
            let word = (part.sort == Sort::Token).then(|| self.text(part.tokens.start));
            all.push(part);
            match (word, open) {
                (Some("("), 0) => (start, open) = (all.len() - 1, 1),
                (Some("("), _) => open += 1,
                (Some(")"), 1) => {
                    let inside = all.split_off(start);
                    all.push(group(inside, parent));
                    open = 0;
                }
                (Some(")"), 2..) => open -= 1,
                _ => {}
            }
        }
        all
    }
}

fn group(mut parts: Vec<Part>, parent: Kind) -> Part {
    use Kind::{Assignment, If, Loop, Return, Update};
    if parts.len() != 3 || !matches!(parent, Return | If | Loop | Assignment | Update) {
        return Part::around(Sort::Group, parts);
    }
    let outer = parts[0].bytes.start..parts[2].bytes.end;
    Part {
        outer,
        tokens: parts[0].tokens.start..parts[2].tokens.end,
        ..parts.swap_remove(1)
    }
}

fn hash(words: impl Iterator<Item = u64>) -> u64 {
    let mut hasher = FxHasher::with_seed(1);
    words.for_each(|word| word.hash(&mut hasher));
    hasher.finish()
}
