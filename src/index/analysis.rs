//! Phase 2: what linking tells of each file's snippets. Knows nothing of how that is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::contain;
use super::kinds::probe;
use super::split::{gap_of, split};
use super::{Depth, NO_SOURCE, Paths, Prospect};
use crate::languages::segments::{Placed, select};
use crate::languages::{FileId, Form, Program, Snippet};
use crate::symbolic::Machine;
use crate::value::Kinds;

/// How much is found out. Each holds all that those before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    /// The snippets that are not public are only counted.
    Public,
    Entries,
    Paths,
}

impl Detail {
    pub fn needed_for(depth: Depth) -> Option<Self> {
        match depth {
            Depth::Units => None,
            Depth::Counts | Depth::Public => Some(Self::Public),
            Depth::Entries => Some(Self::Entries),
            Depth::Paths => Some(Self::Paths),
        }
    }
}

#[derive(Default)]
pub struct Analysis {
    pub counts: Counts,
    pub snippets: Vec<Described>,
    /// With the keys of their snippet and form.
    pub paths: Vec<(u32, u32, Paths)>,
}

/// What an [`Entry`](super::Entry) is made from.
#[derive(Serialize, Deserialize)]
pub struct Described {
    pub snippet: Snippet,
    pub complete: Vec<bool>,
    pub likely: Vec<Vec<Kinds>>,
    pub prospects: Vec<Prospect>,
}

/// Of all the snippets in some files, public or not.
#[derive(Default, Serialize, Deserialize)]
pub struct Counts {
    pub functions: usize,
    /// Those to which no plain values can be passed.
    pub without_forms: usize,
    /// Those whose own body has something that could not be lowered, by the reason.
    pub unencoded: BTreeMap<String, usize>,
    /// Those that have forms, but none with complete paths, by the reason for the plainest.
    pub incomplete: BTreeMap<String, usize>,
    /// Why the file has no snippets after all.
    pub(super) failure: Option<String>,
}

impl Counts {
    pub fn add(&mut self, other: &Self) {
        self.functions += other.functions;
        self.without_forms += other.without_forms;
        for (reason, count) in &other.unencoded {
            raise(&mut self.unencoded, reason, *count);
        }
        for (reason, count) in &other.incomplete {
            raise(&mut self.incomplete, reason, *count);
        }
    }

    fn note(&mut self, snippet: &Snippet, gaps: &[Option<String>]) {
        self.functions += 1;
        self.without_forms += usize::from(snippet.forms.is_empty());
        if let Some(reason) = &snippet.unencoded {
            raise(&mut self.unencoded, reason, 1);
        }
        if let Some(Some(reason)) = gaps.first().filter(|_| !gaps.contains(&None)) {
            raise(&mut self.incomplete, reason, 1);
        }
    }
}

fn raise(counts: &mut BTreeMap<String, usize>, reason: &str, more: usize) {
    match counts.get_mut(reason) {
        Some(count) => *count += more,
        None => drop(counts.insert(reason.to_owned(), more)),
    }
}

/// Analyses one file after another, which share what is linked, lowered and initialised.
pub struct Analyst<'a> {
    program: &'a dyn Program,
    machine: Machine<'a>,
    detail: Detail,
    /// Whether the files only declare their functions.
    is_described: bool,
}

impl<'a> Analyst<'a> {
    pub fn new(program: &'a dyn Program, detail: Detail, is_described: bool) -> Self {
        Self {
            program,
            machine: Machine::new(program),
            detail,
            is_described,
        }
    }

    /// Given `segments`, it leaves all other snippets out.
    pub fn analyse(&mut self, file: FileId, segments: Option<&[Placed]>) -> Analysis {
        let mut analysis = Analysis::default();
        let finished = contain(|| {
            let mut snippets = self.program.snippets(file);
            if let Some(segments) = segments {
                snippets = select(snippets, segments);
            }
            for snippet in snippets {
                self.add(file, snippet, &mut analysis);
            }
        });
        if let Err(reason) = finished {
            self.machine = Machine::new(self.program);
            analysis = Analysis::default();
            analysis.counts.failure = Some(reason);
        }
        analysis
    }

    /// One snippet alone.
    pub fn describe(&mut self, file: FileId, snippet: Snippet) -> Option<Described> {
        let mut analysis = Analysis::default();
        if contain(|| self.add(file, snippet, &mut analysis)).is_err() {
            self.machine = Machine::new(self.program);
        }
        analysis.snippets.pop()
    }

    fn add(&mut self, file: FileId, snippet: Snippet, analysis: &mut Analysis) {
        let is_kept = snippet.public || self.detail > Detail::Public;
        let (mut gaps, mut likely, mut prospects) = (Vec::new(), Vec::new(), Vec::new());
        for form in &snippet.forms {
            let findings = self.examine(file, &snippet, form, is_kept);
            if self.detail == Detail::Paths {
                analysis.paths.push((snippet.key, form.key, findings.paths));
            }
            gaps.push(findings.gap);
            likely.push(findings.likely);
            prospects.push(findings.prospect);
        }
        analysis.counts.note(&snippet, &gaps);
        analysis.snippets.extend(is_kept.then(|| Described {
            snippet,
            complete: gaps.iter().map(Option::is_none).collect(),
            likely,
            prospects,
        }));
    }

    fn examine(&mut self, file: FileId, snippet: &Snippet, form: &Form, is_kept: bool) -> Findings {
        if self.is_described {
            return Findings::none(NO_SOURCE);
        }
        let callable = match self.program.callable(file, snippet.key, form.key) {
            Ok(callable) => callable,
            Err(reason) => return Findings::none(&reason),
        };
        let mut findings = Findings::none("");
        findings.gap = gap_of(&mut self.machine, &*callable, form);
        if is_kept {
            (findings.likely, findings.prospect) = probe(&mut self.machine, &*callable, form);
        }
        if self.detail == Detail::Paths {
            findings.paths = split(&mut self.machine, &*callable, form, &findings.likely);
        }
        findings
    }
}

/// Of one form.
struct Findings {
    gap: Option<String>,
    likely: Vec<Kinds>,
    prospect: Prospect,
    paths: Paths,
}

impl Findings {
    fn none(reason: &str) -> Self {
        Self {
            gap: Some(reason.to_owned()),
            likely: Vec::new(),
            prospect: Prospect::UNKNOWN,
            paths: Paths::none(reason),
        }
    }
}
