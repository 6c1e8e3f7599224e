//! The best plan so far, and the plans that pass every test.

use std::collections::BTreeSet;

use anyhow::{Error, Result};
use rustc_hash::FxHashMap;

use super::jury::{Jury, Passed};
use super::lookup;
use super::plan::Plan;
use super::stub::Stub;
use crate::jobs::patching::Task;
use crate::languages::grafting::{Kind, Outline};

pub struct Progress<'a> {
    task: &'a Task,
    jury: &'a Jury<'a>,
    host: &'a Outline,
    stubs: &'a [Stub],
    pub plan: Plan,
    passed: Passed,
    /// In the order in which they were found.
    pub solutions: Vec<Plan>,
    /// By text. `None` if it does not compile.
    tried: FxHashMap<String, Option<Passed>>,
}

/// What came of an offer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    Broken,
    Nothing,
    /// More tests pass, and it is now the plan.
    Some,
    All,
}

impl<'a> Progress<'a> {
    pub fn new(task: &'a Task, jury: &'a Jury, host: &'a Outline, stubs: &'a [Stub]) -> Self {
        Self {
            task,
            jury,
            host,
            stubs,
            plan: Plan::default(),
            passed: jury.passed_already(),
            solutions: Vec::new(),
            tried: FxHashMap::default(),
        }
    }

    pub fn trials(&self) -> usize {
        self.tried.len()
    }

    pub fn is_solved(&self) -> bool {
        !self.solutions.is_empty()
    }

    /// Whether it is filled, and all the tests that call it pass.
    pub fn is_settled(&self, stub: &Stub) -> bool {
        self.plan.has(stub.function) && !stub.tests.is_empty() && stub.tests.is_subset(&self.passed)
    }

    /// Lets the judge see the files of the project that these fills import.
    pub fn admit(&self, fills: &Plan) -> Result<()> {
        match (&self.task.runtimes, self.plan.with(fills).text(self.host)) {
            (Some(runtimes), Some(text)) => {
                self.task.judge.admit(runtimes, &text).map_err(Error::msg)
            }
            _ => Ok(()),
        }
    }

    /// Tries the plan so far with these fills in it.
    pub fn offer(&mut self, fills: &Plan) -> Result<Gain> {
        let plan = self.plan.with(fills);
        let Some(passed) = self.judge(&plan)? else {
            return Ok(Gain::Broken);
        };
        let is_all = passed.len() == self.jury.count();
        // A test that calls two stubs passes only once both are filled.
        let is_step = passed == self.passed
            && self.methods().count() > 1
            && fills
                .gifts()
                .any(|(stub, gift)| gift.is_matched && !self.plan.has(stub));
        if !(is_all || is_step || passed.len() > self.passed.len()) || self.looks_up(fills) {
            return Ok(Gain::Nothing);
        }
        if is_all {
            self.solutions.push(plan);
            return Ok(Gain::All);
        }
        (self.plan, self.passed) = (plan, passed);
        Ok(Gain::Some)
    }

    fn methods(&self) -> impl Iterator<Item = &'a Stub> + use<'a> {
        let host = self.host;
        (self.stubs.iter()).filter(|stub| host[stub.function].kind == Kind::Function)
    }

    /// With one stub, nothing short of all the tests counts, so the first failure ends a trial.
    fn judge(&mut self, plan: &Plan) -> Result<Option<Passed>> {
        let Some(text) = plan.text(self.host) else {
            return Ok(None);
        };
        if !self.tried.contains_key(&text) {
            let passed = self
                .jury
                .passed(&text, &plan.donors(), self.stubs.len() == 1)?;
            self.tried.insert(text.clone(), passed);
        }
        Ok(self.tried[&text].clone())
    }

    fn looks_up(&self, fills: &Plan) -> bool {
        let (language, path) = (self.task.language, &self.task.path);
        fills.gifts().any(|(function, gift)| {
            let mut own = self.stubs.iter().filter(|stub| stub.function == function);
            own.any(|stub| {
                lookup::is_constant(gift, stub, self.host)
                    || lookup::is_table(language, path, self.host, stub, fills)
            })
        })
    }

    /// A solution without the fills that no test has a use for, and so none has checked.
    pub fn trimmed(&mut self, mut plan: Plan) -> Result<Plan> {
        let wanted = self.judge(&plan)?;
        for stub in self.stubs.iter().filter(|stub| stub.tests.is_empty()) {
            let rest = plan.without(stub.function);
            let length = |plan: &Plan| plan.text(self.host).map_or(usize::MAX, |text| text.len());
            // It is longer if other donors need this one, which then comes as their helper.
            if !rest.0.is_empty() && length(&rest) < length(&plan) && self.judge(&rest)? == wanted {
                plan = rest;
            }
        }
        Ok(plan)
    }

    /// The best plan without the fills that may be to blame for a failure. `None` if none is left.
    pub fn sound_part(&mut self) -> Result<Option<Plan>> {
        let (mut plan, mut passed) = (self.plan.clone(), self.passed.clone());
        let gained = |passed: &Passed| passed - &self.jury.passed_already();
        while let Some(stub) = self.unsound(&plan, &passed, &gained(&passed)) {
            plan = plan.without(stub);
            passed = self.judge(&plan)?.unwrap_or_default();
        }
        let has_method = self.methods().any(|stub| plan.has(stub.function));
        match has_method && passed.is_superset(&self.jury.passed_rightly(self.stubs)) {
            true => self.trimmed(plan).map(Some),
            false => Ok(None),
        }
    }

    /// A filled stub that no test vouches for, or whose test fails though it calls no open stub.
    fn unsound(&self, plan: &Plan, passed: &Passed, gained: &BTreeSet<usize>) -> Option<usize> {
        let is_excused = |test: &usize| {
            (self.methods()).any(|stub| !plan.has(stub.function) && stub.tests.contains(test))
        };
        let is_unsound = |stub: &&Stub| {
            stub.tests.is_disjoint(gained) || !stub.tests.difference(passed).all(is_excused)
        };
        let mut filled = self.methods().filter(|stub| plan.has(stub.function));
        filled.find(is_unsound).map(|stub| stub.function)
    }
}
