//! How Haskell is mutated. Its lines are statements, local definitions, alternatives and guards.

use std::ops::Range;

use super::Haskell;
use crate::languages::editing::Source;
use crate::languages::grafting::Splice;
use crate::languages::mutation::{Change, Habits, Line, Mutation, Specimen, insertion};
use crate::languages::tree::Kind;

const TAB_STOP: usize = 8;

static HABITS: Habits = Habits {
    comment: "--",
    joins: false,
    expressions: &[
        "{e} + 1",
        "{e} <> {v}",
        "adjust {e}",
        "fst {e}",
        "{e} !! {v}",
    ],
    operands: &[" + {v}", " - 1", " ++ {v}", " + length {v}"],
    guards: &[],
    binding_words: &[],
    divider: Some("divider = ()"),
};

impl Mutation for Haskell {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }

    /// Layout counts a tab as reaching to the next stop.
    fn prepared(&self, file: String) -> String {
        let (mut expanded, mut column) = (String::with_capacity(file.len()), 0);
        for letter in file.chars() {
            let width = if letter == '\t' {
                TAB_STOP - column % TAB_STOP
            } else {
                1
            };
            expanded.extend(std::iter::repeat_n(
                if letter == '\t' { ' ' } else { letter },
                width,
            ));
            column = if letter == '\n' { 0 } else { column + width };
        }
        expanded
    }

    fn frame(&self, file: &str, is_indented: bool) -> (String, &'static str) {
        let pragmas = extensions(file)
            .into_iter()
            .map(|name| format!("{{-# LANGUAGE {name} #-}}\n"));
        let instance = is_indented.then(|| "instance Specimen Specimen where\n".to_owned());
        (pragmas.chain(instance).collect(), "")
    }

    /// The generic tree has no errors in it. A directive of the preprocessor may have lost its partner.
    fn parses(&self, source: &Source) -> bool {
        !source.text.lines().any(|line| line.starts_with('#'))
    }

    /// It may need any extension of its own file to parse.
    fn may_move(&self, specimen: &Specimen, host: &str) -> bool {
        let (own, theirs) = (extensions(specimen.head()), extensions(host));
        own.iter().all(|name| theirs.contains(name))
    }

    fn may_break(&self, _: &Specimen, _token: usize) -> bool {
        true
    }

    fn aligned(&self, specimen: &Specimen) -> Vec<Range<usize>> {
        let source = &specimen.source;
        let blocks = specimen
            .nodes()
            .filter(|&node| source.kind(node) == Kind::Block);
        let runs = blocks.filter_map(|block| {
            Some(source.tokens(source.tree.children(block).next()?).start..source.tokens(block).end)
        });
        runs.collect()
    }

    fn lines(&self, specimen: &Specimen) -> Vec<Line> {
        let source = &specimen.source;
        let line = |node: usize| {
            let (sort, block) = (sort(source, node)?, source.parent(node));
            let mut alike = source
                .tree
                .children(block)
                .filter(|&one| self::sort(source, one).is_some());
            let is_needed = match sort {
                "statement" => source.tokens(node).end == source.tokens(block).end,
                _ => alike.all(|one| one == node),
            };
            Line::new(specimen, node, sort, is_needed)
        };
        specimen.nodes().filter_map(line).collect()
    }

    fn is_declaration(&self, specimen: &Specimen, node: usize) -> bool {
        sort(&specimen.source, node) == Some("definition")
    }

    /// Definitions have no order, and nor have alternatives for different constructors.
    fn commute(&self, specimen: &Specimen, one: usize, other: usize) -> bool {
        let source = &specimen.source;
        let heads = [one, other].map(|node| source.first_word(node));
        let is_constructor = |node: usize| {
            source.kind(node) == Kind::Case
                && matches!(source.kind(node + 1), Kind::Name | Kind::Call)
                && source.first_word(node).starts_with(char::is_uppercase)
        };
        heads[0] != heads[1]
            && ([one, other]
                .iter()
                .all(|&node| self.is_declaration(specimen, node))
                || [one, other].into_iter().all(is_constructor))
    }

    /// A conditional becomes a `case`. Braces spare it the rules of layout.
    fn recast(&self, specimen: &Specimen, node: usize) -> Vec<Change> {
        let source = &specimen.source;
        if source.kind(node) != Kind::If || source.first_word(node) != "if" {
            return Vec::new();
        }
        let is_own = |&token: &usize| {
            !source
                .tree
                .children(node)
                .any(|one| source.tokens(one).contains(&token))
        };
        let changes = source.tokens(node).filter(is_own).filter_map(|token| {
            let new = match source.word(token) {
                "if" => "case",
                "then" => "of { True ->",
                "else" => "; False ->",
                _ => return None,
            };
            Some(Splice::new(specimen.bytes(token), new))
        });
        vec![Vec::from_iter(
            changes.chain([insertion(source.tree.bytes(node).end, " }")]),
        )]
    }
}

fn extensions(file: &str) -> Vec<&str> {
    let pragmas = file.split("{-#").skip(1).filter_map(|rest| {
        rest.split("#-}")
            .next()?
            .trim_start()
            .strip_prefix("LANGUAGE")
    });
    let names = pragmas.flat_map(|names| names.split(',')).map(str::trim);
    names
        .filter(|name| name.chars().all(char::is_alphanumeric))
        .collect()
}

fn sort(source: &Source, node: usize) -> Option<&'static str> {
    let parent = source.parent(node);
    match (source.kind(parent), source.kind(node)) {
        (Kind::Function | Kind::Assignment, Kind::If) if source.first_word(node) == "|" => {
            Some("guard")
        }
        (Kind::Block, Kind::Case) => Some("alternative"),
        (Kind::Block, _)
            if source.first_word(parent).ends_with("do")
                && source.tokens(parent + 1).start > source.tokens(parent).start =>
        {
            Some("statement")
        }
        (Kind::Block, Kind::Assignment | Kind::Function) => Some("definition"),
        _ => None,
    }
}
