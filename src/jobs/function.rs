//! Finds the function that a user names as `FILE::NAME`, `FILE::NAME(TYPES)` or `FILE:LINE`.

use std::collections::BTreeSet;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Error, Result, anyhow, bail};

use crate::index::{
    BUILT_IN, Depth, Error as IndexError, INSIDE, INSTALLED, Index, Root, Scope, Watcher,
};
use crate::languages::{FileId, Program, Snippet};
use crate::runtime::Runtimes;

/// Why a snippet cannot be called.
pub const NOT_PLAIN: &str = "a receiver or a parameter that no plain value can stand for";

/// Any further names are left out of a message.
const NAMES_SHOWN: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct FunctionName {
    pub file: String,
    selector: Selector,
}

#[derive(Clone, Debug, PartialEq)]
enum Selector {
    Line(u32),
    /// The name may have any number of its qualifiers.
    Name {
        name: String,
        types: Option<Vec<String>>,
    },
}

impl FromStr for FunctionName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let by_name = || {
            text.rsplit_once("::")
                .and_then(|(file, name)| Some((file, Selector::of_name(name)?)))
        };
        let by_line = || {
            text.rsplit_once(':')
                .and_then(|(file, line)| Some((file, Selector::Line(line.parse().ok()?))))
        };
        match by_name().or_else(by_line) {
            Some((file, selector)) if !file.is_empty() => Ok(Self {
                file: file.to_owned(),
                selector,
            }),
            _ => Err("name a function as FILE::NAME, 'FILE::NAME(String,int)' or FILE:LINE"),
        }
    }
}

impl Selector {
    fn of_name(text: &str) -> Option<Self> {
        let operator = text.strip_prefix('(').and_then(|one| one.strip_suffix(')'));
        let text = operator.unwrap_or(text);
        let (name, types) = match text.split_once('(') {
            Some((name, rest)) => (name, Some(plain_types(rest.trim_end().strip_suffix(')')?))),
            None => (text, None),
        };
        let name = name.trim().to_owned();
        (!name.is_empty()).then_some(Self::Name { name, types })
    }
}

/// Types as [`Snippet::parameter_types`] has them, from a list that may be copied from the source.
fn plain_types(list: &str) -> Vec<String> {
    let mut depth = 0;
    let is_kept = |letter: &char| {
        let before = depth;
        depth += i32::from(*letter == '<') - i32::from(*letter == '>');
        before == 0 && depth == 0
    };
    let list: String = list.chars().filter(is_kept).collect();
    list.split(',').filter_map(plain_type).collect()
}

/// From one parameter, with or without its modifiers and its name.
fn plain_type(parameter: &str) -> Option<String> {
    let parameter = parameter.replace("...", "[]");
    let is_modifier = |word: &str| word == "final" || word.starts_with('@');
    let mut words = parameter.split(|letter: char| letter.is_whitespace() || letter == '[');
    let qualified = words.find(|word| !word.is_empty() && !is_modifier(word))?;
    let dimensions = "[]".repeat(parameter.matches('[').count());
    Some(format!("{}{dimensions}", qualified.rsplit('.').next()?))
}

/// The file of a named function, ready to be linked.
pub struct Home {
    pub root: Root,
    pub file: FileId,
}

impl FunctionName {
    /// Brings the file and all that it may call up to date. `None` if the deadline comes first.
    pub fn home(
        &self,
        index: Index,
        runtimes: Option<Arc<Runtimes>>,
        watcher: &dyn Watcher,
    ) -> Result<Option<Home>> {
        let built_in = self.file.starts_with(BUILT_IN);
        if Path::new(&self.file).is_dir() {
            bail!(
                "{} is a folder; name the file that holds the function",
                self.file
            );
        }
        let archive = self.file.split_once(INSIDE).map(|(archive, _)| archive);
        let path = archive
            .filter(|archive| Path::new(archive).is_file())
            .unwrap_or(&self.file);
        let paths = Vec::from_iter((!built_in).then(|| path.into()));
        let snapshot = index.snapshot(
            &Scope {
                paths,
                built_in,
                installed: self.file.starts_with(INSTALLED),
                runtimes,
                ..Scope::default()
            },
            Depth::Units,
            watcher,
        )?;
        if snapshot.cut_short {
            return Ok(None);
        }
        let home = snapshot.roots.into_iter().find_map(|root| {
            let file = root.files().find(|&file| root.path(file) == self.file)?;
            Some(Home { root, file })
        });
        let skipped = snapshot
            .skipped
            .iter()
            .find(|skipped| skipped.path == Path::new(&self.file));
        home.map(Some).ok_or_else(|| match skipped {
            Some(skipped) => anyhow!(
                "cannot read {}: {}; copy the function to a file of its own",
                self.file,
                skipped.reason
            ),
            None => IndexError::without_functions(Path::new(&self.file)).into(),
        })
    }

    /// All the snippets of the file that go by this name. There is at least one.
    pub fn candidates(&self, home: &Home, program: &dyn Program) -> Result<Vec<Snippet>> {
        let all = program.snippets(home.file);
        home.root.check()?;
        match self.select(&all) {
            found if found.is_empty() => Err(self.absent(&all)),
            found => Ok(found.into_iter().cloned().collect()),
        }
    }

    /// Whether it names such a function. It never does if it gives the types of the parameters.
    pub fn may_be(&self, qualified_name: &str, (first, last): (u32, u32)) -> bool {
        match &self.selector {
            Selector::Line(line) => (first..=last).contains(line),
            Selector::Name { name, types } => types.is_none() && ends_in(qualified_name, name),
        }
    }

