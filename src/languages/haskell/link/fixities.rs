//! Puts the brackets into a chain of operators.

use super::{Linked, Linker, ValueId};
use crate::languages::haskell::syntax::{Associativity, Chain, Fixity, Name};

const NEGATION: Fixity = Fixity {
    associativity: Associativity::Left,
    precedence: 6,
};

pub enum Tree<'a, T> {
    Leaf(&'a T),
    Negate(Box<Self>),
    Apply(&'a Name, Box<Self>, Box<Self>),
}

impl Linker<'_> {
    pub fn fixity(&self, value: ValueId) -> Fixity {
        let name = self.name_of(value);
        let mut fixities = self.module(value.module()).fixities.iter();
        let declared = fixities.find(|(operator, _)| operator == name);
        declared.map_or(Fixity::DEFAULT, |(_, fixity)| *fixity)
    }
}

/// The tree is no deeper than the chain is long, which reading limits.
pub fn bracket<T>(
    chain: &Chain<T>,
    fixity_of: impl FnMut(&Name) -> Linked<Fixity>,
) -> Linked<Tree<'_, T>> {
    let fixities = chain.operators.iter().map(fixity_of);
    let mut bracketing = Bracketing {
        chain,
        fixities: fixities.collect::<Linked<_>>()?,
        next: 0,
    };
    bracketing.right_of(None)
}

struct Bracketing<'a, T> {
    chain: &'a Chain<T>,
    fixities: Vec<Fixity>,
    /// The index of the operand at hand, and of the operator after it.
    next: usize,
}

impl<'a, T> Bracketing<'a, T> {
    /// The right operand of an operator of this fixity, or the whole chain.
    fn right_of(&mut self, outer: Option<Fixity>) -> Linked<Tree<'a, T>> {
        let operand = &self.chain.operands[self.next];
        let mut tree = Tree::Leaf(&operand.value);
        if operand.negated {
            if outer.is_some_and(|outer| outer.precedence >= NEGATION.precedence) {
                return Err("a minus sign that needs brackets".into());
            }
            tree = Tree::Negate(Box::new(self.extend(tree, Some(NEGATION))?));
        }
        self.extend(tree, outer)
    }

    /// Takes in the operators that bind more tightly than the outer one.
    fn extend(&mut self, mut tree: Tree<'a, T>, outer: Option<Fixity>) -> Linked<Tree<'a, T>> {
        while let Some(&fixity) = self.fixities.get(self.next) {
            let operator = &self.chain.operators[self.next];
            match outer.map_or(Some(true), |outer| fixity.wins_over(outer)) {
                Some(true) => self.next += 1,
                Some(false) => break,
                None => return Err(format!("a use of {operator} that needs brackets").into()),
            }
            let right = self.right_of(Some(fixity))?;
            tree = Tree::Apply(operator, Box::new(tree), Box::new(right));
        }
        Ok(tree)
    }
}

impl Fixity {
    /// Whether it takes the operand that it shares with the operator on its left, if either may.
    fn wins_over(self, left: Self) -> Option<bool> {
        if self.precedence != left.precedence {
            return Some(self.precedence > left.precedence);
        }
        match (left.associativity, self.associativity) {
            (Associativity::Left, Associativity::Left) => Some(false),
            (Associativity::Right, Associativity::Right) => Some(true),
            _ => None,
        }
    }
}
