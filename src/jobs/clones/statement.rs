//! The statements and definitions of a file, each with hashes of what is in it.

use std::ops::Range;

use crate::languages::tree::{Kind, Tree};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hashes {
    /// Equal but for names and literals.
    pub shape: u64,
    /// Equal but for layout and comments.
    pub spelling: u64,
}

impl Hashes {
    pub fn then(self, next: Self) -> Self {
        Self {
            shape: mix(self.shape, next.shape),
            spelling: mix(self.spelling, next.spelling),
        }
    }
}

pub fn mix(hash: u64, next: u64) -> u64 {
    let product =
        u128::from(hash.rotate_left(23) ^ next ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

pub struct Statement {
    pub node: usize,
    pub tokens: Range<usize>,
    pub parent: Option<usize>,
    /// The number of the first statement after those inside it.
    pub end: usize,
    /// Its sequence, and its position there.
    pub place: Option<(usize, usize)>,
    pub is_silenced: bool,
    pub whole: Part,
    /// What is left without the statements inside it, such as the head of a loop.
    pub clause: Part,
}

#[derive(Clone, Copy, Default)]
pub struct Part {
    pub hashes: Hashes,
    /// How many of its tokens are not filler.
    pub size: u32,
}

impl Part {
    pub fn then(self, next: Self) -> Self {
        Self {
            hashes: self.hashes.then(next.hashes),
            size: self.size + next.size,
        }
    }
}

/// What statements are made from. All but the tree have an item for each token, or none at all.
pub struct Outline<'a> {
    pub tree: &'a Tree,
    pub spellings: &'a [u32],
    pub shapes: &'a [u32],
    pub filler: Vec<bool>,
    pub silenced: Vec<bool>,
}

impl Outline<'_> {
    /// The statements, and the sequences that they form.
    pub fn statements(&self) -> (Vec<Statement>, Vec<Vec<usize>>) {
        let (mut statements, mut sequences) = (Vec::new(), Vec::new());
        self.visit(0, None, &mut statements, &mut sequences);
        for number in (0..statements.len()).rev() {
            (statements[number].whole, statements[number].clause) =
                self.measure(number, &statements);
        }
        (statements, sequences)
    }

    fn visit(
        &self,
        node: usize,
        parent: Option<usize>,
        statements: &mut Vec<Statement>,
        sequences: &mut Vec<Vec<usize>>,
    ) {
        let holder = self.tree.nodes[node].kind;
        let mut sequence = None;
        for child in self.tree.children(node) {
            if !is_statement(self.tree.nodes[child].kind, holder) {
                self.visit(child, parent, statements, sequences);
                sequence = None;
                continue;
            }
            let (number, mut statement) = (statements.len(), self.statement(child, parent));
            sequence = self.can_be_in_a_run(&statement, statements).then(|| {
                let open = sequence.unwrap_or(sequences.len());
                sequences.resize(sequences.len().max(open + 1), Vec::new());
                statement.place = Some((open, sequences[open].len()));
                sequences[open].push(number);
                open
            });
            statements.push(statement);
            self.visit(child, Some(number), statements, sequences);
            statements[number].end = statements.len();
        }
    }

    fn statement(&self, node: usize, parent: Option<usize>) -> Statement {
        let tokens = self.tree.nodes[node].tokens();
        Statement {
            node,
            is_silenced: self.silenced.get(tokens.start) == Some(&true),
            tokens,
            parent,
            end: 0,
            place: None,
            whole: Part::default(),
            clause: Part::default(),
        }
    }

    /// A definition can only if it is a local one, among the statements of a function.
    fn can_be_in_a_run(&self, statement: &Statement, earlier: &[Statement]) -> bool {
        let kind = self.tree.nodes[statement.node].kind;
        let parent = statement
            .parent
            .map(|one| self.tree.nodes[earlier[one].node].kind);
        let is_filler_import =
            kind == Kind::Import && statement.parent.is_none() && !self.filler.is_empty();
        let silenced = self
            .silenced
            .get(statement.tokens.clone())
            .unwrap_or_default();
        (!matches!(kind, Kind::Function | Kind::Class) || parent == Some(Kind::Function))
            && !is_filler_import
            && !silenced.contains(&true)
    }

    /// The whole and the clause. Those inside must have been measured. Hashing them as units
    /// keeps apart code that differs only in what its indentation encloses.
    fn measure(&self, number: usize, statements: &[Statement]) -> (Part, Part) {
        let statement = &statements[number];
        let (mut whole, mut clause) = (Part::default(), Part::default());
        let (mut token, mut inner) = (statement.tokens.start, number + 1);
        while token < statement.tokens.end {
            if inner < statement.end && statements[inner].tokens.start == token {
                whole = whole.then(statements[inner].whole);
                (token, inner) = (statements[inner].tokens.end, statements[inner].end);
            } else {
                let part = self.token(token);
                (whole, clause, token) = (whole.then(part), clause.then(part), token + 1);
            }
        }
        (whole, clause)
    }

    fn token(&self, token: usize) -> Part {
        Part {
            hashes: Hashes {
                shape: self.shapes[token].into(),
                spelling: self.spellings[token].into(),
            },
            size: (self.filler.get(token) != Some(&true)).into(),
        }
    }
}

/// The heads of classes and of cases are children of theirs too.
fn is_statement(kind: Kind, holder: Kind) -> bool {
    use Kind::*;
    match holder {
        _ if matches!(kind, Function | Class) => true,
        File | Block => kind != Annotation,
        Class | Case => matches!(
            kind,
            Statement | If | Loop | Switch | Try | Return | Throw | Assert | Jump
        ),
        _ => false,
    }
}
