//! Tells a patch that passes the tests by putting code out of use.

use rustc_hash::FxHashSet;

use super::Subject;
use crate::languages::editing::Source;
use crate::languages::tree::Kind;
use crate::runtime::suite::{Run, USUAL_STEPS};

/// How many functions have parameters, and read none of them.
pub fn constant_functions(source: &Source) -> usize {
    let (mut taking, mut reading) = (FxHashSet::default(), FxHashSet::default());
    for variable in &source.variables {
        if source.around(variable.node, &[Kind::Parameters]) != 0 {
            let owner = source.around(variable.node, &[Kind::Function]);
            taking.insert(owner);
            reading.extend((!variable.reads.is_empty()).then_some(owner));
        }
    }
    taking.len() - reading.len()
}

/// A patch that guts a function leaves more code without a purpose than there was before.
pub fn abandoned(subject: &Subject, before: &Source, after: &Source) -> Result<usize, String> {
    let trial = subject
        .suite
        .trace(&after.text, &subject.suite.attempts(USUAL_STEPS / 8))?;
    let unread = |source: &Source| {
        source
            .variables
            .iter()
            .filter(|one| one.reads.is_empty())
            .count()
    };
    let idle = unread(after) + unreached(after, trial.runs());
    Ok(idle.saturating_sub(unread(before))
        + 3 * calls(before).len().saturating_sub(calls(after).len())
        + statements(before)
            .count()
            .saturating_sub(statements(after).count()))
}

/// Which function calls which of the file's own.
fn calls(source: &Source) -> FxHashSet<(usize, &str)> {
    let is_own = |name: &&str| source.tree.functions.iter().any(|one| one.name == *name);
    let call = |node| {
        Some((
            source.around(node, &[Kind::Function]),
            source.name_used(node).filter(is_own)?,
        ))
    };
    source.nodes_of(0, Kind::Call).filter_map(call).collect()
}

fn statements(source: &Source) -> impl Iterator<Item = usize> {
    source
        .tree
        .subtree(0)
        .filter(|&node| source.is_statement(node))
}

/// Of the simple statements in functions.
fn unreached(source: &Source, runs: &[Run]) -> usize {
    let is_reached = |line| {
        runs.iter().any(|run| {
            run.lines
                .as_ref()
                .is_none_or(|lines| lines.binary_search(&line).is_ok())
        })
    };
    let is_simple = |&node: &usize| {
        matches!(source.kind(node), Kind::Statement | Kind::Return)
            && source.around(node, &[Kind::Function]) != 0
    };
    statements(source)
        .filter(is_simple)
        .filter(|&node| !is_reached(source.tree.lines(node).0))
        .count()
}
