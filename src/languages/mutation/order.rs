//! Edits that keep the meaning: another order of statements, or another kind of control.

use rand::seq::IndexedRandom;

use super::{Change, Line, Random, Specimen};
use crate::languages::grafting::Splice;
use crate::languages::tree::Kind;

/// The most neighbours that a line moves past.
const FARTHEST: usize = 3;

/// What running a statement can do. The later include the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// It reads and writes local variables, and cannot fail.
    Locals,
    /// It also reads and writes the fields that it names.
    Fields,
    Anything,
}

/// Moves a line past its neighbours: among declarations, or where not all of them are.
pub fn reorder(
    specimen: &Specimen,
    among_declarations: bool,
    random: &mut Random,
) -> Option<Change> {
    let (source, rules) = (&specimen.source, specimen.rules());
    let mut lines = rules.lines(specimen);
    lines.sort_by_key(|line| (source.parent(line.node), line.node));
    let is_wanted = |run: &&[Line]| {
        let is_declaration = |line: &Line| rules.is_declaration(specimen, line.node);
        run.iter().all(is_declaration) == among_declarations
    };
    let siblings = lines.chunk_by(|one, next| {
        one.tokens.end == next.tokens.start && source.parent(one.node) == source.parent(next.node)
    });
    let runs = siblings.flat_map(|all| (2..=FARTHEST + 1).flat_map(|length| all.windows(length)));
    let moves = runs
        .filter(is_wanted)
        .flat_map(|run| [run.split_at(1), run.split_at(run.len() - 1)]);
    let commute = |(early, late): &(&[Line], &[Line])| {
        (early.iter()).all(|one| {
            late.iter()
                .all(|other| rules.commute(specimen, one.node, other.node))
        })
    };
    let &(early, late) = Vec::from_iter(moves.filter(commute)).choose(random)?;
    Some(exchange(specimen, early, late))
}

fn exchange(specimen: &Specimen, early: &[Line], late: &[Line]) -> Change {
    let [early, late] = [early, late]
        .map(|run| run[0].whole(specimen).start..run[run.len() - 1].whole(specimen).end);
    let text = &specimen.source.text;
    vec![
        Splice::new(early.clone(), &text[late.clone()]),
        Splice::new(late, &text[early]),
    ]
}

pub fn replace_control(specimen: &Specimen, random: &mut Random) -> Option<Change> {
    let ways = specimen
        .nodes()
        .map(|node| specimen.rules().recast(specimen, node));
    let ways = Vec::from_iter(ways.filter(|ways| !ways.is_empty()));
    ways.choose(random)?.choose(random).cloned()
}

/// Whether nothing can tell in which order two statements with these effects ran.
pub fn are_independent(specimen: &Specimen, one: (usize, Effect), other: (usize, Effect)) -> bool {
    let ((tame, least), (bold, most)) = if one.1 <= other.1 {
        (one, other)
    } else {
        (other, one)
    };
    let source = &specimen.source;
    if most < Effect::Anything {
        let disturbs = |writer, reader| {
            let mut written = source
                .nodes_of(writer, Kind::Name)
                .filter(|&name| is_written(specimen, name));
            written.any(|name| specimen.mentions(source.tokens(reader), source.spelling(name)))
        };
        return !disturbs(tame, bold) && !disturbs(bold, tame);
    }
    // A handler, or the next turn of a loop, would see whether the tame one had run.
    let may_be_seen = source.around(bold, &[Kind::Try]) != 0
        || source.nodes_of(bold, Kind::Jump).next().is_some();
    least == Effect::Locals
        && !may_be_seen
        && !matches!(source.kind(bold), Kind::Return | Kind::Throw)
        && source
            .nodes_of(tame, Kind::Name)
            .map(|name| source.spelling(name))
            .all(|name| !specimen.mentions(source.tokens(bold), name) && !specimen.captures(name))
}

fn is_written(specimen: &Specimen, name: usize) -> bool {
    let source = &specimen.source;
    source.binds(name)
        || source.is_target(name)
        || source.is_target(source.parent(name)) && source.is_member(name)
}
