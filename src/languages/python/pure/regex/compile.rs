//! Flattens a parsed pattern into instructions for the matcher, in space linear in its length.

use super::characters::{Case, Class};
use super::tree::{Anchor, Greed, Look, Node, Repetition};

/// The position of an instruction.
pub type Address = usize;

/// The position of a number that backtracking restores. Group `n` spans from register `2 * n` to
/// the one after it. Then come the last group to end, and two registers for each loop.
pub type Register = usize;

pub enum Instruction {
    One(Class),
    /// A repeat of one character, which needs no loop.
    Run(Class, Repetition),
    Anchor(Anchor),
    Open(usize),
    Close(usize),
    Backreference(usize, Case),
    /// Goes on, and on failure to the address.
    Fork(Address),
    Jump(Address),
    JumpUnlessMatched(usize, Address),
    /// Clears a loop's count of rounds, and the start of its last optional round.
    Reset(Register),
    /// Picks between the `Round` that follows and the address after the loop.
    Loop(Register, Repetition, Address),
    Round(Register, Repetition),
    /// The instructions up to the address are a pattern of their own, never backtracked into.
    Look(Look, Address),
    Atomic(Address),
    Done,
}

pub struct Code {
    pub instructions: Vec<Instruction>,
    pub last_group: Register,
    pub registers: usize,
}

impl Code {
    pub fn new(root: Node, groups: usize) -> Self {
        let last_group = 2 * (groups + 1);
        let mut code = Self {
            instructions: Vec::new(),
            last_group,
            registers: last_group + 1,
        };
        code.finished(root);
        code
    }

    fn push(&mut self, instruction: Instruction) {
        self.instructions.push(instruction);
    }

    /// Puts an instruction that knows where they end in front of those that `body` adds.
    fn spanning(
        &mut self,
        head: impl FnOnce(Address) -> Instruction,
        body: impl FnOnce(&mut Self),
    ) {
        let start = self.reserve();
        body(self);
        self.instructions[start] = head(self.instructions.len());
    }

    fn reserve(&mut self) -> Address {
        self.push(Instruction::Done);
        self.instructions.len() - 1
    }

    fn finished(&mut self, node: Node) {
        self.node(node);
        self.push(Instruction::Done);
    }

    fn node(&mut self, node: Node) {
        match node {
            Node::One(class) => self.push(Instruction::One(class)),
            Node::Anchor(anchor) => self.push(Instruction::Anchor(anchor)),
            Node::Backreference(group, case) => self.push(Instruction::Backreference(group, case)),
            Node::Sequence(parts) => parts.into_iter().for_each(|part| self.node(part)),
            Node::Alternatives(parts) => self.branches(parts, Instruction::Fork),
            Node::Conditional(group, parts) => {
                self.branches(Vec::from(*parts), |end| {
                    Instruction::JumpUnlessMatched(group, end)
                });
            }
            Node::Capture(group, inner) => {
                self.push(Instruction::Open(group));
                self.node(*inner);
                self.push(Instruction::Close(group));
            }
            Node::Repeat(how, inner) => self.repeat(how, *inner),
            Node::Look(look, inner) => {
                self.spanning(
                    |end| Instruction::Look(look, end),
                    |code| code.finished(*inner),
                );
            }
            Node::Atomic(inner) => self.spanning(Instruction::Atomic, |code| code.finished(*inner)),
        }
    }

    /// Each part but the last begins with the instruction that may pass on to the next part.
    fn branches(&mut self, mut parts: Vec<Node>, pass_on: impl Fn(Address) -> Instruction) {
        let Some(last) = parts.pop() else { return };
        let mut exits = Vec::new();
        for part in parts {
            self.spanning(&pass_on, |code| {
                code.node(part);
                exits.push(code.reserve());
            });
        }
        self.node(last);
        for exit in exits {
            self.instructions[exit] = Instruction::Jump(self.instructions.len());
        }
    }

    fn repeat(&mut self, how: Repetition, inner: Node) {
        match inner {
            Node::One(class) => self.push(Instruction::Run(class, how)),
            // CPython does not go back into an earlier round even to reach the least count.
            _ if how.greed == Greed::Possessive => self.spanning(Instruction::Atomic, |code| {
                code.looping(how, Node::Atomic(inner.into()));
                code.push(Instruction::Done);
            }),
            _ => self.looping(how, inner),
        }
    }

    fn looping(&mut self, how: Repetition, inner: Node) {
        let register = self.registers;
        self.registers += 2;
        self.push(Instruction::Reset(register));
        let start = self.instructions.len();
        let body = |code: &mut Self| {
            code.push(Instruction::Round(register, how));
            code.node(inner);
            code.push(Instruction::Jump(start));
        };
        self.spanning(|end| Instruction::Loop(register, how, end), body);
    }
}
