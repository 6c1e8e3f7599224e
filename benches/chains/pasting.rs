//! Pastes printed expressions into a program, and runs that in the real runtime.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::Value as Json;

use crate::Offer;
use crate::support::run_timed;

/// What the runtime prints for each offer, all of which are in this language.
pub fn printed(language: &str, offers: &[&Offer], scratch: &Path) -> Result<Vec<String>> {
    let imports = BTreeSet::from_iter(offers.iter().flat_map(|offer| offer.imports.clone()));
    let imports = Vec::from_iter(imports).join("\n");
    let lines = |before: &str, after: &str| {
        let lines = offers
            .iter()
            .map(|offer| [before, offer.call.as_deref().unwrap_or(""), after].concat());
        Vec::from_iter(lines).join("\n")
    };
    let (runtime, file, body) = match language {
        "java" => {
            let body = lines("System.out.println(", ");");
            let class =
                format!("class Main {{ public static void main(String[] none) {{\n{body} }} }}");
            ("java", "Main.java", class)
        }
        "python" => ("python3", "main.py", lines("print(", ")")),
        _ => (
            "runghc",
            "Main.hs",
            format!("main = do\n{}", lines("  print (", ")")),
        ),
    };
    fs::write(scratch.join(file), format!("{imports}\n{body}\n"))?;
    let (output, _) = run_timed(Command::new(runtime).arg(file).current_dir(scratch), &[0])?;
    Ok(output.lines().map(str::to_owned).collect())
}

/// Whether a line is how one of the languages prints a text, an integer or a truth.
pub fn shows(line: &str, value: &Json) -> bool {
    match value {
        Json::String(text) => {
            [text.clone(), value.to_string(), format!("'{text}'")].contains(&line.to_owned())
        }
        _ => {
            serde_json::from_str(line.to_lowercase().trim_end_matches(".0"))
                .ok()
                .as_ref()
                == Some(value)
        }
    }
}
