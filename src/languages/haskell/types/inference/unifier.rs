//! Type variables and their solutions.
//!
//! Each variable has a level: the number of bindings around the outermost place that knows of it.
//! A binding may be generalised over those that lie deeper than itself.

use std::cell::Cell;

use crate::languages::haskell::types::{Result, Ty, refuse};

const MOST_STEPS: u32 = 5_000_000;
const DEEPEST: u32 = 2_000;
const MISMATCH: &str = "code whose types do not check";

enum State {
    Open {
        level: u32,
    },
    /// It stands for every type, so it equals no other.
    Rigid {
        level: u32,
    },
    Solved(Ty),
}

#[derive(Default)]
pub struct Unifier {
    states: Vec<State>,
    pub level: u32,
    steps: Cell<u32>,
}

impl Unifier {
    pub fn fresh(&mut self) -> Ty {
        self.states.push(State::Open { level: self.level });
        Ty::Variable(self.states.len() as u32 - 1)
    }

    pub fn several(&mut self, count: usize) -> Vec<Ty> {
        (0..count).map(|_| self.fresh()).collect()
    }

    pub fn rigid(&mut self) -> u32 {
        self.states.push(State::Rigid { level: self.level });
        self.states.len() as u32 - 1
    }

    pub fn is_open(&self, variable: u32) -> bool {
        matches!(self.states[variable as usize], State::Open { .. })
    }

    pub fn can_generalise(&self, variable: u32) -> bool {
        matches!(self.states[variable as usize], State::Open { level } if level > self.level)
    }

    pub fn generalise(&mut self, variable: u32) {
        let level = self.level + 1;
        self.states[variable as usize] = State::Rigid { level };
    }

    /// Keeps the binding that has just been left from being generalised over a variable.
    pub fn hold_back(&mut self, variable: u32) {
        if self.can_generalise(variable) {
            self.states[variable as usize] = State::Open { level: self.level };
        }
    }

    pub fn into_solutions(self) -> Vec<Option<Ty>> {
        let solution = |state| match state {
            State::Solved(ty) => Some(ty),
            _ => None,
        };
        self.states.into_iter().map(solution).collect()
    }

    /// Follows solutions until the outermost part is not a solved variable.
    fn outermost(&self, ty: &Ty, depth: u32) -> Result<Ty> {
        let (mut ty, mut steps) = (ty, self.steps.get() + 1);
        while let Ty::Variable(variable) = ty
            && let State::Solved(solution) = &self.states[*variable as usize]
        {
            (ty, steps) = (solution, steps + 1);
        }
        if steps > MOST_STEPS || depth > DEEPEST {
            return refuse("a huge type");
        }
        self.steps.set(steps);
        Ok(ty.clone())
    }

    /// The type with no solved variable in it.
    pub fn solved(&self, ty: &Ty) -> Result<Ty> {
        self.solved_within(ty, 0)
    }

    fn solved_within(&self, ty: &Ty, depth: u32) -> Result<Ty> {
        Ok(match self.outermost(ty, depth)? {
            Ty::Apply(parts) => {
                let head = self.solved_within(&parts[0], depth + 1)?;
                head.applied([self.solved_within(&parts[1], depth + 1)?])
            }
            leaf => leaf,
        })
    }

    pub fn unify(&mut self, left: &Ty, right: &Ty) -> Result<()> {
        self.unify_within(left, right, 0)
    }

    fn unify_within(&mut self, left: &Ty, right: &Ty, depth: u32) -> Result<()> {
        match (self.outermost(left, depth)?, self.outermost(right, depth)?) {
            (Ty::Apply(left), Ty::Apply(right)) => {
                self.unify_within(&left[0], &right[0], depth + 1)?;
                self.unify_within(&left[1], &right[1], depth + 1)
            }
            (left, right) if left == right => Ok(()),
            // The younger gives way, which keeps chains of solutions short.
            (Ty::Variable(left), Ty::Variable(right)) if left < right && self.is_open(right) => {
                self.solve(right, Ty::Variable(left))
            }
            (Ty::Variable(variable), other) if self.is_open(variable) => {
                self.solve(variable, other)
            }
            (other, Ty::Variable(variable)) if self.is_open(variable) => {
                self.solve(variable, other)
            }
            _ => refuse(MISMATCH),
        }
    }

    fn solve(&mut self, variable: u32, solution: Ty) -> Result<()> {
        if let State::Open { level } = self.states[variable as usize] {
            self.bring_out(&solution, variable, level, 0)?;
        }
        self.states[variable as usize] = State::Solved(solution);
        Ok(())
    }

    /// Makes a solution known at the level of its variable, which it must not contain.
    fn bring_out(&mut self, ty: &Ty, solving: u32, outer: u32, depth: u32) -> Result<()> {
        match self.outermost(ty, depth)? {
            Ty::Apply(parts) => {
                (parts.iter()).try_for_each(|part| self.bring_out(part, solving, outer, depth + 1))
            }
            Ty::Variable(variable) => match &mut self.states[variable as usize] {
                State::Rigid { level } if *level <= outer => Ok(()),
                State::Open { level } if variable != solving => {
                    *level = outer.min(*level);
                    Ok(())
                }
                _ => refuse(MISMATCH),
            },
            _ => Ok(()),
        }
    }
}
