//! Confirms many proposals, in parallel, and keeps what came of each in the index.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::ptr;

use rayon::prelude::*;

use super::Candidate;
use super::confirmation::{Part, confirm};
use super::surroundings::Surroundings;
use crate::index::{Digest, Root, digest};
use crate::languages::Program;
use crate::similarity::behaviour::{Examiner, Station};

/// Enough to share the cost of a worker, and few enough to spread over threads.
const BATCH: usize = 24;

type Proposal<'a, 'b> = Vec<Candidate<'a, 'b>>;

/// A root that has candidates.
struct Home<'a> {
    root: &'a Root,
    program: Box<dyn Program + 'a>,
    contents: Digest,
}

struct Confirmer<'a, 'e> {
    /// By the address of the root.
    homes: Vec<Home<'a>>,
    examiner: &'e Examiner<'e>,
}

/// The parts of each proposal. One that the deadline cuts off has none.
pub(super) fn confirm_all(proposals: &[Proposal], examiner: &Examiner) -> Vec<Vec<Part>> {
    let confirmer = Confirmer {
        homes: homes(proposals),
        examiner,
    };
    let mut each = Vec::from_iter(proposals.iter().map(|one| confirmer.recall(one)));
    let missing = proposals.iter().zip(&mut each);
    let mut missing = Vec::from_iter(missing.filter(|(_, parts)| parts.is_none()));
    if !missing.is_empty() {
        examiner.watcher.begin("Confirming", missing.len());
    }
    let members = missing.iter().flat_map(|(proposal, _)| *proposal);
    let surroundings = Surroundings::of(members.map(|one| one.specimen));
    let batches = missing.par_chunks_mut(BATCH).with_max_len(1);
    batches.for_each(|batch| {
        let mut stations = confirmer.stations();
        for (proposal, parts) in batch.iter_mut().take_while(|_| !examiner.is_late()) {
            **parts = confirmer.confirm(proposal, &surroundings, &mut stations);
            examiner.watcher.advance();
        }
    });
    each.into_iter().map(Option::unwrap_or_default).collect()
}

fn homes<'a>(proposals: &[Proposal<'a, '_>]) -> Vec<Home<'a>> {
    let mut roots = Vec::from_iter(proposals.iter().flatten().map(|one| one.specimen.root));
    roots.sort_by_key(|root| ptr::from_ref(*root));
    roots.dedup_by_key(|root| ptr::from_ref(*root));
    let home = |root: &'a Root| Home {
        root,
        program: root.link(),
        contents: root.contents(),
    };
    roots.into_iter().map(home).collect()
}

impl Confirmer<'_, '_> {
    /// One for each home.
    fn stations(&self) -> Vec<Station<'_>> {
        let (runtimes, deadline) = (self.examiner.runtimes, self.examiner.watcher.deadline());
        let homes = self.homes.iter();
        Vec::from_iter(homes.map(|one| Station::new(one.root, &*one.program, runtimes, deadline)))
    }

    fn home_of(&self, candidate: &Candidate) -> usize {
        let root = ptr::from_ref(candidate.specimen.root);
        (self.homes).partition_point(|home| ptr::from_ref(home.root) < root)
    }

    fn recall(&self, proposal: &Proposal) -> Option<Vec<Part>> {
        let (path, name, key) = self.address(proposal);
        self.examiner.measures.get(path, &name, key)
    }

    fn confirm<'s>(
        &'s self,
        proposal: &Proposal,
        surroundings: &Surroundings,
        stations: &mut Vec<Station<'s>>,
    ) -> Option<Vec<Part>> {
        let own = Vec::from_iter(proposal.iter().map(|one| &stations[self.home_of(one)]));
        let deadline = self.examiner.watcher.deadline();
        let parts = catch_unwind(AssertUnwindSafe(|| {
            confirm(proposal, &own, surroundings, deadline)
        }));
        let is_sound = own.iter().all(|station| station.is_sound());
        // A bug that one function provokes must spoil no other group.
        let parts = (parts.inspect_err(|_| *stations = self.stations())).unwrap_or_default();
        if is_sound && !self.examiner.is_late() {
            let (path, name, key) = self.address(proposal);
            self.examiner.measures.put(path, &name, key, &parts);
        }
        (!self.examiner.is_late()).then_some(parts)
    }

    /// The file, the name and the key under which its parts are kept. Fresh inputs may lead anywhere
    /// in the members' roots, so they hold only while those stay as they are.
    fn address<'p>(&self, proposal: &Proposal<'p, '_>) -> (&'p Path, String, Digest) {
        let identity = |one: &Candidate<'p, '_>| {
            let (path, _) = one.specimen.root.identity(one.specimen.entry.file);
            let snippet = &one.specimen.entry.snippet;
            let own = digest((snippet.key, snippet.segment.is_some(), one.reading.bucket));
            (path, own, self.homes[self.home_of(one)].contents)
        };
        let members = Vec::from_iter(proposal.iter().map(identity));
        let (path, own, _) = members[0];
        (path, format!("group of {own:x}"), digest(members))
    }
}
