//! One model describes a function, another rebuilds it from that alone, and how close it came goes
//! back to the first.
//!
//! Nothing here proves a description true. What is measured and compared is the rebuilt code.

mod chat;
mod checking;
mod endpoint;
mod prompts;
mod rebuilt;
mod replies;
mod score;

use anyhow::{Error, Result, ensure};

pub use chat::{Chat, KEY_VARIABLE};
pub use checking::Checker;
pub use endpoint::Endpoint;
pub use prompts::{Style, outcome};
pub use score::{Constraint, Likeness};

use super::Source;
use crate::jobs::compare::{Comparison, Verdict};
use crate::languages::tree::Kind;
use chat::Message;
use rebuilt::Rebuilt;

pub struct Reflection<'a> {
    pub source: &'a Source,
    pub style: Style,
    pub chat: Chat,
    pub writer: &'a str,
    /// It also rates the form of each text.
    pub rebuilder: &'a str,
    pub checker: Checker<'a>,
    pub threshold: f64,
    pub most_trials: usize,
}

pub struct Trial {
    pub text: String,
    /// The code, or why there is none.
    pub rebuilt: Result<String, &'static str>,
    pub likeness: Likeness,
    pub constraint: Constraint,
    /// Of the rebuilt code with the original.
    pub comparison: Option<Comparison>,
}

pub struct Reflected {
    pub trials: Vec<Trial>,
    pub ending: Ending,
}

pub enum Ending {
    Threshold,
    TrialLimit,
    Budget,
    Failure(Error),
}

impl Reflection<'_> {
    /// `watch` is told of each trial as it ends.
    pub fn run(&self, watch: impl Fn(usize, &Trial)) -> Reflected {
        let mut trials = Vec::new();
        let ending = match self.repeat(&mut trials, watch) {
            Ok(ending) => ending,
            Err(_) if self.chat.is_out_of_time() => Ending::Budget,
            Err(error) => Ending::Failure(error),
        };
        Reflected { trials, ending }
    }

    fn repeat(&self, trials: &mut Vec<Trial>, watch: impl Fn(usize, &Trial)) -> Result<Ending> {
        let language = self.source.language.name();
        let mut memory = vec![Message::User(prompts::writing(
            self.style,
            language,
            &self.code()?,
        ))];
        for number in 1..=self.most_trials {
            if self.chat.is_out_of_time() {
                return Ok(Ending::Budget);
            }
            let reply = self.chat.ask(self.writer, &memory)?;
            let trial = self.trial(replies::representation(&reply, self.style))?;
            watch(number, &trial);
            let feedback = prompts::feedback(self.style, language, &trial, self.threshold);
            memory.extend([Message::Assistant(reply), Message::User(feedback)]);
            let is_good = trial.reaches(self.threshold);
            trials.push(trial);
            if is_good {
                return Ok(Ending::Threshold);
            }
        }
        Ok(Ending::TrialLimit)
    }

    /// All that is sent of the user's files.
    fn code(&self) -> Result<String> {
        let Source {
            text,
            tree,
            node,
            snippet,
            ..
        } = self.source;
        let bytes = tree.bytes(*node);
        ensure!(
            tree.nodes[*node].kind == Kind::Function && !bytes.is_empty(),
            "{} is not written as a function, so none can be rebuilt; leave out --model",
            snippet.name
        );
        Ok(replies::dedented(
            &[rebuilt::margin(text, bytes.start), &text[bytes]].concat(),
        ))
    }

    fn trial(&self, text: String) -> Result<Trial> {
        let original = (&self.source.tree, self.source.node);
        if score::is_copied(original, &text) {
            return Ok(Trial::failed(
                text,
                "it repeats the source, which the rebuilder must not see",
                Constraint::Copied,
            ));
        }
        let request = prompts::rebuilding(self.source.language.name(), &text);
        let reply = self.chat.ask(self.rebuilder, &[Message::User(request)])?;
        let constraint = self.constraint(&text)?;
        let Some(rebuilt) = Rebuilt::find(&reply, self.source) else {
            return Ok(Trial::failed(
                text,
                "the rebuilder's reply held no function that parses",
                constraint,
            ));
        };
        Ok(Trial {
            text,
            likeness: Likeness::of(original, rebuilt.code()),
            constraint,
            comparison: Some(self.checker.check(&rebuilt, self.source)?),
            rebuilt: Ok(rebuilt.text),
        })
    }

    fn constraint(&self, text: &str) -> Result<Constraint> {
        if !self.style.is_shape_of(text) || Rebuilt::is_all_of(text, self.source) {
            return Ok(Constraint::Misshapen);
        }
        let request = prompts::rating(self.style, text);
        let reply = self.chat.ask(self.rebuilder, &[Message::User(request)])?;
        Ok(replies::rating(&reply).map_or(Constraint::Unrated, Constraint::Rated))
    }
}

impl Trial {
    fn failed(text: String, reason: &'static str, constraint: Constraint) -> Self {
        Self {
            text,
            rebuilt: Err(reason),
            likeness: Likeness::default(),
            constraint,
            comparison: None,
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        Some(&self.comparison.as_ref()?.verdict)
    }

    /// Code that is known to differ never does, however alike it looks.
    fn reaches(&self, threshold: f64) -> bool {
        !matches!(self.verdict(), None | Some(Verdict::Differ(_)))
            && self.likeness.semantic().min(self.constraint.score()) >= threshold
    }

    /// Having the form counts first, then behaviour, then the two scores together.
    fn merit(&self) -> (bool, u8, f64) {
        let behaviour = match self.verdict() {
            Some(Verdict::Equivalent(_) | Verdict::Agree(_)) => 3,
            Some(Verdict::Unknown(_)) => 2,
            Some(Verdict::Differ(_)) => 1,
            None => 0,
        };
        let has_form = !matches!(self.constraint, Constraint::Copied | Constraint::Misshapen);
        (
            has_form,
            behaviour,
            self.likeness.semantic() + self.constraint.score(),
        )
    }
}

impl Reflected {
    /// With its number. Of equals it is the earliest.
    pub fn best(&self) -> Option<(usize, &Trial)> {
        let numbered = (1..).zip(&self.trials);
        match self.ending {
            Ending::Threshold => numbered.last(),
            _ => numbered.reduce(|best, next| {
                if next.1.merit() > best.1.merit() {
                    next
                } else {
                    best
                }
            }),
        }
    }
}
