//! A step for a file that its tests cannot get into: it does not compile, or it lacks a function.
//!
//! No test tells what to look up then, so donors are found by their names and their tokens.

use std::collections::BTreeSet;
use std::fs;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::super::Subject;
use super::super::reduction::{Code, Difference, Transfer, apply};
use super::adapting::{Host, Namesakes};
use super::draft::Draft;
use super::lookup::Answers;
use super::shelf::{Donor, Shelf, is_named};
use crate::languages::tree::{Class, Kind};
use crate::runtime::suite::{Call, Trial, USUAL_STEPS, Verdict};

const MOST_NAMES: usize = 3;
/// For each name.
const MOST_DONORS: usize = 8;
const MOST_TYPOS: usize = 2;
const MOST_SLIPS: usize = 24;
/// The most tokens that a slip lacks, or has too many.
const LONGEST_SLIP: usize = 2;
const MOST_TOKENS: usize = 4_000;

struct Rescue<'a> {
    subject: &'a Subject<'a>,
    shelf: &'a Shelf<'a>,
    own: &'a Code,
    trial: &'a Trial,
}

pub fn rescued(
    subject: &Subject,
    shelf: &Shelf,
    own: &Code,
    trial: &Trial,
) -> Result<Option<Draft>, String> {
    let rescue = Rescue {
        subject,
        shelf,
        own,
        trial,
    };
    if matches!(trial, Trial::Broken(_))
        && let Some(draft) = rescue.best(rescue.slips(), None)?
    {
        return Ok(Some(draft));
    }
    for name in rescue.wanted_names().iter().take(MOST_NAMES) {
        let donors = rescue.namesakes(name);
        let given = |donor| Some(draft(rescue.with_function(donor)?, donor));
        let drafts = rescue
            .renamings(name)
            .into_iter()
            .chain(donors.iter().filter_map(given));
        if let Some(draft) = rescue.best(drafts.collect(), Some(name))? {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}

fn draft(text: String, donor: &Donor) -> Draft {
    Draft {
        origins: vec![donor.origin.clone()],
        ..Draft::unchanged(&text)
    }
}

impl<'a> Rescue<'a> {
    /// The first of those that get furthest, if that is further than the text itself.
    fn best(&self, drafts: Vec<Draft>, name: Option<&str>) -> Result<Option<Draft>, String> {
        let standing = |code: &Code, trial: &Trial| {
            let passed = trial
                .runs()
                .iter()
                .filter(|run| run.verdict == Verdict::Passed);
            let is_missed = name.is_some_and(|name| complaints(trial).contains(name));
            let errors = code
                .tree
                .nodes
                .iter()
                .filter(|node| node.kind == Kind::Error);
            (
                matches!(trial, Trial::Ran(_)),
                passed.count(),
                !is_missed,
                usize::MAX - errors.count(),
            )
        };
        let (suite, mut best) = (self.subject.suite, (standing(self.own, self.trial), None));
        for draft in drafts.into_iter().take_while(|_| self.subject.has_time()) {
            let trial = suite.watch(&draft.text, &suite.attempts(USUAL_STEPS / 8))?;
            let code = self
                .subject
                .code(draft.text.clone())
                .filter(|code| !self.cheats(code, &trial));
            if let Some(standing) = code
                .map(|code| standing(&code, &trial))
                .filter(|one| *one > best.0)
            {
                best = (standing, Some(draft));
            }
            if trial.is_passed() && best.1.is_some() {
                break;
            }
        }
        Ok(best.1)
    }

    fn cheats(&self, code: &Code, trial: &Trial) -> bool {
        let calls = trial.runs().iter().flat_map(|run| &run.calls);
        Answers::new(self.own, &Vec::from_iter(calls.filter_map(Call::example)))
            .are_listed_in(code, 0)
    }

    /// Where similar code has a few other marks or keywords, and is otherwise the same.
    fn slips(&self) -> Vec<Draft> {
        let (mut drafts, mut seen) = (Vec::new(), BTreeSet::new());
        let nodes = self
            .own
            .tree
            .children(0)
            .chain(self.own.functions().map(|one| one.node));
        let has_error = |&node: &usize| {
            self.own.tree.nodes[self.own.tree.subtree(node)]
                .iter()
                .any(|one| one.kind == Kind::Error)
        };
        for node in nodes.filter(has_error).take(MOST_NAMES).chain([0]) {
            for (donor, _) in self.shelf.near(self.own, node, "").iter().take(MOST_DONORS) {
                let texts = slips(self.own, donor)
                    .into_iter()
                    .filter_map(|slip| apply(&self.own.text, [&slip]));
                let parses_better = |text: &String| {
                    self.subject
                        .code(text.clone())
                        .is_some_and(|code| code.flaws().len() < self.own.flaws().len().max(1))
                };
                drafts.extend(
                    texts
                        .filter(|text| seen.insert(text.clone()) && parses_better(text))
                        .map(|text| draft(text, donor)),
                );
            }
        }
        drafts.truncate(MOST_SLIPS);
        drafts
    }

    /// The names of functions in scope that the tests or the file use, those complained of first.
    fn wanted_names(&self) -> Vec<String> {
        let (language, tests) = (self.subject.language, self.subject.suite.tests());
        let files = BTreeSet::from_iter(tests.iter().map(|test| &test.file));
        let texts = Vec::from_iter(
            files
                .iter()
                .filter_map(|file| Some(language.decode(&fs::read(file).ok()?))),
        );
        let used = BTreeSet::from_iter(
            texts
                .iter()
                .chain([&self.own.text])
                .flat_map(|text| words(text)),
        );
        let (complaints, is_broken) = (
            complaints(self.trial),
            matches!(self.trial, Trial::Broken(_)),
        );
        let is_defined = |name: &str| self.own.functions().any(|one| one.name == name);
        let is_wanted = |name: &&str| {
            used.contains(name)
                && (is_broken || complaints.contains(name))
                && (is_defined(name)
                    || !language
                        .staples()
                        .split_whitespace()
                        .any(|staple| staple == *name))
        };
        let names = self
            .shelf
            .pieces()
            .iter()
            .filter_map(|piece| Some(&*piece.profile.names.as_ref()?.0));
        let mut names = Vec::from_iter(BTreeSet::from_iter(names.filter(is_wanted)));
        let is_allowed = |name: &str, chosen: &[String]| {
            !is_defined(name)
                || chosen
                    .iter()
                    .any(|one| one.rsplit('.').next() == Some(name))
        };
        names.retain(|name| {
            self.subject
                .chosen
                .is_none_or(|chosen| is_allowed(name, chosen))
        });
        names.sort_by_key(|name| {
            (
                !complaints.contains(name),
                is_defined(name),
                !words(&self.own.text).any(|word| word == *name),
            )
        });
        names.into_iter().map(str::to_owned).collect()
    }

    /// The function may be there after all, under a name that is nearly this one.
    fn renamings(&self, name: &str) -> Vec<Draft> {
        let (own, tokens) = (self.own, &self.own.tree.tokens);
        let renamed = |old: &str| {
            let uses = tokens.iter().filter(|token| own.tree.text(token) == old);
            let all = uses.map(|token| Difference {
                bytes: token.bytes(),
                text: name.into(),
            });
            Some(Draft::unchanged(&apply(&own.text, &Vec::from_iter(all))?))
        };
        let is_near = |old: &&str| (1..=MOST_TYPOS).contains(&strsim::osa_distance(old, name));
        own.functions()
            .map(|one| &*one.name)
            .filter(is_near)
            .filter_map(renamed)
            .collect()
    }

    /// The shortest.
    fn namesakes(&self, name: &str) -> Vec<Donor> {
        let mut pieces = Vec::from_iter(
            self.shelf
                .pieces()
                .iter()
                .filter(|piece| is_named(piece, name)),
        );
        pieces.sort_by_key(|piece| piece.profile.lines.1 - piece.profile.lines.0);
        pieces
            .into_iter()
            .filter_map(Donor::read)
            .take(MOST_DONORS)
            .collect()
    }

    /// The donor takes the place of the user's attempt at it, or else follows the last function.
    fn with_function(&self, donor: &Donor) -> Option<String> {
        let (own, name) = (self.own, &donor.origin.name);
        let (bytes, margin, gap) = match attempt_at(own, name) {
            Some(bytes) => (bytes.clone(), own.indentation(bytes.start), ""),
            None => {
                let last = own.functions().last().map(|last| own.tree.bytes(last.node));
                let at = last
                    .clone()
                    .map_or(own.text.len(), |last| own.next_line_start(last.end));
                (
                    at..at,
                    last.map_or("", |last| own.indentation(last.start)),
                    "\n",
                )
            }
        };
        let attempt = own.functions().find(|one| one.name == *name);
        let renamed = attempt.and_then(|one| Host::new(self.subject, own, one).lender(donor));
        let code = renamed.as_ref().map_or(&donor.code, |(code, _)| code);
        let part = code.part(code.tree.functions.get(donor.function)?.node);
        let insertion = Transfer { own, donor: code }.insertion(0, margin, &[part]);
        let text = gap.to_owned() + &insertion.text;
        let bare = self
            .subject
            .code(apply(&own.text, [&Difference { bytes, text }])?)?;
        let function = bare.functions().find(|one| one.name == *name)?;
        let whole = Host::new(self.subject, &bare, function).with_body(donor, Namesakes::Shared);
        Some(whole.map_or_else(|| bare.text.clone(), |whole| whole.text))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// The words of the compiler's message, or of those of the failures.
fn complaints(trial: &Trial) -> BTreeSet<&str> {
    let failures = trial.runs().iter().filter_map(|run| match &run.verdict {
        Verdict::Failed(message) => Some(message),
        _ => None,
    });
    match trial {
        Trial::Broken(message) => words(message).collect(),
        Trial::Ran(_) => failures.flat_map(|message| words(message)).collect(),
    }
}

/// The lines of a function. If it does not parse, its indentation tells where it ends.
fn attempt_at(own: &Code, name: &str) -> Option<std::ops::Range<usize>> {
    let (tokens, tree) = (&own.tree.tokens, &own.tree);
    let lines = |first: usize, last: usize| own.line_start(first)..own.next_line_start(last);
    if let Some(function) = own.functions().find(|one| one.name == name) {
        let bytes = tree.bytes(function.node);
        return Some(lines(bytes.start, bytes.end));
    }
    let depth = |token: usize| own.indentation(tokens[token].bytes().start).len();
    let unparsed = tree
        .nodes
        .iter()
        .filter(|node| node.kind == Kind::Error)
        .flat_map(|node| node.tokens());
    let header = unparsed
        .filter(|&token| own.word(token) == name)
        .min_by_key(|&token| depth(token))?;
    let belongs = |&token: &usize| {
        !own.starts_line(token)
            || depth(token) > depth(header)
            || depth(token) == depth(header)
                && (own.word(token) == name || tokens[token].class == Class::Punctuation)
    };
    let last = (header + 1..tokens.len())
        .take_while(belongs)
        .last()
        .unwrap_or(header);
    Some(lines(
        tokens[header].bytes().start,
        tokens[last].bytes().end,
    ))
}

/// The short differences between the tokens of a file and a donor's, where names are ignored.
fn slips(own: &Code, donor: &Donor) -> Vec<Difference> {
    fn word(code: &Code, token: usize) -> &str {
        let is_name = matches!(
            code.tree.tokens[token].class,
            Class::Identifier | Class::Literal
        );
        if is_name { "" } else { code.word(token) }
    }
    let (code, theirs) = (&donor.code, donor.code.tree.nodes[donor.node()].tokens());
    let old =
        Vec::from_iter((0..own.tree.tokens.len().min(MOST_TOKENS)).map(|token| word(own, token)));
    let new = Vec::from_iter(
        theirs
            .clone()
            .take(MOST_TOKENS)
            .map(|token| word(code, token)),
    );
    let slip = |(tag, gone, added): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| {
        let is_short = tag != DiffTag::Equal && gone.len().max(added.len()) <= LONGEST_SLIP;
        let [first, end] = [added.start, added.end].map(|token| theirs.start + token);
        (is_short && first > theirs.start && !new[added].contains(&"")).then(|| {
            let starts_line = !gone.is_empty() && own.starts_line(gone.start);
            let start = if starts_line {
                own.tree.tokens[gone.start].bytes().start
            } else {
                own.end_before(gone.start)
            };
            let text = &code.text[code.end_before(first)..code.end_before(end)];
            let text = if starts_line { text.trim_start() } else { text };
            Difference {
                bytes: start..own.end_before(gone.end),
                text: text.into(),
            }
        })
    };
    let changes = capture_diff_slices(Algorithm::Myers, &old, &new);
    changes
        .iter()
        .filter_map(|change| slip(change.as_tag_tuple()))
        .collect()
}
