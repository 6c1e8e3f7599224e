//! The code that a user wants more of: a file, one function of it, or a pasted snippet.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::pasted::Pasted;
use super::profile::{Grain, Piece, Profile};
use crate::index::{BUILT_IN, Error as IndexError, Index, Listed, Scope};
use crate::jobs::function::FunctionName;
use crate::languages::tree::{Function, Tree};
use crate::similarity::embedding::Embedding;
use crate::similarity::tokens::Spellings;
use crate::similarity::words::Worded;

pub enum Wanted {
    File(String),
    Function(FunctionName),
    Pasted(Pasted),
}

impl Wanted {
    /// A file's name may look like a function's.
    pub fn named(name: &str) -> Self {
        match name.parse() {
            Ok(function) if !Path::new(name).exists() => Self::Function(function),
            _ => Self::File(name.to_owned()),
        }
    }

    pub fn file(&self, index: &Index) -> Result<Listed> {
        let path = match self {
            Self::File(path) | Self::Function(FunctionName { file: path, .. }) => Path::new(path),
            Self::Pasted(pasted) => &pasted.path,
        };
        let shown = path.display().to_string();
        ensure!(
            !path.is_dir(),
            "{shown} is a folder; name a file or a function, and give the folder to --in"
        );
        let built_in = shown.starts_with(BUILT_IN);
        let listing = index.list(&Scope {
            paths: Vec::from_iter((!built_in).then(|| path.to_owned())),
            built_in,
            ..Scope::default()
        })?;
        if let Some(skipped) = listing.skipped.first() {
            bail!("cannot read {shown}: {}", skipped.reason);
        }
        let mut files = listing.files.into_iter();
        let file = files.find(|file| !built_in || file.shown == shown);
        Ok(file.ok_or_else(|| IndexError::without_functions(path))?)
    }
}

pub struct Model<'l> {
    pub piece: Piece<'l>,
    pub grain: Grain,
    pub spellings: Spellings,
}

impl<'l> Model<'l> {
    /// `locate` gives the last line of a function that its name alone does not settle.
    pub fn new(
        wanted: &Wanted,
        file: &'l Listed,
        embedding: Option<&Embedding>,
        locate: impl FnOnce(&FunctionName) -> Result<u32>,
    ) -> Result<Self> {
        let (text, label) = (file.text()?, label(wanted, file));
        let tree = (file.tree(&text)).map_err(|reason| anyhow!("cannot read {label}: {reason}"))?;
        ensure!(!tree.tokens.is_empty(), "{label} holds no code");
        let (grain, function) = match wanted {
            Wanted::File(_) => (Grain::Files, None),
            Wanted::Function(name) => (Grain::Functions, Some(find(name, file, &tree, locate)?)),
            Wanted::Pasted(_) => Pasted::reading(&tree, file.language),
        };
        let worded = Worded::new(&tree, file.language.vocabulary());
        let profile = match function {
            Some(function) => Profile::of_function(&worded, function),
            None => Profile::of_file(&worded, &text),
        };
        let node = function.map_or(0, |function| function.node);
        let vector = embedding.map(|embedding| embedding.vector(&worded, node));
        Ok(Self {
            piece: Piece {
                file,
                profile,
                vector,
            },
            grain,
            spellings: Spellings::of(&worded, node),
        })
    }
}

fn label<'l>(wanted: &Wanted, file: &'l Listed) -> &'l str {
    match wanted {
        Wanted::Pasted(_) => "the standard input",
        _ => &file.shown,
    }
}

/// The tree knows constructors and nested functions, which cannot be called, but no types.
fn find<'t>(
    name: &FunctionName,
    file: &Listed,
    tree: &'t Tree,
    locate: impl FnOnce(&FunctionName) -> Result<u32>,
) -> Result<&'t Function> {
    let package = file.qualify("");
    let mut named = tree.functions.iter().rev().filter(|function| {
        let qualified_name = format!("{package}{}", function.qualified_name);
        name.may_be(&qualified_name, tree.lines(function.node))
    });
    if let Some(innermost) = named.next()
        && named.all(|outer| tree.subtree(outer.node).contains(&innermost.node))
    {
        return Ok(innermost);
    }
    let line = locate(name)?;
    let is_around = |function: &&Function| {
        let (first, last) = tree.lines(function.node);
        (first..=last).contains(&line)
    };
    let around = tree.functions.iter().find(is_around);
    around.ok_or_else(|| anyhow!("that function has no body of its own; name the one that has"))
}
