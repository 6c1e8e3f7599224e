//! `satsy evaluate clones`.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Args, ValueHint};
use serde_json::{Value as Json, json};

use super::detector::Detector;
use super::percent;
use crate::cli::output::{STRONG, count, print, print_json};
use crate::cli::{Common, Exit};
use crate::index::{Listed, Scope, cause};
use crate::jobs::evaluate::clones::{Grade, Reference, Report, Tally, Trust, grade};
use crate::jobs::evaluate::tool::Task;
use crate::jobs::evaluate::{Detection, PairFile, Places};

const EXAMPLES: &str = "Examples:
  satsy evaluate clones --reference pairs.csv src
  satsy evaluate clones --reference pairs.csv src --no-run --threshold 0.85

Each row of the reference is path,start,end,path,start,end, or BigCloneEval's
folder,file,start,end,folder,file,start,end. Further columns may hold judges' verdicts: yes or no.

Exit status: 0 measured, 2 an error, 3 the budget ran out first.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The files and folders to find clones in [default: the current folder]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// The known pairs, as CSV
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    reference: PathBuf,

    #[command(flatten)]
    detector: Detector,
}

pub fn run(arguments: Arguments, common: &Common) -> Result<Exit> {
    let scope = common.scope_of(&arguments.paths)?;
    let files = common.index()?.list(&scope)?.files;
    let reference = read_reference(&arguments.reference, &scope, &files, common)?;
    let detection = detect(&arguments.detector, &scope, &files, common)?;
    common.warn_of(&detection.skipped);
    detection.complaints.iter().for_each(|one| common.warn(one));
    let report = grade(&reference, &detection);
    match common.json {
        true => print_json(&json(&report, detection.cut_short))?,
        false => print(text(&report)?)?,
    }
    Ok(conclude(&report, &detection, common))
}

fn detect(
    detector: &Detector,
    scope: &Scope,
    files: &[Listed],
    common: &Common,
) -> Result<Detection> {
    let [tool] = &detector.tools()?[..] else {
        bail!("`evaluate clones` grades one detector at a time; give --tool once");
    };
    tool.detect(&Task {
        scratch: None,
        index: &common.index_path()?,
        settings: &detector.settings()?,
        watcher: &common.progress(),
        scope,
        files,
    })
}

fn read_reference(
    path: &Path,
    scope: &Scope,
    files: &[Listed],
    common: &Common,
) -> Result<Reference> {
    let name = path.display().to_string();
    let bytes = fs::read(path).map_err(|error| {
        let cause = cause(&error);
        anyhow!("cannot read {name}: {cause}; give --reference a CSV file of pairs")
    })?;
    let beside = path.parent().unwrap_or(path).to_owned();
    let folders = [scope.paths.as_slice(), &[".".into(), beside]].concat();
    let pairs = PairFile::read(&bytes, &name, &mut Places::new(&folders, files))?;
    let reference = Reference::new(pairs, &name)?;
    ensure!(
        !reference.pairs.is_empty(),
        "{name} has no pairs; write each as path,start,end,path,start,end"
    );
    if !reference.unused.is_empty() {
        let columns = reference.unused.join(", ");
        common.note(format_args!("Further columns without verdicts: {columns}"));
    }
    check_reach(&reference, files, common)?;
    Ok(reference)
}

/// A wrong path would otherwise pass for a poor recall.
fn check_reach(reference: &Reference, files: &[Listed], common: &Common) -> Result<()> {
    let regions = reference.pairs.iter().flat_map(|one| one.pair.regions());
    let named = BTreeSet::from_iter(regions.map(|region| &*region.path));
    let listed = BTreeSet::from_iter(files.iter().map(|file| &*file.path));
    let absent = Vec::from_iter(named.difference(&listed));
    let Some(first) = absent.first().map(|path| path.display()) else {
        return Ok(());
    };
    if absent.len() == named.len() {
        bail!(
            "none of the reference's files is among those searched, such as {first}; \
             name the folder that holds them"
        );
    }
    common.warn(format_args!(
        "the reference names {} outside those searched, such as {first}; their pairs count as missed",
        count(absent.len(), "file")
    ));
    Ok(())
}

fn conclude(report: &Report, detection: &Detection, common: &Common) -> Exit {
    let unjudged = report.overall.good.unjudged();
    if unjudged > 0 && !common.json {
        common.note(format_args!(
            "\nPrecision counts as wrong {} that the reference lacks. If it is not complete, \
             the true precision may be higher.",
            count(unjudged, "reported pair")
        ));
    }
    if detection.cut_short {
        common.warn("the budget ran out before all was compared; allow more with --budget");
        return Exit::Unsure;
    }
    Exit::Yes
}

fn name(trust: Trust) -> (&'static str, &'static str) {
    match trust {
        Trust::Good => ("good", "All judges said yes (trust good)"),
        Trust::Fair => ("fair", "Most judges said yes (trust fair, or better)"),
        Trust::Small | Trust::None => ("small", "Any judge said yes (trust small, or better)"),
    }
}

fn text(report: &Report) -> Result<String> {
    let mut text = table(&report.overall)?;
    for (trust, grade) in &report.by_trust {
        write!(text, "\n{}\n{}", name(*trust).1, table(grade)?)?;
    }
    Ok(text)
}

fn table(grade: &Grade) -> Result<String> {
    let header = "overlap  precision  recall      F1  right of reported  found of known";
    let mut text = format!("{STRONG}{header}{STRONG:#}\n");
    for (name, tally) in [("good", &grade.good), ("ok", &grade.ok)] {
        let [precision, recall, f1] = [tally.precision(), tally.recall(), tally.f1()].map(percent);
        let right = format!("{} of {}", tally.right, tally.reported);
        let found = format!("{} of {}", tally.found, tally.known);
        writeln!(
            text,
            "{name:<7}  {precision:>9}  {recall:>6}  {f1:>6}  {right:>17}  {found:>14}"
        )?;
    }
    Ok(text)
}

fn json(report: &Report, cut_short: bool) -> Json {
    let mut json = graded(&report.overall);
    let levels = report.by_trust.iter();
    json["trust"] = Json::from_iter(levels.map(|(trust, grade)| (name(*trust).0, graded(grade))));
    json["stats"] = json!({"cut_short": cut_short});
    json
}

/// The stricter figures also stand at the top.
fn graded(Grade { good, ok }: &Grade) -> Json {
    json!({
        "precision": good.precision(),
        "recall": good.recall(),
        "f1": good.f1(),
        "known": good.known,
        "reported": good.reported,
        "good": tallied(good),
        "ok": tallied(ok),
    })
}

fn tallied(tally: &Tally) -> Json {
    json!({
        "precision": tally.precision(),
        "recall": tally.recall(),
        "f1": tally.f1(),
        "found": tally.found,
        "right": tally.right,
        "wrong": tally.wrong,
        "unjudged": tally.unjudged(),
    })
}
