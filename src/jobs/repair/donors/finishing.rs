//! Looks for a library's function that turns what the user's code gives into what the tests want,
//! and puts it around the values that are returned.

use anyhow::Result;

use super::super::reduction::{Code, Difference, Part, Patch, minimised};
use super::adapting::Host;
use super::draft::Drafts;
use super::stock::{Extent, Stock, query};
use crate::index;
use crate::jobs::complete::origin;
use crate::jobs::search::{Found, search};
use crate::languages::grafting::Parameter;
use crate::languages::tree::Kind;
use crate::languages::{Operand, PrintedCall};
use crate::matching::Caller;
use crate::runtime::suite::Call;
use crate::similarity::difference::Reply;
use crate::value::{Example, Expected, Value};

/// Stands for the returned value while the call is written.
const PLACEHOLDER: &str = "returned0value";
/// Nearly any function fits fewer.
const FEWEST_EXAMPLES: usize = 2;
const MOST_TRIED: usize = 3;

pub fn finish(host: &Host, calls: &[&Call], stock: &Stock, drafts: &mut Drafts) -> Result<()> {
    let Some(examples) = corrections(host, calls).filter(|_| stock.has_libraries()) else {
        return Ok(());
    };
    let report = search(
        stock.snapshot(Extent::Functions)?,
        || Ok(None),
        &query(host, examples),
    )?;
    let is_plain = |found: &&Found| {
        found.root.origin == index::Origin::Library
            && found.fit.is_exact()
            && found.fit.invented.is_empty()
    };
    for found in report.results.iter().filter(is_plain).take(MOST_TRIED) {
        let Some(call) = written(host, found) else {
            continue;
        };
        let (patch, origin) = (wrapped(host, &call), origin(&found.recipe.steps[0]));
        if drafts.suffices(&patch, &[&origin]) {
            minimised(host.code, &patch, &mut |part| {
                drafts.suffices(part, &[&origin])
            });
        }
    }
    Ok(())
}

/// From each result to what it should have been. `None` if no function could do that.
fn corrections(host: &Host, calls: &[&Call]) -> Option<Vec<Example>> {
    let mut examples = Vec::<Example>::new();
    for call in calls
        .iter()
        .filter(|call| call.callee.name == host.function.name)
    {
        let Some((
            outcome,
            Example {
                output: output @ Expected::Value(_),
                ..
            },
        )) = call.outcome.clone().zip(call.example())
        else {
            continue;
        };
        let inputs = vec![
            Reply::from(outcome)
                .value()
                .filter(|one| **one != Value::Null)?
                .clone(),
        ];
        match examples.iter().find(|known| known.inputs == inputs) {
            Some(known) if known.output != output => return None,
            Some(_) => {}
            None => examples.push(Example { inputs, output }),
        }
    }
    (examples.len() >= FEWEST_EXAMPLES).then_some(examples)
}

fn written(host: &Host, found: &Found) -> Option<PrintedCall> {
    let (syntax, definition) = (host.subject.language.grafting(), host.definition()?);
    let example = found
        .fit
        .satisfied
        .iter()
        .max_by_key(|one| one.inputs[0].size())?;
    let Expected::Value(expected) = &example.output else {
        return None;
    };
    let parameter = Parameter {
        name: PLACEHOLDER.into(),
        declared: definition.declared.clone(),
        ..Parameter::default()
    };
    let operand = Operand::Result(syntax.operand(&parameter, &example.inputs[0]));
    let program = found.root.link();
    let result =
        Caller::new([(found.root, &*program)], None).express_over(&found.recipe, &[operand])?;
    Some(syntax.returned(result, definition, expected))
        .filter(|one| one.call.matches(PLACEHOLDER).count() == 1)
}

/// The imports, and then one difference for each value that the function itself returns.
fn wrapped(host: &Host, call: &PrintedCall) -> Patch {
    let (code, mut values) = (host.code, Vec::new());
    let function = code.part(host.function.node);
    returned_values(&function, &mut values);
    let is_enclosed = call.call.contains(&format!("({PLACEHOLDER})"));
    let around = |value: &Part| {
        let is_primary = value.size() == 1
            || code.word(value.tokens.end - 1) == ")"
                && value.kind() == Some(Kind::Call)
                && call.call.starts_with(PLACEHOLDER);
        let text = &code.text[value.bytes.clone()];
        let text = if is_enclosed || is_primary {
            text.to_owned()
        } else {
            format!("({text})")
        };
        Difference {
            bytes: value.bytes.clone(),
            text: call.call.replace(PLACEHOLDER, &text),
        }
    };
    imported(code, &call.imports)
        .into_iter()
        .chain(values.into_iter().map(around))
        .collect()
}

fn returned_values<'p>(part: &'p Part, values: &mut Vec<&'p Part>) {
    for inner in &part.parts {
        match inner.kind() {
            Some(Kind::Return) => {
                values.extend(inner.parts.iter().rfind(|one| one.kind().is_some()))
            }
            Some(Kind::Function | Kind::Lambda) => {}
            _ => returned_values(inner, values),
        }
    }
}

fn imported(code: &Code, imports: &[String]) -> Option<Difference> {
    let new = imports
        .iter()
        .filter(|import| code.text.lines().all(|line| line.trim() != *import));
    let text = String::from_iter(new.map(|import| format!("{import}\n")));
    let last = code
        .tree
        .children(0)
        .filter(|&node| code.tree.nodes[node].kind == Kind::Import)
        .last();
    let at = last.map_or(0, |last| code.next_line_start(code.tree.bytes(last).end));
    (!text.is_empty()).then_some(Difference {
        bytes: at..at,
        text,
    })
}
