//! How a segment that fits is shown: it has no call, but variables that go in and come out.

use serde_json::{Map, Value as Json, json};

use crate::cli::output::FAINT;
use crate::jobs::search::Found;
use crate::languages::Segment;
use crate::value::Value;

/// More statements are printed only with `--show`.
const MOST_LINES: usize = 12;

pub struct Shown<'a> {
    found: &'a Found<'a>,
    segment: &'a Segment,
}

impl<'a> Shown<'a> {
    pub fn of(found: &'a Found) -> Option<Self> {
        let segment = found.entry.snippet.segment.as_deref()?;
        Some(Self { found, segment })
    }

    /// As in `lines 3-5 of Report.render: prices = [1, 2] -> total`.
    pub fn headline(&self) -> String {
        let snippet = &self.found.entry.snippet;
        let lines = match (snippet.start_line, snippet.end_line) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first}-{last}"),
        };
        let inputs = self
            .inputs()
            .map(|(name, value)| format!("{name} = {value}"));
        format!(
            "{lines} of {}: {} -> {}",
            snippet.qualified_name,
            Vec::from_iter(inputs).join(", "),
            self.segment.output.as_deref().unwrap_or("what it returns"),
        )
    }

    pub fn statements(&self) -> Vec<String> {
        let mut lines = self.segment.statements.lines();
        let shown = lines.by_ref().take(MOST_LINES);
        let mut shown: Vec<_> = shown
            .map(|line| format!("{FAINT}│{FAINT:#} {line}"))
            .collect();
        shown.extend(lines.next().map(|_| format!("{FAINT}│ …{FAINT:#}")));
        shown
    }

    /// The field that a function does not have.
    pub fn json(&self) -> (String, Json) {
        let inputs = self
            .inputs()
            .map(|(name, value)| (name.into(), value.to_json()));
        let segment = json!({"inputs": Map::from_iter(inputs), "output": self.segment.output});
        ("segment".into(), segment)
    }

    /// With their values in the first example that it satisfies.
    fn inputs(&self) -> impl Iterator<Item = (&str, Value)> {
        let fit = &self.found.fit;
        let values = fit.satisfied.first().map(|first| fit.arguments_for(first));
        let pairs = self.segment.inputs.iter().zip(values.unwrap_or_default());
        pairs.filter_map(|(name, value)| Some((name.as_str(), value?)))
    }
}
