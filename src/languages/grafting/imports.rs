//! Adds to a host the imports that it lacks.

use indexmap::IndexMap;

use super::{Import, Outline, Splice};

impl Import {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (&self.head, &self.item, &self.tail) == (&other.head, &other.item, &other.tail)
    }
}

impl Outline {
    pub(super) fn own_imports(&self) -> impl Iterator<Item = &Import> {
        self.imports().iter().filter(|one| one.end <= self.length)
    }
}

pub fn added(host: &Outline, wanted: &[Import]) -> Vec<Splice> {
    let is_new = |import: &&Import| !host.own_imports().any(|own| own.is_like(import));
    let (leading, others): (Vec<_>, Vec<_>) =
        wanted.iter().filter(is_new).partition(|one| one.is_leading);
    let last = |is_leading| {
        let such = host
            .own_imports()
            .filter(|one| one.is_leading == is_leading);
        such.map(|one| one.end).max()
    };
    let (preamble, mut splices) = (host.parts.preamble.min(host.length), Vec::new());
    if !leading.is_empty() {
        let top = if host.syntax.style().has_equations {
            0
        } else {
            preamble
        };
        splices.push(placed(host, last(true), top, &statements(&leading)));
    }
    if !others.is_empty() {
        let last = last(false)
            .or(last(true).filter(|&end| end >= preamble && !host.syntax.style().has_equations));
        splices.push(placed(host, last, preamble, &statements(&others)));
    }
    splices
}

/// After the last of their kind, or else as a paragraph after the preamble.
fn placed(host: &Outline, last: Option<usize>, preamble: usize, lines: &str) -> Splice {
    let first_definition = host.definitions().iter().find(|one| one.is_callable());
    let is_early = |end: &usize| first_definition.is_none_or(|one| *end <= one.span.start);
    if let Some(end) = last.filter(is_early) {
        return Splice::new(end..end, format!("\n{lines}"));
    }
    let rest = &host.text()[preamble..];
    let breaks = rest.len() - rest.trim_start_matches('\n').len();
    let missing = "\n".repeat((host.syntax.style().gap + 1).saturating_sub(breaks));
    let before = if preamble == 0 { "" } else { "\n\n" };
    Splice::new(preamble..preamble, format!("{before}{lines}{missing}"))
}

fn statements(imports: &[&Import]) -> String {
    let mut groups = IndexMap::<_, Vec<&str>>::new();
    for import in imports {
        let alone = import.is_alone.then_some(&import.item);
        let items = groups
            .entry((&import.head, &import.tail, alone))
            .or_default();
        if !items.contains(&&*import.item) {
            items.push(&import.item);
        }
    }
    let written =
        |((head, tail, _), items): (_, Vec<_>)| format!("{head}{}{tail}", items.join(", "));
    let mut lines = Vec::from_iter(groups.into_iter().map(written));
    lines.sort_by_key(|line| (!line.starts_with("import"), line.clone()));
    lines.join("\n")
}
