//! The separate changes that turn the user's code into a donor's. All else stays as it is written.

use std::cmp::Reverse;
use std::ops::Range;

use super::alignment::{Step, paired, steps};
use super::code::Code;
use super::parts::{Part, Sort};
use crate::languages::tree::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Difference {
    /// In the user's text.
    pub bytes: Range<usize>,
    pub text: String,
}

/// `None` if two of them overlap.
pub fn apply<'d>(text: &str, all: impl IntoIterator<Item = &'d Difference>) -> Option<String> {
    let mut all = Vec::from_iter(all);
    // Of two insertions at one place, that which ends an inner block comes first.
    let depth = |text: &str| {
        (text.ends_with('\n')).then(|| text.len() - text.trim_start_matches([' ', '\t']).len())
    };
    all.sort_by_key(|one| (one.bytes.start, one.bytes.end, Reverse(depth(&one.text))));
    let (mut changed, mut copied) = (String::with_capacity(text.len()), 0);
    for difference in all {
        changed.push_str(text.get(copied..difference.bytes.start)?);
        changed.push_str(&difference.text);
        copied = difference.bytes.end;
    }
    Some(changed + &text[copied..])
}

/// Writes parts of a donor into the user's code.
#[derive(Clone, Copy)]
pub struct Transfer<'c> {
    pub own: &'c Code,
    pub donor: &'c Code,
}

/// Two sequences of parts that are being aligned.
struct Siblings<'p> {
    own: &'p [Part],
    other: &'p [Part],
    /// Where a line of each begins, to carry indentation over.
    margins: (String, String),
}

