//! Runs compiled patterns by backtracking, in the order that CPython does, and counts its steps.

use std::ops::Range;

use super::Answer;
use super::characters::{Case, Class, Repertoire};
use super::compile::{Address, Code, Instruction, Register};
use super::tree::{Anchor, Greed, Look, Repetition};

/// In a register: no position, or no group.
pub const UNSET: usize = usize::MAX;

const MOST_STEPS: usize = 1_000_000;

/// A way back: to a choice that was not taken, or to a register's earlier value.
enum Undo {
    /// Goes on at the address from each of these positions, the last first.
    Retreat(Address, Range<usize>),
    /// Lets the lazy run at the address take one more character, of those at these positions.
    Extend(Address, Range<usize>),
    Restore(Register, usize),
}

/// Where the matcher goes on: an instruction and a position in the text.
type State = (Address, usize);

pub struct Matcher<'a> {
    code: &'a Code,
    text: &'a [u32],
    registers: Vec<usize>,
    trail: Vec<Undo>,
    steps: usize,
}

impl<'a> Matcher<'a> {
    pub fn new(code: &'a Code, text: &'a [u32]) -> Self {
        Self {
            code,
            text,
            registers: vec![UNSET; code.registers],
            trail: Vec::new(),
            steps: 0,
        }
    }

    /// The first match from `start` that ends at or after `earliest_end`: the span of each group,
    /// then the last group to end.
    pub fn match_at(&mut self, start: usize, earliest_end: usize) -> Answer<Option<Vec<usize>>> {
        let Some(end) = self.run((0, start), earliest_end)? else {
            return Ok(None);
        };
        self.spend(self.registers.len())?;
        let mut found = self.registers[..=self.code.last_group].to_vec();
        found[..2].copy_from_slice(&[start, end]);
        self.registers.fill(UNSET);
        self.trail.clear();
        Ok(Some(found))
    }

    fn spend(&mut self, steps: usize) -> Answer<()> {
        self.steps += steps;
        match self.steps {
            ..=MOST_STEPS => Ok(()),
            _ => Err("a regex search that takes too many steps"),
        }
    }

    /// Runs to a `Done` and gives the position there. A failure leaves the registers as they were.
    fn run(&mut self, mut state: State, earliest_end: usize) -> Answer<Option<usize>> {
        let floor = self.trail.len();
        loop {
            self.spend(1)?;
            let next = match self.code.instructions[state.0] {
                Instruction::Done if state.1 >= earliest_end => return Ok(Some(state.1)),
                _ => self.step(state)?,
            };
            match next.map_or_else(|| self.backtrack(floor), |next| Ok(Some(next)))? {
                Some(next) => state = next,
                None => return Ok(None),
            }
        }
    }

    fn step(&mut self, (address, at): State) -> Answer<Option<State>> {
        let next = address + 1;
        let onward = |position| (next, position);
        Ok(match self.code.instructions[address] {
            Instruction::One(ref class) => self.is_at(class, at)?.then_some((next, at + 1)),
            Instruction::Run(ref class, how) => self.take_run(class, how, address, at)?.map(onward),
            Instruction::Anchor(anchor) => self.holds(anchor, at).then_some((next, at)),
            Instruction::Backreference(group, case) => self.again(group, case, at)?.map(onward),
            Instruction::Fork(other) => Some((self.fork(next, other, at), at)),
            Instruction::Jump(target) => Some((target, at)),
            Instruction::JumpUnlessMatched(group, target) => {
                Some((self.span(group).map_or(target, |_| next), at))
            }
            Instruction::Loop(register, how, end) => {
                Some((self.choose_round(register, how, (next, at), end), at))
            }
            Instruction::Look(look, end) => self.looks(look, (next, at))?.then_some((end, at)),
            Instruction::Atomic(end) => self.run_once((next, at))?.map(|position| (end, position)),
            Instruction::Done => None,
            ref bookkeeping => {
                self.record(bookkeeping, at);
                Some((next, at))
            }
        })
    }

    fn record(&mut self, instruction: &Instruction, at: usize) {
        match *instruction {
            Instruction::Open(group) => self.set(2 * group, at),
            Instruction::Close(group) => {
                self.set(2 * group + 1, at);
                self.set(self.code.last_group, group);
            }
            Instruction::Reset(register) => {
                self.set(register, 0);
                self.set(register + 1, UNSET);
            }
            Instruction::Round(register, how) => {
                let rounds = self.registers[register];
                self.set(register, rounds + 1);
                self.set(register + 1, if rounds < how.least { UNSET } else { at });
            }
            _ => {}
        }
    }

    fn set(&mut self, register: Register, value: usize) {
        let earlier = std::mem::replace(&mut self.registers[register], value);
        self.trail.push(Undo::Restore(register, earlier));
    }

    fn fork(&mut self, first: Address, second: Address, at: usize) -> Address {
        self.trail.push(Undo::Retreat(second, at..at + 1));
        first
    }

