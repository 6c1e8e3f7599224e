//! Holds the manual to its word.
//!
//! Each `$ ` line of a `console` block is run in a checkout of the demos, and must print the lines
//! that are shown below it, in their order. `…` stands for any text. An `sh` block needs what a
//! test lacks, so only its flags are checked.

use std::fs;
use std::path::{Path, PathBuf};

use crate::project::Project;

const TOP: &str = env!("CARGO_MANIFEST_DIR");

struct Page {
    path: PathBuf,
    text: String,
}

struct Example {
    command: String,
    shown: Vec<String>,
}

fn pages() -> Vec<Page> {
    let docs = ignore::Walk::new(Path::new(TOP).join("docs")).map(|one| one.unwrap().into_path());
    let paths = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let read = |path| Page {
        text: fs::read_to_string(&path).unwrap(),
        path,
    };
    Vec::from_iter(paths.chain([Path::new(TOP).join("README.md")]).map(read))
}

impl Page {
    /// The lines of its blocks of one kind, with continued lines joined.
    fn blocks(&self, kind: &str) -> Vec<String> {
        let blocks = self.text.split("```").skip(1).step_by(2);
        let bodies = blocks.filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n'));
        let joined = String::from_iter(bodies).replace("\\\n", "");
        joined.lines().map(String::from).collect()
    }

    fn examples(&self) -> Vec<Example> {
        let mut examples = Vec::new();
        for line in self.blocks("console") {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push(Example {
                    command: command.to_owned(),
                    shown: Vec::new(),
                }),
                (None, Some(example)) => example.shown.push(line),
                (None, None) => panic!("{:?} shows output without its command", self.path),
            }
        }
        examples
    }

    /// The names by which links reach its headings.
    fn anchors(&self) -> Vec<String> {
        let headings = self.text.lines().filter(|line| line.starts_with('#'));
        let anchor = |heading: &str| {
            let words = heading.trim_start_matches(['#', ' ']).to_lowercase();
            words
                .replace(' ', "-")
                .replace(|one: char| !one.is_alphanumeric() && one != '-', "")
        };
        headings.map(anchor).collect()
    }
}

impl Example {
    fn check(&self, project: &Project) -> Result<(), String> {
        let run = project.shell(&self.command);
        let printed = run.stdout + &run.stderr;
        let mut lines = printed.lines();
        let mut shown = self
            .shown
            .iter()
            .filter(|one| !matches!(one.trim(), "" | "…"));
        let shows_error = self.shown.iter().any(|one| one.starts_with("error"));
        let fault = match shown.find(|shown| !lines.any(|line| fits(shown, line))) {
            Some(missing) => format!("does not print `{missing}`"),
            None if shows_error || matches!(run.code, Some(0 | 1 | 3)) => return Ok(()),
            None => format!("ends with status {:?}", run.code),
        };
        Err(format!("`{}` {fault}:\n{printed}", self.command))
    }
}

fn fits(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else {
        return shown.trim_end() == printed.trim_end();
    };
    printed.strip_prefix(start).is_some_and(|tail| {
        let cuts = tail.char_indices().map(|(at, _)| at).chain([tail.len()]);
        cuts.into_iter().any(|at| fits(rest, &tail[at..]))
    })
}

fn checkout() -> Project {
    let project = Project::empty();
    let commit = "git -c user.name=demo -c user.email=demo@example.com commit -qm Demos";
    std::os::unix::fs::symlink(TOP, project.path("top")).unwrap();
    let copy = "cp -R top/demo top/corpus . && rm top && git init -q && git add demo corpus";
    project.shell(&format!("{copy} && {commit}")).succeeded();
    project
}

#[test]
fn every_example_prints_what_is_shown() {
    let (mut faults, mut count) = (Vec::new(), 0);
    for page in pages() {
        let project = checkout();
        for example in page.examples() {
            count += 1;
            let fault = example.check(&project).err();
            faults.extend(fault.map(|fault| format!("{}: {fault}", page.path.display())));
        }
    }
    assert!(count > 0 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_commands_that_are_not_run_use_flags_that_exist() {
    let project = Project::empty();
    let lines = pages().into_iter().flat_map(|page| page.blocks("sh"));
    for line in lines.filter(|line| line.starts_with("satsy ")) {
        let unquoted = String::from_iter(line.split(['\'', '"']).step_by(2));
        let words = unquoted.split_whitespace().skip(1);
        let words = Vec::from_iter(words.take_while(|word| !matches!(*word, "|" | "#" | "&&")));
        let command = |depth| [&["help"], &words[..words.len().min(depth)]].concat();
        let helps = [command(2), command(1), vec!["help", "search"]].into_iter();
        let help = helps
            .map(|one| project.run(&one))
            .find(|run| run.code == Some(0));
        let known = Vec::from_iter(help.iter().flat_map(|run| run.stdout.split_whitespace()));
        for flag in words.iter().filter(|word| word.starts_with("--")) {
            assert!(known.contains(flag), "`{line}` has an unknown {flag}");
        }
    }
}

#[test]
fn every_link_leads_somewhere() {
    let pages = pages();
    for page in &pages {
        let links = page
            .text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains([':', ' ', '"'])) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.path.canonicalize(),
                _ => page.path.with_file_name(file).canonicalize(),
            };
            let target = target.unwrap_or_else(|_| panic!("{:?} links to {link}", page.path));
            let other = pages
                .iter()
                .find(|one| one.path.canonicalize().unwrap() == target);
            let is_there = |one: &Page| one.anchors().iter().any(|name| name == anchor);
            assert!(
                anchor.is_empty() || other.is_none_or(is_there),
                "{:?} links to {link}",
                page.path
            );
        }
    }
}

#[test]
fn a_shown_line_must_match_to_both_its_ends() {
    assert!(fits("1 of … fit.", "1 of 12 fit.") && fits("…b…", "abc"));
    assert!(!fits("1 of …", "21 of 12") && !fits("a…c", "abcd") && !fits("a", "ab"));
}
