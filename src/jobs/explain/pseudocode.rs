//! A procedure as indented text.

use super::printable;
use crate::languages::procedure::{Arm, Loop, Procedure, Repeat, Step, Switch, Try};

const INDENT: &str = "    ";

pub fn pseudocode(procedure: &Procedure) -> String {
    let mut page = Page::default();
    page.procedure(procedure);
    page.text
}

/// The words of a step that has no others within it.
pub fn phrase(step: &Step) -> Option<String> {
    let jump = |word: &str, label: &Option<String>| match label {
        Some(label) => format!("{word} {label}"),
        None => word.to_owned(),
    };
    Some(match step {
        Step::Do(text) | Step::Return(text) | Step::Throw(text) => text.clone(),
        Step::Break(label) => jump("break", label),
        Step::Continue(label) => jump("continue", label),
        Step::FallThrough => "fall through to the next case".to_owned(),
        Step::Unread(source) => format!("not understood: {source}"),
        _ => return None,
    })
}

#[derive(Default)]
struct Page {
    text: String,
    depth: usize,
}

impl Page {
    fn line(&mut self, phrase: &str) {
        for line in printable(phrase).lines() {
            self.text.extend([&INDENT.repeat(self.depth), line, "\n"]);
        }
    }

    fn block(&mut self, heading: &str, steps: &[Step]) {
        self.line(heading);
        self.depth += 1;
        if steps.is_empty() {
            self.line("do nothing");
        }
        steps.iter().for_each(|step| self.step(step));
        self.depth -= 1;
    }

    fn block_if_any(&mut self, heading: &str, steps: &[Step]) {
        if !steps.is_empty() {
            self.block(heading, steps);
        }
    }

    fn procedure(&mut self, procedure: &Procedure) {
        procedure.notes.iter().for_each(|note| self.line(note));
        self.block(&procedure.heading, &procedure.body);
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Choice(arms, otherwise) => self.choice(arms, otherwise),
            Step::Switch(switch) => self.switch(switch),
            Step::Loop(repetition) => self.repetition(repetition),
            Step::Try(attempt) => self.attempt(attempt),
            Step::Scope(scope) => self.block(&scope.opening, &scope.body),
            Step::Labelled(label, body) => self.block(&format!("{label}:"), body),
            Step::Define(procedure) => self.procedure(procedure),
            simple => self.line(&phrase(simple).unwrap_or_default()),
        }
    }

    fn choice(&mut self, arms: &[Arm], otherwise: &[Step]) {
        for (position, Arm { test, body }) in arms.iter().enumerate() {
            let word = if position == 0 { "if" } else { "else if" };
            self.block(&format!("{word} {test}"), body);
        }
        self.block_if_any("else", otherwise);
    }

    fn switch(&mut self, switch: &Switch) {
        self.line(&format!("choose by {}", switch.subject));
        self.depth += 1;
        for Arm { test, body } in &switch.cases {
            let word = if test == "default" { "" } else { "case " };
            self.block(&format!("{word}{test}"), body);
        }
        self.depth -= 1;
    }

    fn repetition(
        &mut self,
        Loop {
            repeat,
            body,
            otherwise,
        }: &Loop,
    ) {
        self.block(&heading(repeat), body);
        if let Repeat::Afterwards(test) = repeat {
            self.line(&format!("and again while {test}"));
        }
        self.block_if_any("if the loop ended without a break", otherwise);
    }

    fn attempt(&mut self, attempt: &Try) {
        self.block("try", &attempt.body);
        for Arm { test, body } in &attempt.handlers {
            self.block(&format!("catch {test}"), body);
        }
        self.block_if_any("if nothing was thrown", &attempt.otherwise);
        self.block_if_any("finally", &attempt.finally);
    }
}

fn heading(repeat: &Repeat) -> String {
    match repeat {
        Repeat::Forever | Repeat::Afterwards(_) => "repeat".to_owned(),
        Repeat::While(test) => format!("while {test}"),
        Repeat::Each(items) => format!("for each {items}"),
        Repeat::Counting {
            start,
            test,
            advance,
        } => {
            let parts = [
                ("for", start),
                ("while", test),
                ("after each round", advance),
            ];
            let given = parts
                .iter()
                .filter_map(|(word, part)| Some(format!("{word} {}", part.as_ref()?)));
            let heading = Vec::from_iter(given).join("; ");
            match (start, test) {
                (None, None) => format!("repeat; {heading}"),
                _ => heading,
            }
        }
    }
}
