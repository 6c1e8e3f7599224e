//! A function that is cut out of its file, and framed so that it parses alone.

use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

use super::{Change, Mutation, insertion};
use crate::languages::Language;
use crate::languages::editing::{Source, Variable};
use crate::languages::grafting::{Splice, line_end, line_start, margin_at, spliced};
use crate::languages::tree::{Class, Function, Kind, Tree};

/// The whole lines that a function has to itself.
#[derive(Clone)]
pub struct Place {
    pub lines: RangeInclusive<u32>,
    /// Without the end of the last line.
    pub bytes: Range<usize>,
    pub margin: String,
}

impl Place {
    /// `None` if it shares a line with other code.
    pub fn of(text: &str, tree: &Tree, node: usize) -> Option<Self> {
        let (bytes, (first, last)) = (tree.bytes(node), tree.lines(node));
        let (start, margin) = (line_start(text, bytes.start), margin_at(text, bytes.start));
        let next = tree.tokens.get(tree.nodes[node].tokens().end);
        let (mut end, mut last) = (line_end(text, bytes.end), last);
        let later = (tree.comments).partition_point(|one| one.bytes().start < bytes.end);
        for comment in &tree.comments[later..] {
            let is_inside = margin_at(text, comment.bytes().start).len() > margin.len();
            if next.is_some_and(|next| next.line < comment.line)
                || !is_inside && comment.line > last
            {
                break;
            }
            (end, last) = (line_end(text, comment.bytes().end), comment.last_line);
        }
        let is_alone =
            start + margin.len() == bytes.start && next.is_none_or(|next| next.line > last);
        (is_alone && !bytes.is_empty()).then(|| Self {
            lines: first..=last,
            bytes: start..end,
            margin: margin.to_owned(),
        })
    }
}

pub struct Specimen {
    pub source: Source,
    language: &'static dyn Language,
    /// The lengths of what stands before and after the function.
    frame: (usize, usize),
}

impl Specimen {
    /// `None` if the function does not parse.
    pub fn cut(language: &'static dyn Language, file: &str, place: &Place) -> Option<Self> {
        let (head, tail) = language.mutation().frame(file, !place.margin.is_empty());
        let text = format!("{head}{}\n{tail}", &file[place.bytes.clone()]);
        Self::read(language, text, (head.len(), tail.len()))
    }

    fn read(language: &'static dyn Language, text: String, frame: (usize, usize)) -> Option<Self> {
        let path = PathBuf::from("Specimen").with_extension(language.extension());
        let source = Source::read(language, &path, text)?;
        let outermost = source.tree.functions.iter().filter(|one| !one.is_local);
        let is_sound = outermost.count() == 1
            && source.nodes_of(0, Kind::Error).next().is_none()
            && source.tree.tokens.iter().all(|one| !one.bytes().is_empty())
            && language.mutation().parses(&source);
        is_sound.then_some(Self {
            source,
            language,
            frame,
        })
    }

    /// Whole lines, each with its end.
    pub fn text(&self) -> &str {
        &self.source.text[self.frame.0..self.source.text.len() - self.frame.1]
    }

    /// What stands before the function.
    pub fn head(&self) -> &str {
        &self.source.text[..self.frame.0]
    }

