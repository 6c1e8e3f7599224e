//! What is left of a generic tree without the parts that only tell the languages apart.

use crate::languages::tree::Kind;
use crate::similarity::words::{Sort, Worded, hash};

pub struct Outline {
    kind: Kind,
    /// Stands for a literal or a library's function. Else it is 0, so renaming changes nothing.
    detail: u64,
    /// Whether it names something of a library.
    is_common: bool,
    pub children: Vec<Outline>,
}

impl Outline {
    pub fn of(file: &Worded, node: usize) -> Self {
        let mut outline = Self::new(Kind::Function, 0, children(file, node));
        outline.children = match outline.children.as_mut_slice() {
            [only] if only.kind == Kind::Function => std::mem::take(&mut only.children),
            _ => outline.children,
        };
        outline
    }

    /// A library's name that labels no call is most likely a variable, such as `sum`.
    pub fn label(&self) -> (Kind, u64) {
        match self.is_common {
            true => (Kind::Name, 0),
            false => (self.kind, self.detail),
        }
    }

    fn new(kind: Kind, detail: u64, children: Vec<Self>) -> Self {
        Self {
            kind,
            detail,
            is_common: false,
            children,
        }
    }
}

fn children(file: &Worded, node: usize) -> Vec<Outline> {
    let mut outlines = Vec::new();
    for child in file.tree.children(node) {
        add(file, child, &mut outlines);
    }
    outlines
}

fn add(file: &Worded, node: usize, outlines: &mut Vec<Outline>) {
    match file.tree.nodes[node].kind {
        Kind::Import | Kind::Annotation | Kind::Type => {}
        Kind::Statement | Kind::Block | Kind::Class | Kind::Error => {
            outlines.extend(children(file, node));
        }
        Kind::Name | Kind::Number | Kind::Text | Kind::Constant => {
            outlines.extend(leaf(file, node));
        }
        kind @ (Kind::Call | Kind::Member) => outlines.extend(call(kind, children(file, node))),
        Kind::Loop => outlines.push(Outline::new(Kind::Loop, 0, looping(children(file, node)))),
        kind => match children(file, node) {
            declared if kind == Kind::Assignment && declared.len() < 2 => {}
            children => outlines.push(Outline::new(kind, 0, children)),
        },
    }
}

fn leaf(file: &Worded, node: usize) -> Option<Outline> {
    let node = &file.tree.nodes[node];
    let mut words = node.tokens().map(|token| file.word(token));
    let word = words.find(|word| word.sort != Sort::Noise)?;
    let operation = match word.sort {
        Sort::Common(common) => Kind::of_operator(common),
        _ => None,
    };
    let detail = if word.sort == Sort::Name {
        0
    } else {
        word.hash
    };
    Some(Outline {
        is_common: matches!(word.sort, Sort::Common(_)) && node.kind == Kind::Name,
        ..Outline::new(operation.unwrap_or(node.kind), detail, Vec::new())
    })
}

/// `len(text)`, `text.length()` and `text.length` become one call, labelled by its function.
fn call(kind: Kind, mut parts: Vec<Outline>) -> Option<Outline> {
    if kind == Kind::Call
        && parts
            .first()
            .is_some_and(|first| first.kind == Kind::Member)
    {
        let member = parts.remove(0);
        parts.splice(..0, member.children);
    }
    let function = parts.iter().take(2).position(|part| part.is_common);
    match function
        .filter(|_| kind == Kind::Call)
        .map(|at| parts.remove(at))
    {
        Some(name) if name.kind == Kind::Name => Some(Outline::new(kind, name.detail, parts)),
        Some(operator) => Some(Outline::new(operator.kind, 0, parts)),
        None if parts.len() < 2 && (kind == Kind::Member || parts.is_empty()) => parts.pop(),
        None if parts
            .last()
            .is_some_and(|last| last.detail == hash("len") && last.is_common) =>
        {
            parts.pop();
            Some(Outline::new(Kind::Call, hash("len"), parts))
        }
        None => Some(Outline::new(kind, 0, parts)),
    }
}

/// A loop that counts becomes one over a range.
fn looping(mut parts: Vec<Outline>) -> Vec<Outline> {
    let kinds = parts.iter().map(|part| part.kind).take(3);
    if kinds.eq([Kind::Assignment, Kind::Order, Kind::Update]) {
        let mut head = parts.drain(..3).map(|part| part.children);
        let (mut bounds, test) = (head.next().unwrap_or_default(), head.next());
        drop(head);
        let counter = bounds.remove(0);
        bounds.extend(test.into_iter().flatten().skip(1));
        parts.splice(
            ..0,
            [counter, Outline::new(Kind::Call, hash("range"), bounds)],
        );
    }
    if let Some(range) = parts.get_mut(1).filter(|part| part.detail == hash("range"))
        && (range.children.first()).is_some_and(|start| start.detail == hash("0"))
    {
        range.children.remove(0);
    }
    parts
}
