//! Locates a fault from the lines that passing and failing tests reach.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::languages::editing::{Source, Surprise};
use crate::languages::tree::Kind;
use crate::runtime::suite::Run;

/// For a place that is blamed least, against one that is blamed most.
const LEAST_BLAMED: f64 = 5.0;
/// An edit where some failing test never comes cannot be the whole repair.
const NOT_ALWAYS_REACHED: Surprise = 1;

pub struct Suspicion<'a> {
    /// For each line that a failing test reaches. `None` if the tests' lines are not known.
    doubts: Option<FxHashMap<u32, Surprise>>,
    /// The names of the functions that failing tests call.
    called: FxHashSet<&'a str>,
    /// The qualified names of the functions that may be changed. `None` allows the whole file.
    chosen: Option<&'a [String]>,
}

impl<'a> Suspicion<'a> {
    pub fn new(runs: &'a [Run], chosen: Option<&'a [String]>) -> Self {
        let failed = || runs.iter().filter(|run| run.verdict.is_against());
        let has_lines =
            failed().any(|run| run.lines.as_ref().is_some_and(|lines| !lines.is_empty()));
        let calls = failed().flat_map(|run| &run.calls);
        Self {
            doubts: has_lines.then(|| doubts(runs)),
            called: calls.map(|call| call.callee.name.as_str()).collect(),
            chosen,
        }
    }

    /// The nodes to edit, each with its doubt, the most suspect first.
    pub fn places(&self, source: &Source) -> Vec<(usize, Surprise)> {
        let (allowed, reached) = (self.allowed(source), self.reached(source));
        let mentions = self.mentions(source);
        let doubt = |node: usize| match (&self.doubts, source.around(node, &[Kind::Function])) {
            (_, 0) => doubt_outside(source, node, &mentions),
            (Some(doubts), _) => doubt_at(source, node, doubts),
            (None, _) => reached
                .iter()
                .any(|nodes| nodes.contains(&node))
                .then_some(0),
        };
        let nodes = allowed.into_iter().flatten();
        let mut places = Vec::from_iter(nodes.filter_map(|node| Some((node, doubt(node)?))));
        places.sort_by_key(|&(node, doubt)| (doubt, node));
        places.dedup();
        places
    }

    fn allowed(&self, source: &Source) -> Vec<Range<usize>> {
        let Some(chosen) = self.chosen else {
            return Vec::from([source.tree.subtree(0)]);
        };
        let functions = source
            .tree
            .functions
            .iter()
            .filter(|one| chosen.contains(&one.qualified_name));
        functions.map(|one| source.tree.subtree(one.node)).collect()
    }

    /// The functions that failing tests call, and those that these mention. With no calls, all.
    fn reached(&self, source: &Source) -> Vec<Range<usize>> {
        let (mut names, mut reached) = (self.called.clone(), Vec::new());
        let mut rest = Vec::from_iter(&source.tree.functions);
        while let Some(next) = rest
            .iter()
            .position(|one| self.called.is_empty() || names.contains(one.name.as_str()))
        {
            let node = rest.swap_remove(next).node;
            names.extend(source.tokens(node).map(|token| source.word(token)));
            reached.push(source.tree.subtree(node));
        }
        reached
    }

    /// For each name, the doubt of the most suspect code in a function that has it.
    fn mentions<'s>(&self, source: &'s Source) -> FxHashMap<&'s str, Surprise> {
        let mut mentions = FxHashMap::default();
        let names = source.nodes_of(0, Kind::Name);
        for name in names.filter(|&one| source.around(one, &[Kind::Function]) != 0) {
            if let Some(doubt) = self
                .doubts
                .as_ref()
                .map_or(Some(0), |doubts| doubt_at(source, name, doubts))
            {
                let least = mentions.entry(source.spelling(name)).or_insert(doubt);
                *least = doubt.min(*least);
            }
        }
        mentions
    }
}

/// The value of a constant or a field is as suspect as the code that mentions it.
fn doubt_outside(
    source: &Source,
    node: usize,
    mentions: &FxHashMap<&str, Surprise>,
) -> Option<Surprise> {
    let assignment = source.around(node, &[Kind::Assignment]);
    let name = (assignment != 0).then(|| source.spelling(assignment + 1))?;
    mentions.get(name).copied()
}

/// That of the statement that a node is a part of. A parameter's default has that of the first.
fn doubt_at(source: &Source, node: usize, doubts: &FxHashMap<u32, Surprise>) -> Option<Surprise> {
    let mut around = std::iter::once(node).chain(source.ancestors(node));
    let owner =
        around.find(|&one| source.is_statement(one) || source.kind(one) == Kind::Function)?;
    let (first, last) = source.tree.lines(owner);
    let own = source.tree.lines(node).0;
    // Nothing is run on the line of `while (true)` or `do`, but the body is.
    let is_head = matches!(source.kind(owner), Kind::Function | Kind::Loop | Kind::Try);
    let mut lines = (first..=if is_head { last } else { own }).filter_map(|line| doubts.get(&line));
    lines.next().copied()
}

/// By Ochiai's measure: the share of failures that reach a line, and of those reaching it that fail.
fn doubts(runs: &[Run]) -> FxHashMap<u32, Surprise> {
    let mut counts = FxHashMap::<u32, [u32; 2]>::default();
    for run in runs {
        for &line in run.lines.iter().flatten() {
            counts.entry(line).or_default()[usize::from(run.verdict.is_against())] += 1;
        }
    }
    counts.retain(|_, [_, failed]| *failed > 0);
    let blame =
        |&[passed, failed]: &[u32; 2]| f64::from(failed) / f64::from(passed + failed).sqrt();
    let most_blame = counts.values().map(blame).fold(0.0, f64::max);
    let most_failed = counts.values().map(|count| count[1]).max();
    let doubt = |count: &[u32; 2]| {
        let missed = Surprise::from(Some(count[1]) != most_failed) * NOT_ALWAYS_REACHED;
        (LEAST_BLAMED * (1.0 - blame(count) / most_blame)).round() as Surprise + missed
    };
    counts
        .iter()
        .map(|(&line, count)| (line, doubt(count)))
        .collect()
}
