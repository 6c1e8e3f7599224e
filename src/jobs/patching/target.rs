//! The file that a user names, alone or with one of its functions.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Origin, Original};
use crate::index::Index;
use crate::jobs::function::FunctionName;
use crate::languages::grafting::Outline;
use crate::languages::tree::{Function, Tree};
use crate::runtime::suite::Callee;

const CHOICES_SHOWN: usize = 20;

pub struct Target {
    pub path: PathBuf,
    name: Option<FunctionName>,
}

/// A function of the file that is to be changed.
#[derive(Clone, Debug)]
pub struct Chosen {
    pub name: String,
    pub qualified_name: String,
    pub lines: (u32, u32),
}

impl Target {
    /// A file that exists is never taken for a function's name.
    pub fn new(word: &str) -> Self {
        let name: Option<FunctionName> = word.parse().ok().filter(|_| !Path::new(word).exists());
        Self {
            path: name.as_ref().map_or(word, |name| &name.file).into(),
            name,
        }
    }

    /// Those that go by its name: none if it is a whole file, and else at least one.
    pub fn chosen(&self, original: &Original, index: Index) -> Result<Vec<Chosen>> {
        let Some(name) = &self.name else {
            return Ok(Vec::new());
        };
        let mut all = functions(original)?;
        if all
            .iter()
            .any(|one| name.may_be(&one.qualified_name, one.lines))
        {
            all.retain(|one| name.may_be(&one.qualified_name, one.lines));
            return Ok(all);
        }
        // Only linking tells the types of parameters.
        let home = name
            .home(index, None, &())?
            .context("cannot read the file")?;
        let snippets = name.candidates(&home, &*home.root.link())?;
        let is_inside = |line, one: &Chosen| (one.lines.0..=one.lines.1).contains(&line);
        all.retain(|one| snippets.iter().any(|it| is_inside(it.end_line, one)));
        ensure!(
            !all.is_empty(),
            "that is no function that can be changed; name the file alone"
        );
        Ok(all)
    }

    /// The function that examples are of, which must be the only likely one.
    pub fn sole(&self, likely: Vec<Chosen>) -> Result<Vec<Chosen>> {
        let path = self.path.display();
        match likely.first() {
            None => bail!("{path} has no function to work on; name another file"),
            Some(first) if likely.iter().all(|one| one.name == first.name) => Ok(likely),
            Some(_) => bail!(
                "name the function that the examples are of:{}",
                self.choices(&likely)
            ),
        }
    }

    fn choices(&self, functions: &[Chosen]) -> String {
        let line = |one: &Chosen| {
            let (path, name) = (self.path.display(), &one.name);
            format!("\n  '{path}::{name}' (line {})", one.lines.0)
        };
        functions.iter().take(CHOICES_SHOWN).map(line).collect()
    }
}

/// Those that stand in no other function.
pub fn functions(original: &Original) -> Result<Vec<Chosen>> {
    let tree = original.language.tree(&original.path, &original.text);
    let tree =
        tree.map_err(|reason| anyhow!("cannot read {}: {reason}", original.path.display()))?;
    let outer = tree.functions.iter().filter(|one| !one.is_local);
    Ok(outer.map(|one| Chosen::new(&tree, one)).collect())
}

/// Those that are yet to be written.
pub fn stubs(original: &Original) -> Result<Vec<Chosen>> {
    let outline = Outline::new(original.language.grafting(), &original.text);
    let outline =
        outline.map_err(|reason| anyhow!("cannot read {}: {reason}", original.path.display()))?;
    let is_stub = |one: &Chosen| {
        outline
            .function_at(one.lines.1)
            .is_some_and(|at| outline[at].is_stub)
    };
    let stubs = Vec::from_iter(functions(original)?.into_iter().filter(is_stub));
    let name = original.path.display();
    ensure!(
        !stubs.is_empty(),
        "{name} has no stub to fill; to mend a function, use `satsy repair`"
    );
    Ok(stubs)
}

impl Chosen {
    fn new(tree: &Tree, function: &Function) -> Self {
        Self {
            name: function.name.clone(),
            qualified_name: function.qualified_name.clone(),
            lines: tree.lines(function.node),
        }
    }

    pub fn callee(&self) -> Callee {
        Callee {
            class: None,
            name: self.name.clone(),
        }
    }

    pub fn origin(self, original: &Original) -> Origin {
        Origin {
            name: self.name,
            qualified_name: self.qualified_name,
            language: original.language.name(),
            path: original.path.to_string_lossy().into_owned(),
            start_line: self.lines.0,
            end_line: self.lines.1,
        }
    }
}