    fn select<'a>(&self, all: &'a [Snippet]) -> Vec<&'a Snippet> {
        match &self.selector {
            Selector::Line(line) => {
                let span = |snippet: &Snippet| snippet.end_line - snippet.start_line;
                let around = all
                    .iter()
                    .filter(|snippet| (snippet.start_line..=snippet.end_line).contains(line));
                let innermost = around.clone().map(span).min();
                around
                    .filter(|snippet| Some(span(snippet)) == innermost)
                    .collect()
            }
            Selector::Name { name, types } => {
                let has_types = |snippet: &&Snippet| {
                    types.as_ref().is_none_or(|types| {
                        *types == plain_types(&snippet.parameter_types.join(","))
                    })
                };
                let called = all.iter().filter(|snippet| is_called(snippet, name));
                called.filter(has_types).collect()
            }
        }
    }

    fn absent(&self, all: &[Snippet]) -> Error {
        let file = &self.file;
        match &self.selector {
            _ if all.is_empty() => anyhow!("{file} holds no functions; name another file"),
            Selector::Line(line) => anyhow!(
                "no function of {file} is at line {line}; it has {}",
                names(all, "")
            ),
            Selector::Name { name, .. } if !all.iter().any(|snippet| is_called(snippet, name)) => {
                anyhow!(
                    "{file} has no function called `{name}`; it has {}",
                    names(all, name)
                )
            }
            Selector::Name { name, .. } => {
                let choices = self.choices(all.iter().filter(|snippet| is_called(snippet, name)));
                anyhow!(
                    "no `{name}` in {file} has those parameter types; name one of these:{choices}"
                )
            }
        }
    }

    pub fn ambiguous<'a>(&self, snippets: impl IntoIterator<Item = &'a Snippet>) -> Error {
        anyhow!(
            "the name is ambiguous; use one of these:{}",
            self.choices(snippets)
        )
    }

    /// A line for each snippet, with a name that tells it from the others.
    fn choices<'a>(&self, snippets: impl IntoIterator<Item = &'a Snippet>) -> String {
        let snippets: Vec<_> = snippets.into_iter().collect();
        let is_overloaded = snippets
            .iter()
            .all(|snippet| snippet.qualified_name == snippets[0].qualified_name);
        let line = |snippet: &&Snippet| {
            let name = if is_overloaded {
                &snippet.name
            } else {
                &snippet.qualified_name
            };
            let is_twin = |other: &&&Snippet| {
                other.qualified_name == snippet.qualified_name
                    && other.parameter_types == snippet.parameter_types
            };
            let types = snippet.parameter_types.join(",");
            // Overloads can differ only in the bounds of their type variables.
            if snippets.iter().filter(is_twin).count() > 1 {
                return format!(
                    "\n  '{}:{}' ({name}({types}))",
                    self.file, snippet.start_line
                );
            }
            format!(
                "\n  '{}::{name}({types})' (line {})",
                self.file, snippet.start_line
            )
        };
        snippets.iter().map(line).collect()
    }
}

/// As in `left(String,int)`.
pub fn signature(snippet: &Snippet) -> String {
    format!("{}({})", snippet.name, snippet.parameter_types.join(","))
}

fn is_called(snippet: &Snippet, name: &str) -> bool {
    snippet.name == name || ends_in(&snippet.qualified_name, name)
}

fn ends_in(qualified_name: &str, name: &str) -> bool {
    let qualifiers = qualified_name.strip_suffix(name);
    qualifiers.is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// The distinct names, those that begin most like `wanted` first.
fn names(snippets: &[Snippet], wanted: &str) -> String {
    let unlikeness = |name: &str| {
        let pairs = name.bytes().zip(wanted.bytes());
        wanted.len()
            - pairs
                .take_while(|(one, other)| one.eq_ignore_ascii_case(other))
                .count()
    };
    let sorted: BTreeSet<_> = snippets
        .iter()
        .map(|snippet| (unlikeness(&snippet.name), snippet.name.as_str()))
        .collect();
    let mut shown: Vec<_> = sorted
        .iter()
        .take(NAMES_SHOWN)
        .map(|(_, name)| *name)
        .collect();
    shown.extend((sorted.len() > NAMES_SHOWN).then_some("…"));
    shown.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> (String, Selector) {
        let FunctionName { file, selector } = text.parse().unwrap();
        (file, selector)
    }

    #[test]
    fn a_file_name_may_hold_colons() {
        assert_eq!(
            parsed("satsy:a/B.java:12"),
            ("satsy:a/B.java".into(), Selector::Line(12))
        );
        assert_eq!(
            parsed("a::b/C.java::f"),
            (
                "a::b/C.java".into(),
                Selector::Name {
                    name: "f".into(),
                    types: None
                }
            )
        );
    }

    #[test]
    fn types_may_be_written_as_in_the_source() {
        assert_eq!(
            plain_types("java.util.Map<String, List<T>>, int..."),
            ["Map", "int[]"]
        );
        assert_eq!(
            plain_types("final String text, @Nullable int rows[], char [] [] grid"),
            ["String", "int[]", "char[][]"]
        );
        assert!(plain_types(" ").is_empty());
    }

    #[test]
    fn a_name_needs_both_parts() {
        for text in ["A.java", "A.java::", "::f", "A.java:x", "A.java::f(int", ""] {
            assert!(text.parse::<FunctionName>().is_err(), "{text}");
        }
    }
}
