//! What the models are told. Only the writer's messages ever hold the source.

use super::{Constraint, Trial};
use crate::jobs::compare::{Replayed, Verdict};
use crate::similarity::difference::Reply;

/// In characters, for a call or for its result.
const LONGEST_VALUE: usize = 400;

/// What a model is asked to write.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Comment,
    Pseudocode,
    Mermaid,
    Dot,
    Table,
    Free,
}

impl Style {
    fn wanted(self) -> &'static str {
        match self {
            Self::Comment => "a paragraph of plain English sentences, with no code",
            Self::Pseudocode => {
                "pseudocode: indented steps in plain words, in no real programming language"
            }
            Self::Mermaid => "a flowchart in Mermaid, which starts with `flowchart TD`",
            Self::Dot => "a flowchart in Graphviz's DOT, which starts with `digraph`",
            Self::Table => {
                "a decision table in Markdown, with a row for each condition and its result"
            }
            Self::Free => {
                "a description in a notation of the writer's own choice, anything but source code"
            }
        }
    }

    /// Whether a text has the marks that any of this style has.
    pub(super) fn is_shape_of(self, text: &str) -> bool {
        let starts = |words: &[&str]| words.iter().any(|word| text.trim_start().starts_with(word));
        match self {
            Self::Mermaid => starts(&["flowchart", "graph"]) && text.contains("->"),
            Self::Dot => starts(&["digraph", "strict digraph"]) && text.contains("->"),
            Self::Table => text.lines().filter(|line| line.contains('|')).count() > 1,
            Self::Comment | Self::Pseudocode | Self::Free => true,
        }
    }
}

pub fn writing(style: Style, language: &str, code: &str) -> String {
    format!(
        "Describe this {language} function so exactly that a programmer who never sees it could \
         write it again. Include its name, and its parameters in order with any types.\n\n{}\n\n\
         Write {}. Reply with that alone.",
        fenced(language, code),
        style.wanted()
    )
}

pub fn rebuilding(language: &str, description: &str) -> String {
    format!(
        "Here is a description of a function.\n\n{}\n\nWrite that function in {language}, with any \
         imports that it needs. Whatever the description only names is already defined. Reply with \
         one code block, without tests or examples.",
        fenced("text", description)
    )
}

pub fn rating(style: Style, description: &str) -> String {
    format!(
        "{}\n\nHow likely is it that the text above is {}? Reply with one number between 0 and 1, \
         and nothing else.",
        fenced("text", description),
        style.wanted()
    )
}

pub fn feedback(style: Style, language: &str, trial: &Trial, threshold: f64) -> String {
    let rebuilt = match &trial.rebuilt {
        Ok(code) => format!(
            "From your text alone, another programmer wrote:\n\n{}",
            fenced(language, code)
        ),
        Err(reason) => format!("No function came of your text: {reason}."),
    };
    let scores = format!(
        "The semantic score is {:.2}: it says how close that code is to the original, in tokens \
         ({:.2}) and in syntax ({:.2}). The constraint score is {:.2}: {}. Both should reach {threshold}.",
        trial.likeness.semantic(),
        trial.likeness.tokens,
        trial.likeness.subtrees,
        trial.constraint.score(),
        about_form(trial.constraint),
    );
    let request = format!(
        "Write a better version. It must be {}. Reply with that alone.",
        style.wanted()
    );
    let paragraphs = [
        Some(rebuilt),
        Some(scores),
        difference(trial),
        Some(request),
    ];
    Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n")
}

fn about_form(constraint: Constraint) -> &'static str {
    match constraint {
        Constraint::Copied => "your text repeats the code, and does not describe it",
        Constraint::Misshapen => "your text does not have the form that was asked for",
        Constraint::Rated(_) | Constraint::Unrated => {
            "it says how well your text has the form that was asked for"
        }
    }
}

fn difference(trial: &Trial) -> Option<String> {
    let found = match trial.verdict()? {
        Verdict::Differ(found) => found,
        Verdict::Unknown(reason) => {
            return Some(format!(
                "The two could not be compared: {}.",
                shortened(reason)
            ));
        }
        Verdict::Equivalent(_) | Verdict::Agree(_) => return None,
    };
    let [original, rebuilt] = found.sides.each_ref().map(outcome);
    let call = shortened(&found.sides[0].call);
    Some(format!(
        "The two behave differently. For {call}, the original {original}, but the rebuilt code {rebuilt}."
    ))
}

pub fn outcome(side: &Replayed) -> String {
    shortened(&match &side.reply {
        Reply::Gave(value) => format!("gives {value}"),
        Reply::Kept(value) => format!("leaves {value} as it is"),
        Reply::Threw(thrown) => format!("throws {}", thrown.simple_name()),
        Reply::Stopped(_) => side.unfinished().unwrap_or_default(),
    })
}

fn shortened(text: &str) -> String {
    let mut shown = String::from_iter(text.chars().take(LONGEST_VALUE));
    shown.extend((shown.len() < text.len()).then_some('…'));
    crate::jobs::explain::printable(&shown)
}

/// In a fence that nothing in the text can close.
fn fenced(tag: &str, text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max();
    let fence = "`".repeat(longest.unwrap_or(0).max(2) + 1);
    format!("{fence}{tag}\n{text}\n{fence}")
}
