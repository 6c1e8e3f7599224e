//! Asks for the groups that behave alike, and finds their members among the documents.

use std::path::Path;
use std::ptr;
use std::sync::Arc;

use anyhow::Result;
use rustc_hash::FxHashMap;

use super::document::Document;
use super::fragment::Fragment;
use super::selection::{Draft, Selection};
use super::{Evidence, Options, Role, Stats, Type, behavioural};
use crate::index::{Depth, Index, Listed, Scope, Snapshot, Watcher};
use crate::languages::Snippet;
use crate::similarity::behaviour::programs::Fingerprinter;
use crate::similarity::behaviour::{Examiner, Extent, Specimen};

/// Functions so short are not worth a call, whatever they are grouped with.
const LEAST_TOKENS: u32 = 6;
/// Nobody would put a call in the place of a shorter line, such as `total += items[i]`.
const LEAST_TOKENS_IN_A_LINE: u32 = 20;

/// What the `copies` say already is not looked into.
pub fn drafts<'a>(
    documents: &'a [Arc<Document>],
    copies: &Selection,
    index: Index,
    scope: &Scope,
    options: &Options,
    watcher: &dyn Watcher,
    stats: &mut Stats,
) -> Result<Vec<Draft<'a>>> {
    let measures = index.measures()?;
    let snapshot = index.snapshot(scope, Depth::Entries, watcher)?;
    let (specimens, fragments): (Vec<_>, Vec<_>) = specimens(&snapshot, documents).unzip();
    let examiner = Examiner {
        measures: &measures,
        runtimes: scope.runtimes.as_deref(),
        extent: Extent::Whole,
        watcher,
    };
    let key = |specimen: &Specimen| ptr::from_ref(specimen.entry);
    let fragments: FxHashMap<_, _> = specimens.iter().map(key).zip(fragments).collect();
    let is_news = |members: &[Specimen]| {
        let mut members = Vec::from_iter(members.iter().map(|one| fragments[&key(one)].clone()));
        members.sort_by_key(Fragment::place);
        is_rewritten(&members, options) && !copies.covers(&members)
    };
    let found = behavioural::groups(&specimens, &examiner, &is_news);
    snapshot.check()?;
    stats.compared_by_behaviour = Some(found.compared);
    stats.cut_short |= snapshot.cut_short || found.cut_short;
    let draft = |group: &behavioural::Group| {
        let members = group.members.iter().zip(&group.parameters);
        let members = members.map(|(one, parameters)| {
            let segment = one.entry.snippet.segment.as_ref();
            fragments[&key(one)].clone().in_role(Role::Called {
                parameters: parameters.clone(),
                result: segment.and_then(|segment| segment.output.clone()),
            })
        });
        let evidence = match group.is_proved {
            true => Evidence::Proof(group.agreed),
            false => Evidence::Behaviour(group.agreed),
        };
        draft(members.collect(), evidence, options)
    };
    stats.complaints = found.complaints;
    let programs = of_programs(documents, &examiner, options, stats);
    Ok(found
        .groups
        .iter()
        .filter_map(draft)
        .chain(programs)
        .collect())
}

fn of_programs<'a>(
    documents: &'a [Arc<Document>],
    examiner: &Examiner,
    options: &Options,
    stats: &mut Stats,
) -> Vec<Draft<'a>> {
    let Some(runtimes) = examiner.runtimes else {
        return Vec::new();
    };
    let files = Vec::from_iter(documents.iter().map(|one| one.file.clone()));
    let fingerprinter = Fingerprinter::new(&files, examiner.measures, runtimes, examiner.watcher);
    let found = behavioural::program_groups(&Vec::from_iter(&files), &fingerprinter);
    *stats.compared_by_behaviour.get_or_insert(0) += found.compared;
    stats.cut_short |= examiner.is_late();
    stats
        .complaints
        .retain(|one| !found.complaints.contains(one));
    stats.complaints.extend(found.complaints);
    let draft = |(members, agreed): (Vec<&Listed>, usize)| {
        let members = members.iter().filter_map(|file| program(file, documents));
        draft(members.collect(), Evidence::Behaviour(agreed), options)
    };
    found.groups.into_iter().filter_map(draft).collect()
}

