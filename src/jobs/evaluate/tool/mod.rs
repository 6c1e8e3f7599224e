//! The detectors that can be graded: satsy, the peers that it knows by name, and any command.

mod jscpd;
mod pmd;
mod process;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::{Detection, PairFile, Places};
use crate::index::{Index, Listed, Scope, Watcher, resolve_what_exists};
use crate::jobs::clones::Options;

/// In a command, it stands for the paths to search.
const PLACEHOLDER: &str = "{dir}";

#[derive(Clone, PartialEq)]
pub enum Tool {
    Satsy,
    Jscpd,
    Pmd,
    /// A line for the shell, which prints pairs as CSV.
    Command(String),
}

pub struct Settings {
    /// The peers get the same least size and the same threshold.
    pub options: Options,
    /// For one run of another program.
    pub timeout: Duration,
}

/// One search for clones.
pub struct Task<'a> {
    pub scope: &'a Scope,
    /// Those in the scope.
    pub files: &'a [Listed],
    /// The scratch copy that holds the scope, if any. A command cannot know it unless it is told.
    pub scratch: Option<&'a Path>,
    pub index: &'a Path,
    pub settings: &'a Settings,
    pub watcher: &'a dyn Watcher,
}

impl Tool {
    pub fn named(text: &str) -> Result<Self, &'static str> {
        Ok(match text.trim() {
            "" => return Err("give satsy, jscpd, pmd or a command"),
            "satsy" => Self::Satsy,
            "jscpd" => Self::Jscpd,
            "pmd" | "cpd" => Self::Pmd,
            line => Self::Command(line.to_owned()),
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Satsy => "satsy",
            Self::Jscpd => "jscpd",
            Self::Pmd => "pmd",
            Self::Command(line) => line,
        }
    }

    /// The flags that decide what a peer reports.
    pub fn flags(&self, options: &Options) -> Vec<String> {
        match self {
            Self::Jscpd => jscpd::flags(options),
            Self::Pmd => pmd::flags(options),
            Self::Satsy | Self::Command(_) => Vec::new(),
        }
    }

    pub fn detect(&self, task: &Task) -> Result<Detection> {
        let detection = match self {
            Self::Satsy => {
                let (index, options) = (Index::open(task.index)?, &task.settings.options);
                return Detection::by_satsy(index, task.scope, options, task.watcher);
            }
            Self::Jscpd => jscpd::detect(task),
            Self::Pmd => pmd::detect(task),
            Self::Command(line) => run_command(line, task),
        };
        match detection {
            Err(_) if task.is_late() => Ok(Detection {
                cut_short: true,
                ..Detection::default()
            }),
            other => other.and_then(|detection| self.checked(detection)),
        }
    }

    /// A wrong path would otherwise pass for a poor recall.
    fn checked(&self, detection: Detection) -> Result<Detection> {
        let paths = BTreeSet::from_iter(detection.groups.iter().flatten().map(|one| &one.path));
        if let Some(stray) = paths.into_iter().find(|path| !path.is_file()) {
            bail!(
                "`{}` reported {}, which does not exist; print paths that are absolute, or that \
                 start from the folder that it searches",
                self.name(),
                stray.display()
            );
        }
        Ok(detection)
    }
}

impl Task<'_> {
    /// Absolute, so that none is taken for a flag.
    fn paths(&self) -> Vec<PathBuf> {
        Vec::from_iter(self.scope.paths.iter().map(|one| resolve_what_exists(one)))
    }

    /// What a command is given.
    fn folders(&self) -> Vec<PathBuf> {
        (self.scratch).map_or_else(|| self.paths(), |folder| vec![folder.to_owned()])
    }

    fn places(&self) -> Places<'_> {
        Places::new(&[self.folders(), vec![".".into()]].concat(), self.files)
    }

    fn languages(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.files.iter().map(|file| file.language.name()));
        names.sort_unstable();
        names.dedup();
        names
    }

    fn is_late(&self) -> bool {
        (self.watcher.deadline()).is_some_and(|deadline| Instant::now() >= deadline)
    }
}

fn run_command(line: &str, task: &Task) -> Result<Detection> {
    let name = format!("--tool `{line}`");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script(line, task.scratch.is_some()), "sh"]);
    shell.args(task.folders());
    let output = process::output(&mut shell, &name, task)?;
    let pairs = PairFile::read(
        &output,
        &format!("the output of {name}"),
        &mut task.places(),
    )?;
    Ok(pairs.pairs().collect())
}

/// The paths arrive as the shell's arguments, so it never reads them as code.
fn script(line: &str, needs_paths: bool) -> String {
    if needs_paths && !line.contains(PLACEHOLDER) {
        return format!("{line} \"$@\"");
    }
    let (mut script, mut quote) = (String::new(), None);
    let mut parts = line.split(PLACEHOLDER).peekable();
    while let Some(part) = parts.next() {
        script.push_str(part);
        quote = open_quote(part, quote);
        script.push_str(match quote {
            _ if parts.peek().is_none() => "",
            Some('"') => "$@",
            Some(_) => "'\"$@\"'",
            None => "\"$@\"",
        });
    }
    script
}

/// The quote that is open after a text, given the one that was open before it.
fn open_quote(text: &str, mut quote: Option<char>) -> Option<char> {
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (None | Some('"'), '\\') => drop(letters.next()),
            (None, '"' | '\'') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
    }
    quote
}