    fn backtrack(&mut self, floor: usize) -> Answer<Option<State>> {
        while self.trail.len() > floor {
            let resumed = match self.trail.pop() {
                Some(Undo::Retreat(address, positions)) => self.retreat(address, positions),
                Some(Undo::Extend(address, positions)) => self.extend(address, positions)?,
                Some(Undo::Restore(register, value)) => {
                    self.registers[register] = value;
                    None
                }
                None => None,
            };
            if resumed.is_some() {
                return Ok(resumed);
            }
        }
        Ok(None)
    }

    fn retreat(&mut self, address: Address, mut positions: Range<usize>) -> Option<State> {
        let at = positions.next_back()?;
        self.trail.push(Undo::Retreat(address, positions));
        Some((address, at))
    }

    fn extend(&mut self, address: Address, mut positions: Range<usize>) -> Answer<Option<State>> {
        match (&self.code.instructions[address], positions.next()) {
            (Instruction::Run(class, _), Some(at)) if self.is_at(class, at)? => {
                self.trail.push(Undo::Extend(address, positions));
                Ok(Some((address + 1, at + 1)))
            }
            _ => Ok(None),
        }
    }

    fn is_at(&mut self, class: &Class, at: usize) -> Answer<bool> {
        let Some(&unit) = self.text.get(at) else {
            return Ok(false);
        };
        self.spend(class.cost(unit))?;
        class.contains(unit)
    }

    fn take_run(
        &mut self,
        class: &Class,
        how: Repetition,
        address: Address,
        start: usize,
    ) -> Answer<Option<usize>> {
        let (least, most) = (start + how.least, start.saturating_add(how.most));
        let wanted = if how.greed == Greed::Lazy {
            least
        } else {
            most
        };
        let mut end = start;
        while end < wanted && self.is_at(class, end)? {
            end += 1;
        }
        match how.greed {
            _ if end < least => return Ok(None),
            Greed::Greedy => self.trail.push(Undo::Retreat(address + 1, least..end)),
            Greed::Lazy => self.trail.push(Undo::Extend(address, end..most)),
            Greed::Possessive => {}
        }
        Ok(Some(end))
    }

    /// An optional round that took nothing ends the loop, though its groups keep what they matched.
    fn choose_round(
        &mut self,
        register: Register,
        how: Repetition,
        (round, at): State,
        end: Address,
    ) -> Address {
        let (rounds, last_start) = (self.registers[register], self.registers[register + 1]);
        match how.greed {
            _ if rounds < how.least => round,
            _ if rounds == how.most || at == last_start => end,
            Greed::Lazy => self.fork(end, round, at),
            Greed::Greedy | Greed::Possessive => self.fork(round, end, at),
        }
    }

    /// Runs to a `Done`, and forgets the choices that are left.
    fn run_once(&mut self, state: State) -> Answer<Option<usize>> {
        let floor = self.trail.len();
        let end = self.run(state, 0)?;
        let choices = self
            .trail
            .extract_if(floor.., |undo| !matches!(undo, Undo::Restore(..)));
        choices.for_each(drop);
        Ok(end)
    }

    fn looks(&mut self, look: Look, (address, at): State) -> Answer<bool> {
        let Some(start) = at.checked_sub(look.back) else {
            return Ok(look.negated);
        };
        Ok(self.run_once((address, start))?.is_some() != look.negated)
    }

    fn span(&self, group: usize) -> Option<&'a [u32]> {
        self.text
            .get(self.registers[2 * group]..self.registers[2 * group + 1])
    }

    /// Matches what a group matched.
    fn again(&mut self, group: usize, case: Case, at: usize) -> Answer<Option<usize>> {
        let Some(earlier) = self.span(group) else {
            return Ok(None);
        };
        let Some(here) = self.text.get(at..at + earlier.len()) else {
            return Ok(None);
        };
        for (&one, &other) in earlier.iter().zip(here) {
            self.spend(1)?;
            if case.lowered(one) != case.lowered(other) {
                return Ok(None);
            }
        }
        Ok(Some(at + earlier.len()))
    }

    fn holds(&self, anchor: Anchor, at: usize) -> bool {
        const NEWLINE: u32 = '\n' as u32;
        let (before, after) = self.text.split_at(at);
        let is_boundary = |repertoire: Repertoire| {
            let is_word = |unit: Option<&u32>| unit.is_some_and(|&one| repertoire.is_word(one));
            is_word(before.last()) != is_word(after.first())
        };
        match anchor {
            Anchor::TextStart => before.is_empty(),
            Anchor::TextEnd => after.is_empty(),
            Anchor::LineStart => matches!(before, [] | [.., NEWLINE]),
            Anchor::LineEnd => matches!(after, [] | [NEWLINE, ..]),
            Anchor::LastLineEnd => matches!(after, [] | [NEWLINE]),
            Anchor::Boundary(repertoire) => is_boundary(repertoire),
            Anchor::NoBoundary(repertoire) => !self.text.is_empty() && !is_boundary(repertoire),
        }
    }
}