/// All the statements of a file, unless they are silenced.
fn program<'a>(file: &Listed, documents: &'a [Arc<Document>]) -> Option<Fragment<'a>> {
    let file = number_of(&file.path, documents)?;
    let statements = &documents[file].statements;
    let outermost =
        Vec::from_iter((0..statements.len()).filter(|&one| statements[one].parent.is_none()));
    let is_heard = outermost.iter().any(|&one| !statements[one].is_silenced);
    is_heard.then(|| Fragment::new(documents, file, &outermost).in_role(Role::Program))
}

fn draft<'a>(
    members: Vec<Fragment<'a>>,
    evidence: Evidence,
    options: &Options,
) -> Option<Draft<'a>> {
    let members = Fragment::apart(members);
    is_rewritten(&members, options).then_some(Draft {
        kind: Type::Rewritten,
        evidence,
        members,
    })
}

/// Code of one shape is a copy, and no rewrite.
fn is_rewritten(members: &[Fragment], options: &Options) -> bool {
    let is_long = |one: &Fragment| one.whole.size >= options.least_tokens_by_behaviour();
    members.iter().any(is_long) && members.iter().any(|one| one.shape() != members[0].shape())
}

/// Those that are not excluded, silenced or boilerplate.
fn specimens<'s, 'a>(
    snapshot: &'s Snapshot,
    documents: &'a [Arc<Document>],
) -> impl Iterator<Item = (Specimen<'s>, Fragment<'a>)> {
    let entries = snapshot.roots.iter().flat_map(|root| {
        root.entries
            .iter()
            .map(move |entry| Specimen { root, entry })
    });
    entries.filter_map(|specimen| {
        let file = number_of(specimen.root.identity(specimen.entry.file).0, documents)?;
        let statements = statements_of(&specimen.entry.snippet, &documents[file])?;
        let is_silenced = statements
            .iter()
            .any(|&one| documents[file].statements[one].is_silenced);
        let fragment = Fragment::new(documents, file, &statements);
        let (first, last) = fragment.lines();
        let is_a_line = first == last && specimen.entry.snippet.segment.is_some();
        let least = if is_a_line {
            LEAST_TOKENS_IN_A_LINE
        } else {
            LEAST_TOKENS
        };
        (!is_silenced && fragment.whole.size >= least).then_some((specimen, fragment))
    })
}

fn number_of(path: &Path, documents: &[Arc<Document>]) -> Option<usize> {
    documents
        .binary_search_by(|one| one.file.path.as_path().cmp(path))
        .ok()
}

/// A function, or else the run of statements on the snippet's lines.
fn statements_of(snippet: &Snippet, document: &Document) -> Option<Vec<usize>> {
    let Document {
        statements, tree, ..
    } = document;
    let lines = |number: usize| tree.lines(statements[number].node);
    let [first, end] = [snippet.start_line, snippet.end_line + 1]
        .map(|line| statements.partition_point(|one| tree.lines(one.node).0 < line));
    if snippet.segment.is_none() {
        // An annotation or a signature may begin a function before the snippet's first line.
        let named = |&number: &usize| {
            document
                .function_at(number)
                .is_some_and(|one| one.name == snippet.name)
        };
        let mut around =
            (first.saturating_sub(1)..end).filter(|&number| lines(number).1 >= snippet.start_line);
        if let Some(function) = around.find(named) {
            return Some(vec![function]);
        }
    }
    let inside = |number: &usize| lines(*number).1 <= snippet.end_line;
    let (sequence, position) = statements[(first..end).find(inside)?].place?;
    Some(
        document.sequences[sequence][position..]
            .iter()
            .copied()
            .take_while(inside)
            .collect(),
    )
}