    pub fn rules(&self) -> &'static dyn Mutation {
        self.language.mutation()
    }

    pub fn function(&self) -> &Function {
        &self.source.tree.functions[0]
    }

    pub fn nodes(&self) -> Range<usize> {
        self.source.tree.subtree(self.function().node)
    }

    pub fn tokens(&self) -> Range<usize> {
        self.source.tokens(self.function().node)
    }

    pub fn lines_of_code(&self) -> usize {
        let tokens = &self.source.tree.tokens[self.tokens()];
        tokens.chunk_by(|one, next| one.line == next.line).count()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens().map(|token| self.source.word(token))
    }

    pub(super) fn shape(&self) -> impl Iterator<Item = (Kind, Range<usize>)> {
        (self.source.tree.nodes.iter()).map(|node| (node.kind, node.tokens()))
    }

    pub fn bytes(&self, token: usize) -> Range<usize> {
        self.source.tree.tokens[token].bytes()
    }

    pub fn class(&self, token: usize) -> Class {
        self.source.tree.tokens[token].class
    }

    /// The source of some tokens, with what stands between them.
    pub fn spelling(&self, tokens: Range<usize>) -> &str {
        match tokens.is_empty() {
            true => "",
            false => &self.source.text[self.span(tokens)],
        }
    }

    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        self.bytes(tokens.start).start..self.bytes(tokens.end - 1).end
    }

    /// What stands between a token and the one before it.
    pub fn gap(&self, token: usize) -> Range<usize> {
        self.bytes(token - 1).end..self.bytes(token).start
    }

    pub fn margin(&self, token: usize) -> &str {
        margin_at(&self.source.text, self.bytes(token).start)
    }

    pub fn starts_line(&self, token: usize) -> bool {
        let start = self.bytes(token).start;
        line_start(&self.source.text, start) + self.margin(token).len() == start
    }

    pub(super) fn ends_line(&self, token: usize) -> bool {
        let tokens = &self.source.tree.tokens;
        (tokens.get(token + 1)).is_none_or(|next| next.line > tokens[token].last_line)
    }

    /// Whether a word is anywhere in some tokens, even inside a string, which may interpolate it.
    pub fn mentions(&self, mut tokens: Range<usize>, word: &str) -> bool {
        tokens.any(|token| words_in(self.source.word(token)).any(|one| one == word))
    }

    /// The same for all the function but a node.
    pub fn mentions_outside(&self, node: usize, word: &str) -> bool {
        let (all, own) = (self.tokens(), self.source.tokens(node));
        self.mentions(all.start..own.start, word) || self.mentions(own.end..all.end, word)
    }

    /// Whether code that may run at any time mentions a name.
    pub fn captures(&self, name: &str) -> bool {
        let source = &self.source;
        self.nodes().skip(1).any(|node| {
            let is_deferred = match source.kind(node) {
                Kind::Function | Kind::Lambda | Kind::Class => true,
                Kind::Loop => source.first_word(node) == "(",
                _ => false,
            };
            is_deferred && self.mentions(source.tokens(node), name)
        })
    }

    /// Whether a name is given a value within a node.
    pub fn assigns(&self, node: usize, name: &str) -> bool {
        let source = &self.source;
        let mut names = source.nodes_of(node, Kind::Name);
        names
            .any(|one| source.spelling(one) == name && (source.binds(one) || source.is_target(one)))
    }

    /// The first of these that the function does not use, or else one with a number.
    pub fn unused(&self, names: &[&str]) -> String {
        let numbered = (2..).map(|number| format!("{}{number}", names[0]));
        let mut all = names.iter().map(ToString::to_string).chain(numbered);
        (all.find(|name| !self.mentions(self.tokens(), name))).unwrap_or_default()
    }

    pub(super) fn variables_at(&self, token: usize) -> Vec<&Variable> {
        let all = self.source.variables.iter();
        all.filter(|one| one.scope.contains(&token)).collect()
    }

    /// `None` if the result does not parse.
    pub(super) fn changed(&self, mut change: Change) -> Option<Self> {
        change.extend(self.realignment(&change));
        change.sort_by_key(|one| (one.range.start, one.range.end));
        let text = &self.source.text;
        Self::read(
            self.language,
            spliced(text, 0..text.len(), &change),
            self.frame,
        )
    }

    /// Moves the later lines of each aligned run as far as a change moves its first token.
    fn realignment(&self, change: &[Splice]) -> Change {
        let tokens = &self.source.tree.tokens;
        let mut shifts = vec![0; tokens.last().map_or(0, |last| last.last_line as usize) + 1];
        for run in self.rules().aligned(self) {
            let (first, last) = (
                tokens[run.start].line as usize,
                tokens[run.end - 1].line as usize,
            );
            let shift = shifts[first] + self.growth_before(run.start, change);
            shifts[first + 1..last + 1].fill(shift);
        }
        let firsts = self.tokens().filter(|&token| self.starts_line(token));
        let moved = firsts.filter_map(|token| {
            let end = self.bytes(token).start;
            let start = end - self.margin(token).len();
            match shifts[tokens[token].line as usize] {
                0 => None,
                shift @ 1.. => Some(insertion(start, " ".repeat(shift.unsigned_abs()))),
                shift => Some(Splice::new(
                    start..end.min(start + shift.unsigned_abs()),
                    "",
                )),
            }
        });
        moved.collect()
    }

    /// In columns, of what stands before a token on its line.
    fn growth_before(&self, token: usize, change: &[Splice]) -> isize {
        let (text, end) = (&self.source.text, self.bytes(token).start);
        let start = line_start(text, end);
        let width = |text: &str| text.chars().count().cast_signed();
        let before = change.iter().filter(|one| {
            start <= one.range.start && one.range.end <= end && !one.text.contains('\n')
        });
        (before.map(|one| width(&one.text) - width(&text[one.range.clone()]))).sum()
    }
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
    words.filter(|word| !word.is_empty())
}
