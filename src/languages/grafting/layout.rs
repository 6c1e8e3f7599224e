//! Moves lines from one file to another: spliced, and indented as their new neighbours are.

use std::ops::Range;

use super::{Outline, Splice};

const TAB_STOP: usize = 8;
/// A line that is indented further than this under another may be aligned with a token of it.
const DEEPEST_STEP: usize = 4;

/// A line that later ones may be indented under.
struct Ancestor {
    start: usize,
    end: usize,
    width: usize,
    margin: String,
    is_statement: bool,
}

/// A splice that overlaps an earlier one is left out.
pub fn spliced(text: &str, range: Range<usize>, splices: &[Splice]) -> String {
    let (mut result, mut done) = (String::new(), range.start);
    for splice in splices {
        if splice.range.start >= done && splice.range.end <= range.end {
            result.extend([&text[done..splice.range.start], &splice.text]);
            done = splice.range.end;
        }
    }
    result + &text[done..range.end]
}

pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

pub fn line_end(text: &str, offset: usize) -> usize {
    (text[offset..].find('\n')).map_or(text.len(), |length| offset + length)
}

/// The white space that starts the line with this offset.
pub fn margin_at(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Where the comments start that stand on the lines just above `start`. They are in order.
pub fn with_comments_above(text: &str, comments: &[Range<usize>], mut start: usize) -> usize {
    let earlier = &comments[..comments.partition_point(|one| one.end <= start)];
    for comment in earlier.iter().rev() {
        let between = &text[comment.end..start];
        let is_alone = text[line_start(text, comment.start)..comment.start]
            .trim()
            .is_empty();
        let is_heading = comment.start == 0 && text.starts_with("#!");
        if !between.trim().is_empty()
            || between.matches('\n').count() > 1
            || !is_alone
            || is_heading
        {
            break;
        }
        start = comment.start;
    }
    start
}

fn width(text: &str) -> usize {
    text.chars().fold(0, |column, next| match next {
        '\t' => column + TAB_STOP - column % TAB_STOP,
        _ => column + 1,
    })
}

impl Outline {
    /// One level of indentation, as the first indented body or member has it.
    pub(super) fn step(&self) -> &str {
        let style = self.syntax.style();
        let of = |function: usize| {
            let outer = margin_at(&self.text, self[function].span.start);
            let inner = self.inner_margin(function)?.strip_prefix(outer)?;
            Some(inner).filter(|inner| !inner.is_empty())
        };
        let shown = (0..self.definitions().len()).find_map(of);
        (shown.filter(|_| !style.has_equations)).unwrap_or(style.indentation)
    }

    /// That of the first line of code in a definition's body, or else of its docstring.
    pub(super) fn inner_margin(&self, definition: usize) -> Option<&str> {
        let (span, body) = (&self[definition].span, &self[definition].body);
        let statements = self.parts.statements.iter().copied();
        let starts_line = |&at: &usize| self.text[line_start(&self.text, at)..at].trim().is_empty();
        let outer = margin_at(&self.text, span.start).len();
        let is_inner = |&at: &usize| margin_at(&self.text, at).len() > outer;
        let inside = statements.filter(|at| span.contains(at));
        let first = inside.filter(starts_line).filter(is_inner).min();
        let first = first.or_else(|| {
            let rest = self.text[body.clone()].split_once('\n')?.1.trim_start();
            Some(body.end - rest.len()).filter(|_| !rest.is_empty())
        })?;
        Some(margin_at(&self.text, first))
    }

    /// The lines of a stretch, with no blank ones at its ends. `splices` are in order.
    pub(super) fn moved(
        &self,
        range: Range<usize>,
        splices: &[Splice],
        margin: &str,
        step: &str,
    ) -> String {
        let mut mover = Mover {
            from: self,
            splices,
            margin,
            steps: (width(self.step()), step),
            ancestors: Vec::new(),
        };
        let (mut lines, mut start) = (Vec::new(), range.start);
        while start < range.end {
            let end = mover.end_of_line(start).min(range.end);
            lines.extend(mover.line(start..end));
            start = end + 1;
        }
        lines.join("\n").trim_matches('\n').to_owned()
    }
}

struct Mover<'a> {
    from: &'a Outline,
    splices: &'a [Splice],
    margin: &'a str,
    /// The width of a level in the old place, and its text in the new.
    steps: (usize, &'a str),
    ancestors: Vec<Ancestor>,
}

impl Mover<'_> {
    /// A line goes on through any literal or splice that has line ends in it.
    fn end_of_line(&self, start: usize) -> usize {
        let mut end = line_end(&self.from.text, start);
        let spliced = self.splices.iter().map(|splice| &splice.range);
        let whole = self.from.parts.texts.iter().chain(spliced);
        while let Some(open) = whole.clone().find(|range| range.contains(&end)) {
            end = line_end(&self.from.text, open.end);
        }
        end
    }

    /// `None` if a splice has removed it.
    fn line(&mut self, range: Range<usize>) -> Option<String> {
        let text = &self.from.text;
        let code = text[range.clone()].trim_start();
        if code.is_empty() {
            return Some(String::new());
        }
        let start = range.end - code.len();
        let code = spliced(text, start..range.end, self.splices);
        if code.trim().is_empty() {
            return None;
        }
        let width = width(&text[line_start(text, start)..start]);
        let is_statement = self.from.parts.statements.contains(&start);
        let margin = self.margin_for(width, is_statement);
        let line = format!("{margin}{}", code.trim_end());
        self.ancestors.push(Ancestor {
            start,
            end: line_end(text, start),
            width,
            margin,
            is_statement,
        });
        Some(line)
    }

    fn margin_for(&self, width: usize, is_statement: bool) -> String {
        let is_above = |one: &&Ancestor| one.width <= width && (one.is_statement || !is_statement);
        let Some(parent) = self.ancestors.iter().rev().find(is_above) else {
            return self.margin.into();
        };
        let (offset, (old, new)) = (width - parent.width, self.steps);
        let further = match self.aligned(parent, offset) {
            _ if offset == 0 => String::new(),
            _ if is_statement => new.into(),
            Some(offset) => " ".repeat(offset),
            None if offset % old == 0 && offset / old <= 2 => new.repeat(offset / old),
            None => " ".repeat(offset),
        };
        parent.margin.clone() + &further
    }

    /// The new offset of a line that must move with the text above it.
    fn aligned(&self, parent: &Ancestor, offset: usize) -> Option<usize> {
        let text = &self.from.text;
        let line = &text[parent.start..parent.end];
        let above = line.char_indices().nth(offset).map(|(at, _)| at);
        let end = parent.start + above.unwrap_or(line.len());
        let mut anchors = self.from.parts.anchors.iter();
        let is_anchored = anchors.any(|at| (parent.start + 1..=end).contains(at));
        let is_below_token = above.is_some_and(|at| line[..at].ends_with([' ', '(', '[', '{']));
        let is_aligned = is_below_token && offset > DEEPEST_STEP.max(2 * self.steps.0);
        (is_anchored || is_aligned).then(|| {
            let old = text[parent.start..end].chars().count();
            let new = spliced(text, parent.start..end, self.splices);
            (offset + new.chars().count()).saturating_sub(old).max(1)
        })
    }
}