impl Transfer<'_> {
    /// In the order of the text.
    pub fn differences(self, own: &Part, other: &Part) -> Vec<Difference> {
        let mut all = Vec::new();
        self.gather(own, other, &mut all);
        all
    }

    /// Puts whole statements on lines of their own at this place, with this indentation.
    pub fn insertion(self, at: usize, margin: &str, run: &[Part]) -> Difference {
        let from = self.donor.margin(span(run).start);
        let bytes = span(run).start..self.donor.past_comment(span(run).end);
        let code = self.moved(bytes, margin, &from);
        Difference {
            bytes: at..at,
            text: format!("{margin}{code}\n"),
        }
    }

    pub fn replacement(self, own: &[Part], other: &[Part]) -> Difference {
        let (mut bytes, mut taken) = (span(own), span(other));
        if let ([one], [two]) = (own, other)
            && one.outer != one.bytes
        {
            (bytes, taken) = (one.bytes.clone(), two.bytes.clone());
        }
        let is_hung = self.donor.starts_line(other[0].tokens.start)
            && !self.own.starts_line(own[0].tokens.start)
            && self.donor.text[taken.clone()].contains('\n');
        if is_hung {
            bytes.start = self.own.end_before(own[0].tokens.start);
            taken.start = self.donor.end_before(other[0].tokens.start);
        }
        let margin = self.own.indentation(bytes.start);
        let text = self.moved(taken.clone(), margin, self.donor.indentation(taken.start));
        self.spaced(Difference { bytes, text })
    }

    fn gather(self, own: &Part, other: &Part, all: &mut Vec<Difference>) {
        if own.hash == other.hash {
            return;
        }
        if paired(own, other).is_none() || self.lacks_room(own, other) {
            let [own, other] = [own, other].map(std::slice::from_ref);
            return all.push(self.replacement(own, other));
        }
        let siblings = self.siblings(own, other);
        for step in steps(&own.parts, &other.parts) {
            match step {
                Step::Pair(one, two) => self.gather(&own.parts[one], &other.parts[two], all),
                Step::Change(gone, new)
                    if own.is_list() && self.are_lines(&siblings, &gone, &new) =>
                {
                    let at = gone.start..gone.start;
                    all.extend(new.map(|one| self.change(&siblings, at.clone(), one..one + 1)));
                    all.extend(gone.map(|one| self.deletion(&own.parts, one..one + 1)));
                }
                Step::Change(gone, new) => {
                    let (gone, new) = self.slid(&siblings, gone, new);
                    all.push(self.change(&siblings, gone, new));
                }
            }
        }
    }

    /// A block on the line of its heading cannot take further lines.
    fn lacks_room(self, own: &Part, other: &Part) -> bool {
        let is_inline = |code: &Code, part: &Part| {
            part.parts[0].sort != Sort::Token && !code.starts_line(part.tokens.start)
        };
        own.is_list()
            && is_inline(self.own, own)
            && !is_inline(self.donor, other)
            && self.donor.text[other.bytes.clone()].contains('\n')
    }

    fn siblings<'p>(self, own: &'p Part, other: &'p Part) -> Siblings<'p> {
        let margin = |code: &Code, part: &Part| {
            let first = part.parts.iter().find(|one| one.kind().is_some());
            Some(code.margin(first.filter(|_| part.is_list())?.outer.start))
        };
        let of_line = |code: &Code, part: &Part| code.indentation(part.bytes.start).to_owned();
        let margins = margin(self.own, own).zip(margin(self.donor, other));
        Siblings {
            own: &own.parts,
            other: &other.parts,
            margins: margins
                .unwrap_or_else(|| (of_line(self.own, own), of_line(self.donor, other))),
        }
    }

    fn are_lines(self, siblings: &Siblings, gone: &Range<usize>, new: &Range<usize>) -> bool {
        let fill = |code: &Code, run: &[Part]| {
            (run.iter()).all(|one| one.kind().is_some() && code.fills_lines(&one.tokens))
        };
        fill(self.own, &siblings.own[gone.clone()])
            && fill(self.donor, &siblings.other[new.clone()])
    }

    /// Moves an insertion or a deletion back over equal parts, if it then begins a line.
    fn slid(
        self,
        siblings: &Siblings,
        gone: Range<usize>,
        new: Range<usize>,
    ) -> (Range<usize>, Range<usize>) {
        let (code, parts, run) = match (gone.is_empty(), new.is_empty()) {
            (true, _) => (self.donor, siblings.other, &new),
            (_, true) => (self.own, siblings.own, &gone),
            _ => return (gone, new),
        };
        let can_slide = |&by: &usize| {
            let passed = [
                &siblings.own[gone.start - by],
                &siblings.other[new.start - by],
            ];
            by == 0 || (passed.iter()).all(|one| one.hash == parts[run.end - by].hash)
        };
        let further = (1..=gone.start.min(new.start)).take_while(can_slide);
        let begins_line = |by: &usize| code.starts_line(parts[run.start - by].tokens.start);
        let by = [0]
            .into_iter()
            .chain(further)
            .find(begins_line)
            .unwrap_or(0);
        (gone.start - by..gone.end - by, new.start - by..new.end - by)
    }

    fn change(self, siblings: &Siblings, gone: Range<usize>, new: Range<usize>) -> Difference {
        match (gone.is_empty(), new.is_empty()) {
            (_, true) => self.deletion(siblings.own, gone),
            (true, _) => self.addition(siblings, gone.start, new),
            _ => self.replacement(&siblings.own[gone], &siblings.other[new]),
        }
    }

    fn deletion(self, parts: &[Part], gone: Range<usize>) -> Difference {
        let (run, code) = (&parts[gone.clone()], self.own);
        let (bytes, tokens) = (span(run), tokens(run));
        let bytes = match (gone.start.checked_sub(1), parts.get(gone.end)) {
            _ if code.fills_lines(&tokens)
                && bytes.start - code.line_start(bytes.start)
                    == code.indentation(bytes.start).len() =>
            {
                code.line_start(bytes.start)..code.next_line_start(bytes.end)
            }
            (Some(previous), _) if !code.starts_line(tokens.start) => {
                parts[previous].outer.end..bytes.end
            }
            (_, Some(next)) => bytes.start..next.outer.start,
            _ => bytes,
        };
        let text = String::new();
        self.spaced(Difference { bytes, text })
    }

    fn addition(self, siblings: &Siblings, before: usize, new: Range<usize>) -> Difference {
        let (own, other, (to, from)) = (siblings.own, siblings.other, &siblings.margins);
        let (run, previous) = (
            &other[new.clone()],
            before.checked_sub(1).map(|one| &own[one]),
        );
        let next = previous.map_or(own[0].tokens.start, |one| one.tokens.end);
        if self.donor.starts_line(run[0].tokens.start) && self.own.starts_line(next) {
            let at = match previous {
                Some(previous) => self.own.next_line_start(previous.outer.end),
                None => self.own.line_start(own[0].outer.start),
            };
            let margin = self.shifted(&self.donor.margin(span(run).start), to, from);
            return self.set_apart(
                self.insertion(at, &margin, run),
                run,
                previous.and_then(Part::kind).is_some(),
            );
        }
        let (at, taken) = match (previous, new.start.checked_sub(1), other.get(new.end)) {
            (Some(previous), Some(mate), _) => {
                (previous.outer.end, other[mate].outer.end..span(run).end)
            }
            (None, _, Some(next)) => (own[0].outer.start, span(run).start..next.outer.start),
            _ => (
                previous.map_or(own[0].outer.start, |one| one.outer.end),
                span(run),
            ),
        };
        let text = self.moved(taken, to, from);
        self.spaced(Difference {
            bytes: at..at,
            text,
        })
    }

    /// A definition brings the blank lines that part it from its neighbour.
    fn set_apart(self, mut insertion: Difference, run: &[Part], follows: bool) -> Difference {
        let (text, bytes) = (&self.donor.text, span(run));
        let blanks = match follows {
            true => &text[text[..bytes.start].trim_end().len()..bytes.start],
            false => &text[bytes.end..text.len() - text[bytes.end..].trim_start().len()],
        };
        if matches!(
            run[0].kind(),
            Some(Kind::Function | Kind::Class | Kind::Import)
        ) {
            let at = if follows { 0 } else { insertion.text.len() };
            let count = blanks.matches('\n').count().saturating_sub(1);
            insertion.text.insert_str(at, &"\n".repeat(count));
        }
        insertion
    }

    /// Some of the donor's text, with its further lines indented anew.
    fn moved(self, bytes: Range<usize>, to: &str, from: &str) -> String {
        let (mut text, mut at) = (String::new(), bytes.start);
        for line in self.donor.text[bytes.clone()].split_inclusive('\n') {
            match at == bytes.start || line == "\n" || self.donor.is_inside_token(at) {
                true => text.push_str(line),
                false => text.push_str(&self.shifted(line, to, from)),
            }
            at += line.len();
        }
        text
    }

    /// A line of the donor, with the user's margin and the user's steps of indentation beyond it.
    fn shifted(self, line: &str, to: &str, from: &str) -> String {
        let rest = line.trim_start_matches([' ', '\t']);
        let blanks = &line[..line.len() - rest.len()];
        let Some(beyond) = blanks.strip_prefix(from) else {
            let lacking = from.len().saturating_sub(blanks.len());
            return format!("{}{rest}", &to[..to.len().saturating_sub(lacking)]);
        };
        let steps = beyond.len().checked_div(self.donor.step.len()).unwrap_or(0);
        match self.own.step.is_empty() || self.donor.step.repeat(steps) != beyond {
            true => format!("{to}{beyond}{rest}"),
            false => format!("{to}{}{rest}", self.own.step.repeat(steps)),
        }
    }

    /// Keeps words from running together.
    fn spaced(self, mut difference: Difference) -> Difference {
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let before = self.own.text[..difference.bytes.start].ends_with(is_word);
        let after = self.own.text[difference.bytes.end..].starts_with(is_word);
        if before && difference.text.starts_with(is_word) {
            difference.text.insert(0, ' ');
        }
        if after && (difference.text.ends_with(is_word) || before && difference.text.is_empty()) {
            difference.text.push(' ');
        }
        difference
    }
}

fn span(run: &[Part]) -> Range<usize> {
    run[0].outer.start..run[run.len() - 1].outer.end
}

fn tokens(run: &[Part]) -> Range<usize> {
    run[0].tokens.start..run[run.len() - 1].tokens.end
}
