//! PMD's copy and paste detector, CPD, which is run once for each language.

use anyhow::{Context, Result, ensure};

use super::{Task, process};
use crate::jobs::clones::Options;
use crate::jobs::evaluate::{Detection, Places, Region};
use crate::value::{decode_text, split_rows};

const REMEDY: &str =
    "install version 7.3 or later, as with `micromamba install -c conda-forge pmd`";
const REPORTING: &str = "--no-fail-on-violation --no-fail-on-error --encoding UTF-8 --format csv_with_linecount_per_file";
/// Those of satsy's that it reads.
const LANGUAGES: [&str; 2] = ["java", "python"];

pub fn flags(options: &Options) -> Vec<String> {
    let least = options.least_tokens().to_string();
    let flags = [
        "cpd",
        "--minimum-tokens",
        &least,
        "--ignore-identifiers",
        "--ignore-literals",
    ];
    flags.map(String::from).to_vec()
}

pub fn detect(task: &Task) -> Result<Detection> {
    let languages = task.languages().into_iter();
    let (known, unknown): (Vec<_>, Vec<_>) = languages.partition(|name| LANGUAGES.contains(name));
    let unknown = unknown.join(" or ");
    ensure!(
        !known.is_empty(),
        "pmd cannot read {unknown}; choose another --tool"
    );
    let mut detection = Detection::default();
    if !unknown.is_empty() {
        (detection.complaints).push(format!(
            "pmd cannot read {unknown}, so it misses all clones there"
        ));
    }
    for language in known {
        detection.groups.extend(detect_in(language, task)?);
    }
    Ok(detection)
}

fn detect_in(language: &str, task: &Task) -> Result<Vec<Vec<Region>>> {
    let mut command = process::peer("pmd", REMEDY)?;
    (command.args(flags(&task.settings.options)))
        .args(REPORTING.split(' '))
        .args(["--language", language])
        .args(task.paths());
    let output = decode_text(&process::output(&mut command, "pmd", task)?);
    let (rows, mut places) = (split_rows(&output, b',').ok(), task.places());
    let groups = rows.and_then(|rows| {
        let body = rows.iter().skip_while(|row| row.cells[0] == "tokens");
        body.map(|row| group(&row.cells, &mut places)).collect()
    });
    groups.with_context(|| format!("pmd printed no report that can be read; {REMEDY}"))
}

/// A row has two counts, and then the first line, the number of lines and the path of each copy.
fn group(cells: &[String], places: &mut Places) -> Option<Vec<Region>> {
    let region = |cells: &[String]| {
        let [start, lines, path] = cells else {
            return None;
        };
        let (start_line, lines): (u32, u32) = (start.parse().ok()?, lines.parse().ok()?);
        Some(Region {
            path: places.find(path).ok()?,
            start_line,
            end_line: start_line.checked_add(lines.checked_sub(1)?)?,
        })
    };
    cells.get(2..)?.chunks(3).map(region).collect()
}
