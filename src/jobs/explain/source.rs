//! The source of a function, as a part of its file's generic tree.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};

use super::only_snippet;
use crate::jobs::function::{FunctionName, Home};
use crate::languages::procedure::Procedure;
use crate::languages::tree::{Function, Kind, Tree};
use crate::languages::{Language, Snippet};

pub struct Source {
    pub snippet: Snippet,
    pub language: &'static dyn Language,
    pub path: PathBuf,
    /// That of the whole file.
    pub text: String,
    pub tree: Tree,
    pub node: usize,
}

impl Source {
    pub fn find(name: &FunctionName, home: &Home) -> Result<Self> {
        ensure!(
            !home.root.is_described(),
            "{} has no source; name a function in a source file",
            name.file
        );
        let (language, path) = (home.root.language, PathBuf::from(&name.file));
        let text = home.root.text(home.file)?;
        let tree = (language.tree(&path, &text))
            .map_err(|reason| anyhow!("cannot read {}: {reason}", name.file))?;
        let (snippet, node) = locate(name, home, &tree)?;
        Ok(Self {
            snippet,
            language,
            path,
            text,
            tree,
            node,
        })
    }

    pub fn procedure(&self) -> Result<Procedure> {
        let read = (self.language).procedure(&self.path, &self.text, &self.tree, self.node);
        read.map_err(|reason| {
            anyhow!(
                "cannot show {}: {reason}; check that it compiles",
                self.snippet.name
            )
        })
    }
}

fn locate(name: &FunctionName, home: &Home, tree: &Tree) -> Result<(Snippet, usize)> {
    let program = home.root.link();
    if name.candidates(home, &*program).is_err()
        && let Some(found) = uncallable(name, tree)?
    {
        return Ok(found);
    }
    let snippet = only_snippet(name, home, &*program)?;
    match node_of(tree, &snippet, &program.snippets(home.file)) {
        Some(node) => Ok((snippet, node)),
        None => bail!(
            "{} is only implied, or its source cannot be parsed; try --as table",
            snippet.name
        ),
    }
}

/// A constructor or a local function is no snippet, but it has steps.
fn uncallable(name: &FunctionName, tree: &Tree) -> Result<Option<(Snippet, usize)>> {
    let is_meant = |one: &&Function| name.may_be(&one.qualified_name, tree.lines(one.node));
    let mut meant = Vec::from_iter(
        tree.functions
            .iter()
            .filter(is_meant)
            .map(|one| (described(one, tree), one.node)),
    );
    if meant.len() > 1 {
        return Err(name.ambiguous(meant.iter().map(|(snippet, _)| snippet)));
    }
    Ok(meant.pop())
}

fn described(function: &Function, tree: &Tree) -> Snippet {
    let (start_line, end_line) = tree.lines(function.node);
    Snippet {
        key: 0,
        name: function.name.clone(),
        qualified_name: function.qualified_name.clone(),
        parameter_types: Vec::new(),
        start_line,
        end_line,
        summary: String::new(),
        public: false,
        deprecated: false,
        forms: Vec::new(),
        unencoded: None,
        segment: None,
    }
}

fn node_of(tree: &Tree, snippet: &Snippet, all: &[Snippet]) -> Option<usize> {
    let is_there = |node: usize| {
        let (first, last) = tree.lines(node);
        first <= snippet.end_line && snippet.start_line <= last
    };
    let is_named = |function: &&Function| function.name == snippet.name && !function.is_local;
    let named = tree.functions.iter().filter(is_named).map(|one| one.node);
    let mut nodes = Vec::from_iter(named.filter(|&node| is_there(node)));
    // Overloads may share a line.
    let mut twins = all.iter().filter(|other| {
        other.name == snippet.name
            && other.start_line <= snippet.end_line
            && snippet.start_line <= other.end_line
    });
    match (twins.clone().count(), nodes.len()) {
        (_, 0) => unnamed(
            tree,
            &Vec::from_iter(tree.children(0).filter(|&node| is_there(node))),
        ),
        (1, _) => nodes.pop(),
        (count, found) if count == found => {
            nodes.get(twins.position(|one| one == snippet)?).copied()
        }
        _ => None,
    }
}

/// The statement that gives the snippet its name, or the file if that is all bare statements.
fn unnamed(tree: &Tree, around: &[usize]) -> Option<usize> {
    let is_closed = |&node: &usize| {
        matches!(
            tree.nodes[node].kind,
            Kind::Class | Kind::Type | Kind::Error
        )
    };
    match around {
        _ if around.iter().any(is_closed) => None,
        [] => None,
        [only] => Some(*only),
        _ => Some(0),
    }
}
