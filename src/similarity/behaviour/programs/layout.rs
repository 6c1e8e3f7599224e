//! How the tokens of a tape are set out in lines for one program.

use std::collections::BTreeMap;

use super::tape::Tape;
use crate::runtime::{Feed, Run};

/// A count above this is none, and its line takes all that a tape has.
const WIDEST: usize = 200;

/// A number of tokens or of lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Fixed(usize),
    /// The number at this position of the tape, plus this much.
    Count(usize, isize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub width: Amount,
    /// A bit for each column that has words. The last stands for all later columns too.
    pub words: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// The program asks for as many lines as it wants, and each site in it gets its own kind.
    /// Those that are not named get [`Line::NUMBER`].
    Asked(BTreeMap<u32, Line>),
    /// For a program that reads until the input ends: so many lines of each kind.
    Whole(Vec<(Amount, Line)>),
}

impl Amount {
    fn on(self, tape: &Tape) -> usize {
        match self {
            Self::Fixed(amount) => amount,
            Self::Count(position, more) => {
                let count: isize = tape.numbers[position].parse().unwrap_or_default();
                (count + more).clamp(1, WIDEST as isize) as usize
            }
        }
    }
}

impl Line {
    pub const NUMBER: Self = Self::numbers(Amount::Fixed(1));
    pub const ALL_WORDS: u8 = u8::MAX;

    pub const fn numbers(width: Amount) -> Self {
        Self { width, words: 0 }
    }

    pub fn with_width(self, width: Amount) -> Self {
        Self { width, ..self }
    }

    pub fn with_words(self, columns: u8) -> Self {
        let words = self.words | columns;
        Self { words, ..self }
    }

    /// The sets of columns that may have words: a short line can mix them with numbers.
    pub fn columns(self) -> Vec<u8> {
        match self.width {
            Amount::Fixed(width @ 2..=4) => (0..width).map(|column| 1 << column).collect(),
            _ => vec![Self::ALL_WORDS],
        }
    }

    /// For each token, whether it is a word.
    fn kinds(self, tape: &Tape) -> impl Iterator<Item = bool> + use<> {
        (0..self.width.on(tape)).map(move |column| self.words >> column.min(7) & 1 == 1)
    }

    fn pattern(self, tape: &Tape) -> String {
        let digit = |is_word| if is_word { '1' } else { '0' };
        self.kinds(tape).map(digit).collect()
    }
}

impl Layout {
    pub fn has_words(&self) -> bool {
        match self {
            Self::Asked(lines) => lines.values().any(|line| line.words != 0),
            Self::Whole(blocks) => blocks.iter().any(|(_, line)| line.words != 0),
        }
    }

    /// With `is_traced`, the run tells its sites apart even if they all get the same.
    pub fn feed(&self, tape: &Tape, is_traced: bool, steps: u64) -> Feed {
        let (columns, patterns) = match self {
            Self::Asked(lines) => {
                let words = self.has_words().then(|| column(&tape.words));
                let columns = [column(&tape.numbers)].into_iter().chain(words).collect();
                let patterns = lines.iter().map(|(&site, line)| (site, line.pattern(tape)));
                let is_needed = is_traced || lines.values().any(|line| *line != Line::NUMBER);
                (columns, is_needed.then(|| patterns.collect()))
            }
            Self::Whole(_) => {
                let lines = self.lines(tape, &[]).into_iter().map(|line| line.join(" "));
                (vec![column(&Vec::from_iter(lines))], None)
            }
        };
        let usual = Line::NUMBER.pattern(tape);
        Feed {
            columns,
            usual,
            patterns,
            steps,
        }
    }

    /// The tokens that a run was given. `None` if the tape was too short for it.
    pub fn tokens<'a>(&self, tape: &'a Tape, run: &Run) -> Option<Vec<&'a str>> {
        let lines = self.lines(tape, &run.sites);
        let is_complete = match self {
            Self::Asked(_) => !run.is_drained,
            Self::Whole(_) => lines.iter().map(Vec::len).sum::<usize>() < tape.numbers.len(),
        };
        is_complete.then(|| lines.concat())
    }

    fn lines<'a>(&self, tape: &'a Tape, sites: &[u32]) -> Vec<Vec<&'a str>> {
        let lines: Vec<Line> = match self {
            Self::Asked(lines) => (sites.iter())
                .map(|site| *lines.get(site).unwrap_or(&Line::NUMBER))
                .collect(),
            Self::Whole(blocks) => (blocks.iter())
                .flat_map(|&(height, line)| vec![line; height.on(tape)])
                .collect(),
        };
        let mut positions = 0..tape.numbers.len();
        let token = |(is_word, position): (bool, usize)| {
            let column = if is_word { &tape.words } else { &tape.numbers };
            column[position].as_str()
        };
        let fill = |line: Line| line.kinds(tape).zip(&mut positions).map(token).collect();
        lines.into_iter().map(fill).collect()
    }
}

fn column(tokens: &[String]) -> String {
    tokens.iter().flat_map(|token| [token, "\n"]).collect()
}
